#include "gui/widgets/notice.h"

#include "gui/session/wording.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace stagescope::gui {

Notice::Notice(Tone tone) : tone_(tone), label_(plainLabel()), button_(new QPushButton) {
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignVCenter);
    label_->setMaximumHeight(6 * fontMetrics().lineSpacing());
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setText("✕");
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, [this] { setText({}); });
    connect(button_, &QPushButton::clicked, this, [this] {
        const auto remedy = remedy_; // it may offer another
        remedy();
    });
    button_->setAccessibleName(tr("Remedy"));
    button_->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 4, 3);
    row->addWidget(label_, 1);
    row->addWidget(button_, 0, Qt::AlignTop);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Notice::setText(const QString& text) {
    label_->setText(text);
    label_->setToolTip(plainTip(text));
    button_->hide();
    setVisible(!text.isEmpty());
}

void Notice::addLine(const QString& line) {
    const bool offers = !button_->isHidden();
    if (!text().contains(line))
        setText(text().isEmpty() ? line : text() + '\n' + line);
    button_->setVisible(offers);
}

void Notice::offer(const QString& label, std::function<void()> remedy) {
    remedy_ = std::move(remedy);
    button_->setText(label);
    button_->setAccessibleName(label);
    button_->show();
}

QString Notice::text() const {
    return label_->text();
}

void Notice::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QColor colour = tone_ == Tone::Problem ? theme().bad : tone_ == Tone::Remark ? theme().changed : theme().good;
    painter.fillRect(rect(), blended(theme().card, colour, 0.14));
    painter.fillRect(0, 0, 4, height(), colour);
}

} // namespace stagescope::gui
