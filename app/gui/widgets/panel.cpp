#include "gui/widgets/panel.h"

#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

#include <utility>

namespace stagescope::gui {

Panel::Panel(Workspace& workspace)
    : session_(workspace.session), comparer_(workspace.comparer), column_(new QVBoxLayout(this)), body_(new QWidget),
      content_(new QVBoxLayout(body_)), hint_(plainLabel()) {
    for (QBoxLayout* layout : {column_, content_}) {
        layout->setContentsMargins({});
        layout->setSpacing(0);
    }
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);
    hint_->setMargin(8);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hint_->hide();
    column_->addWidget(body_, 1);
    column_->addWidget(hint_, 1);
}

QString Panel::hint() const {
    return hint_->text();
}

void Panel::invalidate() {
    if (!std::exchange(stale_, true))
        QMetaObject::invokeMethod(this, &Panel::catchUp, Qt::QueuedConnection);
}

void Panel::catchUp() {
    // Qt keeps a dock that is behind another tab "visible", and moves it out of the window.
    const bool behindTab = mapTo(window(), rect().center()).x() < 0;
    if (!isVisible() || behindTab || !std::exchange(stale_, false))
        return;
    nextHint_.clear();
    waiting_ = false;
    refresh();
    hint_->setText(nextHint_);
    const bool hintHadFocus = hint_->hasFocus();
    hint_->setVisible(!nextHint_.isEmpty());
    body_->setVisible(nextHint_.isEmpty());
    if (hintHadFocus && nextHint_.isEmpty())
        setFocus();
    if (const bool empty = !nextHint_.isEmpty() && !waiting_; std::exchange(empty_, empty) != empty)
        emit emptinessChanged();
}

void Panel::showHint(const QString& text) {
    nextHint_ = text;
}

void Panel::showWaiting(const QString& text) {
    showHint(text);
    waiting_ = true;
}

QBoxLayout* Panel::addBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(6);
    column_->insertLayout(column_->indexOf(body_), bar);
    return bar;
}

void Panel::offerWithHint(QWidget* button) {
    column_->addWidget(button, 0, Qt::AlignHCenter);
}

QWidget* Panel::commandButton(const QString& text, const QString& id) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [this, id] { emit commandRequested(id); });
    return button;
}

void Panel::showEvent(QShowEvent*) {
    if (const auto* dock = qobject_cast<QDockWidget*>(parentWidget()))
        connect(dock, &QDockWidget::visibilityChanged, this, &Panel::catchUp, Qt::UniqueConnection);
    catchUp();
}

void Panel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        isDarkTheme(); // for the workers that a refresh starts
        invalidate();
    }
    QWidget::changeEvent(event);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setMinimumWidth(1);
    return label;
}

QWidget* sideBySide(QWidget* first, QWidget* second, int secondWidth) {
    auto* splitter = new QSplitter;
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({secondWidth, secondWidth});
    return splitter;
}

} // namespace stagescope::gui
