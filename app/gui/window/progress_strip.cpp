#include "gui/window/progress_strip.h"

#include "gui/session/worker.h"
#include "gui/widgets/elided_label.h"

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
    auto* status = new ElidedLabel;
    status->setFixedWidth(300);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(70, 10);
    auto* button = new QToolButton;
    button->setDefaultAction(cancel);
    button->setAutoRaise(true);
    button->setFixedHeight(button->fontMetrics().height() + 4);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{status, bar, button})
        row->addWidget(part);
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
        status->setLine(worker->status());
        bar->setMaximum(worker->fraction() < 0 ? 0 : kSteps);
        bar->setValue(qRound(worker->fraction() * kSteps));
        if (strip->isHidden() && !delay->isActive())
            delay->start(kQuietMilliseconds);
    });
    return strip;
}

} // namespace stagescope::gui
