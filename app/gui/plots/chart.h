#pragma once

#include "gui/session/item.h"

#include <QTransform>
#include <QWidget>

namespace stagescope::gui {

/// Rectangles against execution order, which runs from left to right. The other axis runs upwards from 0.
struct ChartData {
    struct Bar {
        QRectF area;
        QColor colour;
        Item item;
        QString label;
        QString tip;
        /// For what is wanted or taken, and not used.
        bool hatched = false;
    };
    struct Tick {
        double position = 0;
        QString label;
        bool line = true;
    };

    QString title;
    QString horizontalAxis;
    QSizeF extent;
    std::vector<Bar> bars;
    std::vector<Tick> ticks;
    /// A place along the execution order that is worth marking.
    std::optional<Tick> marker;
};

/// The wheel zooms (with Ctrl, the other axis), dragging pans, a double click shows all, and a click selects.
class Chart : public QWidget {
    Q_OBJECT
public:
    explicit Chart(const QString& accessibleName);

    const ChartData& content() const { return data_; }
    /// The zoom is kept if the extent is the same.
    void setContent(ChartData data);
    void setHighlighted(std::vector<Item> items);
    QTransform toScreen() const;

signals:
    void itemClicked(const stagescope::gui::Item& item);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF plotArea() const;
    const ChartData::Bar* barAt(QPointF point) const;
    void look(QRectF window);
    void paintAxes(QPainter& painter) const;
    void paintBars(QPainter& painter) const;

    ChartData data_;
    std::vector<Item> highlighted_;
    QRectF window_;
    QPointF grip_;
    bool dragging_ = false;
};

} // namespace stagescope::gui
