#include "gui/view/legend_painter.h"

#include "gui/view/edge_painter.h"
#include "gui/view/graph_view.h"

#include <QCoreApplication>

namespace stagescope::gui {
namespace {

constexpr double kSwatch = 20;
constexpr double kGap = 12;

class Legends {
    Q_DECLARE_TR_FUNCTIONS(Legends)
};

} // namespace

void paintLegend(QPainter& painter, const Legend& legend, const QRectF& row) {
    const PaintContext context(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    double left = row.left();
    // Gives the place of the swatch before the text; null if they do not fit.
    const auto write = [&](const QString& text, double swatch, const QColor& colour) {
        const double width = QFontMetricsF(context.small).horizontalAdvance(text) + 2;
        if (text.isEmpty() || left + swatch + width > row.right())
            return QRectF();
        const QRectF place(left, row.center().y() - 5, swatch - 5, 10);
        context.write({left + swatch, row.top(), width, row.height()}, text, context.small, colour);
        left += swatch + width + kGap;
        return place;
    };
    write(legend.title, 0, context.colours.text);
    for (const Legend::Entry& entry : legend.entries)
        if (const QRectF swatch = write(entry.text, kSwatch, context.colours.faint); !swatch.isNull()) {
            const bool hollow = entry.engine == StageCategory::Special;
            painter.setPen(QPen(entry.colour, 1, hollow ? Qt::DashLine : Qt::SolidLine));
            painter.setBrush(hollow ? context.colours.card : entry.colour);
            painter.drawPath(outlineOf(entry.engine, swatch));
            painter.setBrush(Qt::NoBrush);
        }
    for (const QString& remark : legend.remarks)
        write(remark, 0, context.colours.faint);
    const auto writeLine = [&](const QString& text, const QPen& pen) {
        if (const QRectF swatch = write(text, kSwatch + 6, context.colours.faint); !swatch.isNull()) {
            painter.setPen(pen);
            painter.drawLine(QPointF(swatch.left(), swatch.center().y()), QPointF(swatch.right(), swatch.center().y()));
        }
    };
    writeLine("DDR", memoryPen(false, 2.5));
    writeLine("CMX", memoryPen(true, 2.5));
    if (legend.explainsShapes)
        writeLine(Legends::tr("shape at run time"), shapePen());
    write(Legends::tr("63(64): padded to 64"), 0, context.colours.faint);
}

LegendStrip::LegendStrip(const GraphView& view) : view_(view) {
    setFixedHeight(kLegendHeight);
    connect(&view, &GraphView::contentChanged, this, qOverload<>(&QWidget::update));
}

void LegendStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    if (view_.diagram())
        paintLegend(painter, view_.overlay().legend, QRectF(rect()).adjusted(8, 0, -4, 0));
}

} // namespace stagescope::gui
