#include "gui/view/edge_painter.h"

namespace stagescope::gui {

QColor EdgePainter::colourOf(const Edge& edge) const {
    const Theme& colours = brush_.colours;
    if (edge.gone)
        return colours.removed;
    return edge.data == selected_ ? colours.selection : edge.touched ? colours.changed : colours.edge;
}

void EdgePainter::paintLine(const Edge& edge) const {
    const QColor colour = colourOf(edge);
    const double width = edge.data == selected_ && !edge.gone ? 2.6 : edge.touched ? 1.8 : 1;
    brush_.painter.strokePath(edge.path, QPen(colour, width, edge.gone ? Qt::DashLine : Qt::SolidLine));
    if (!edge.arrow || edge.path.elementCount() < 4)
        return;
    const int last = edge.path.elementCount() - 1;
    const QPointF tip = edge.path.elementAt(last);
    QLineF back(tip, edge.path.elementAt(last - 1));
    if (back.length() < 1)
        back.setP2(edge.path.elementAt(last - 3));
    back.setLength(7);
    const QPointF wing(back.dy() * 0.45, -back.dx() * 0.45);
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({tip, back.p2() + wing, back.p2() - wing}));
    brush_.painter.fillPath(arrow, colour);
}

void EdgePainter::paintLabel(const Edge& edge) const {
    QRectF box = edge.labelBox;
    box.setWidth(QFontMetricsF(brush_.small).horizontalAdvance(edge.label) + 2);
    if (!diagram_.horizontal && edge.labelBox.right() < edge.path.elementAt(0).x)
        box.moveRight(edge.labelBox.right());
    brush_.painter.fillRect(box, diagram_.nodes[edge.tail].framed ? brush_.frameColour() : brush_.colours.canvas);
    brush_.write(box, edge.label, brush_.small,
                 edge.data == selected_ || edge.touched ? colourOf(edge) : brush_.colours.faint);
}

} // namespace stagescope::gui
