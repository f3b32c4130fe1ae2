#include "gui/window/command_palette.h"

#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace stagescope::gui {

CommandPalette::CommandPalette(std::vector<Entry> entries, const QString& prompt, QWidget* parent)
    : QDialog(parent, Qt::Popup), entries_(std::move(entries)), input_(new QLineEdit), list_(new Table(prompt)) {
    setAttribute(Qt::WA_DeleteOnClose);
    input_->setPlaceholderText(prompt);
    input_->setAccessibleName(prompt);
    list_->setHeaderHidden(true);
    list_->setFocusPolicy(Qt::NoFocus);
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(frame);
    column->addWidget(input_);
    column->addWidget(list_);
    (new QVBoxLayout(this))->addWidget(frame);
    layout()->setContentsMargins({});
    resize(560, 360);
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 70)));

    connect(input_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(input_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(list_, &Table::clicked, this, &CommandPalette::runCurrent);
    filter();
    input_->setFocus();
}

void CommandPalette::filter() {
    const QStringList words = input_->text().split(' ', Qt::SkipEmptyParts);
    auto shown = std::make_shared<std::vector<Entry>>();
    std::copy_if(entries_.begin(), entries_.end(), std::back_inserter(*shown), [&](const Entry& entry) {
        return std::all_of(words.begin(), words.end(),
                           [&](const QString& word) { return entry.text.contains(word, Qt::CaseInsensitive); });
    });
    shown_ = shown;
    const auto of = cellsOf(shown_);
    list_->setContent({{tr("Command"), 0, of([](const Entry& entry) { return entry.text; })},
                       {tr("Keys"), 14, of([](const Entry& entry) {
                            return Cell{entry.keys, 0, theme().faint};
                        })}},
                      static_cast<int>(shown->size()));
    list_->showRow(0);
}

void CommandPalette::runCurrent() {
    if (const int row = list_->currentRow(); row >= 0) {
        QMetaObject::invokeMethod(parent(), (*shown_)[row].run, Qt::QueuedConnection);
        accept();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int count = static_cast<int>(shown_->size());
    if (count > 0 && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up))
        list_->showRow((list_->currentRow() + count + (event->key() == Qt::Key_Down ? 1 : -1)) % count);
    else
        QDialog::keyPressEvent(event);
}

} // namespace stagescope::gui
