#include "gui/window/progress_strip.h"

#include "gui/widgets/panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace stagescope::gui {

QWidget* makeProgressStrip(Activity& activity, QAction* cancel) {
    constexpr int kQuietMilliseconds = 150;
    constexpr int kSteps = 1000;
    auto* strip = new QWidget;
    QLabel* status = plainLabel();
    status->setMaximumWidth(320);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(110, 10);
    auto* button = new QToolButton;
    button->setDefaultAction(cancel);
    button->setAutoRaise(true);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{status, bar, button})
        row->addWidget(part);
    // Its room is kept, so that nothing moves when it appears.
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    strip->setSizePolicy(policy);
    strip->hide();

    auto* delay = new QTimer(strip);
    delay->setSingleShot(true);
    delay->callOnTimeout(strip, &QWidget::show);
    QObject::connect(&activity, &Activity::changed, strip, [=, &activity] {
        const Worker* worker = activity.foremost();
        if (worker == nullptr) {
            delay->stop();
            return strip->hide();
        }
        status->setText(worker->status());
        bar->setMaximum(worker->fraction() < 0 ? 0 : kSteps);
        bar->setValue(qRound(worker->fraction() * kSteps));
        if (strip->isHidden() && !delay->isActive())
            delay->start(kQuietMilliseconds);
    });
    return strip;
}

} // namespace stagescope::gui
