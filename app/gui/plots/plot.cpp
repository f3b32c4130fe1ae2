#include "gui/plots/plot.h"

#include "gui/session/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace stagescope::gui {

Plot::Plot(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
}

bool Plot::drags(const QMouseEvent& move) {
    if (move.buttons() == Qt::NoButton)
        return false;
    dragging_ |= (move.position() - grip_).manhattanLength() >= QApplication::startDragDistance();
    return dragging_;
}

bool Plot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void Plot::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    dragging_ = false;
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragging_ && event->button() == Qt::LeftButton)
        clickAt(event->position());
}

void Plot::mouseDoubleClickEvent(QMouseEvent*) {
    // The release that follows is no click.
    dragging_ = true;
    showAll();
}

void Plot::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.002, -event->angleDelta().y()), event->position(),
         event->modifiers().testFlag(Qt::ControlModifier));
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        step(key == Qt::Key_Left ? -1 : 1, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 2 : 0.5, std::nullopt, false);
    else if (key == Qt::Key_Home)
        showAll();
    else
        QWidget::keyPressEvent(event);
}

} // namespace stagescope::gui
