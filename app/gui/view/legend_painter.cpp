#include "gui/view/legend_painter.h"

#include "gui/view/brushwork.h"

namespace stagescope::gui {
namespace {

constexpr double kLine = 16;
constexpr double kSwatch = 22;
constexpr double kGap = 10;

} // namespace

void paintLegend(QPainter& painter, const Legend& legend, QPointF corner, Qt::Orientation orientation) {
    const Brushwork brush(painter);
    const QFont font = pixelFont(11);
    std::vector<QRectF> cells;
    QRectF all;
    const auto addCell = [&](const QString& text, double indent) {
        const QPointF place = cells.empty()                   ? QPointF()
                              : orientation == Qt::Horizontal ? cells.back().topRight() + QPointF(kGap, 0)
                                                              : cells.back().bottomLeft();
        all |= cells.emplace_back(place, QSizeF(indent + QFontMetricsF(font).horizontalAdvance(text) + 2, kLine));
    };
    for (const auto& entry : legend.entries)
        addCell(entry.text, kSwatch);
    if (!legend.title.isEmpty())
        addCell(legend.title, 0);
    if (cells.empty())
        return;
    all.adjust(-8, -3, 6, 3);
    const QPointF shift = corner - all.bottomLeft();
    painter.setRenderHint(QPainter::Antialiasing);
    brush.fill(all.translated(shift), 4, brush.colours.card, brush.colours.border);
    for (std::size_t index = 0; index < legend.entries.size(); ++index) {
        const Legend::Entry& entry = legend.entries[index];
        const QRectF cell = cells[index].translated(shift);
        const bool hollow = entry.engine == StageCategory::Special;
        painter.setPen(QPen(entry.colour, 1, hollow ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(hollow ? brush.colours.card : entry.colour);
        painter.drawPath(outlineOf(entry.engine, {cell.left(), cell.top() + 3, kSwatch - 7, 10}));
        brush.write(cell.adjusted(kSwatch, 0, 0, 0), entry.text, font, brush.colours.text);
    }
    painter.setBrush(Qt::NoBrush);
    brush.write(cells.back().translated(shift), legend.title, font, brush.colours.faint);
}

} // namespace stagescope::gui
