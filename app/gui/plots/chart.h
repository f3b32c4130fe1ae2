#pragma once

#include "gui/plots/plot.h"

#include <QTransform>

namespace stagescope::gui {

/// Rectangles against execution order, which runs from left to right. The other axis runs upwards from 0.
struct ChartData {
    struct Bar {
        QRectF area;
        QColor colour;
        Item item;
        QString label;
        QString tip;
        /// For what is wanted, and not given.
        bool hatched = false;
        /// If set, a line ties the bar to this place on the other axis: it runs beside what is there.
        std::optional<double> tiedTo;
        /// It explains the bars on top of it, and is never highlighted.
        bool backdrop = false;

        bool standsForItem() const { return !hatched && !backdrop; }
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
    /// What the colours and patterns mean. Only the label and the look of these bars count.
    std::vector<Bar> legend;
    /// Follows each number on the horizontal axis.
    QString horizontalUnit;
    /// What a tool tip says of an item, before the bar's own tip. Only one of thousands is ever asked for.
    std::function<QString(const Item&)> describe;
};

/// Dragging pans, and with Ctrl the wheel zooms the other axis.
class Chart : public Plot {
    Q_OBJECT
public:
    explicit Chart(const QString& accessibleName);

    const ChartData& content() const { return data_; }
    /// The zoom is kept if the extent is the same.
    void setContent(ChartData data);
    /// If none of them is in view, the chart pans to the first.
    void setHighlighted(std::vector<Item> items);
    QTransform toScreen() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    QString tipAt(QPointF point) const override;
    void clickAt(QPointF point) override;
    void zoom(double factor, std::optional<QPointF> pointer, bool vertically) override;
    void showAll() override { look({{}, data_.extent}); }
    void step(int direction, bool withShift) override;

private:
    QRectF plotArea() const;
    const ChartData::Bar* barAt(QPointF point) const;
    QString tipOf(const ChartData::Bar& bar) const;
    void look(QRectF window);

    ChartData data_;
    /// For each bar.
    std::vector<bool> lit_;
    QRectF window_;
};

} // namespace stagescope::gui
