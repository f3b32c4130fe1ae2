#pragma once

#include "gui/session/item.h"

#include <QWidget>

#include <optional>

namespace stagescope::gui {

/// What charts and timelines do alike. The wheel, + and - zoom; a double click and Home show all; a click selects, and
/// Left and Right select a neighbour.
class Plot : public QWidget {
    Q_OBJECT
signals:
    void itemClicked(const stagescope::gui::Item& item);

protected:
    explicit Plot(const QString& accessibleName);

    virtual QString tipAt(QPointF point) const = 0;
    virtual void clickAt(QPointF point) = 0;
    /// What is in view grows by `factor`. A key gives no `pointer`.
    virtual void zoom(double factor, std::optional<QPointF> pointer, bool withControl) = 0;
    virtual void showAll() = 0;
    virtual void step(int direction, bool withShift) = 0;
    /// Whether a button is held, and the pointer has gone far enough since it was pressed.
    bool drags(const QMouseEvent& move);

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Where the button was pressed. Panning moves it along.
    QPointF grip_;

private:
    bool dragging_ = false;
};

} // namespace stagescope::gui
