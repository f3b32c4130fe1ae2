#include "gui/view/edge_painter.h"

namespace stagescope::gui {

QPen memoryPen(bool inCmx, double width) {
    QPen pen(inCmx ? theme().cmx : theme().edge, width, Qt::SolidLine, Qt::FlatCap);
    if (inCmx)
        pen.setDashPattern({4 / width, 2 / width});
    return pen;
}

QPen shapePen() {
    return {theme().shape, 2, Qt::DotLine, Qt::RoundCap};
}

QColor EdgePainter::colourOf(const Edge& edge) const {
    const Theme& colours = context_.colours;
    if (edge.gone)
        return colours.removed;
    return edge.data == selected_ ? colours.selection
           : edge.touched         ? colours.changed
           : edge.isShape         ? colours.shape
           : edge.inCmx           ? colours.cmx
                                  : colours.edge;
}

void EdgePainter::paintLine(const Edge& edge) const {
    QPen pen = edge.isShape ? shapePen() : memoryPen(edge.inCmx, edge.width);
    if (edge.data == selected_ && !edge.gone)
        pen.setWidthF(std::max(edge.width, 2.6));
    pen.setColor(colourOf(edge));
    if (edge.gone)
        pen.setStyle(Qt::DashLine);
    context_.painter.strokePath(edge.path, pen);
}

void EdgePainter::paintArrow(const Edge& edge) const {
    if (!edge.arrow || edge.path.elementCount() < 4)
        return;
    const int last = edge.path.elementCount() - 1;
    const QPointF tip = edge.path.elementAt(last);
    QLineF back(tip, edge.path.elementAt(last - 1));
    if (back.length() < 1)
        back.setP2(edge.path.elementAt(last - 3));
    back.setLength(6 + 1.5 * edge.width);
    const QPointF wing(back.dy() * 0.55, -back.dx() * 0.55);
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({back.pointAt(-edge.width / 12), back.p2() + wing, back.p2() - wing}));
    context_.painter.fillPath(arrow, colourOf(edge));
}

void EdgePainter::paintLabel(const Edge& edge) const {
    const QFont& orderFont = edge.reordered ? context_.strong : context_.small;
    const double labelWidth = QFontMetricsF(context_.small).horizontalAdvance(edge.label) + 4;
    QRectF box = edge.labelBox;
    box.setWidth(labelWidth + QFontMetricsF(orderFont).horizontalAdvance(edge.order) + 2);
    if (!diagram_.horizontal && edge.labelBox.right() < edge.path.elementAt(0).x)
        box.moveRight(edge.labelBox.right());
    context_.painter.fillRect(box, diagram_.nodes[edge.tail].framed ? context_.frameColour() : context_.colours.canvas);
    const QColor& faint = context_.colours.faint;
    context_.write(box, edge.label, context_.small,
                   edge.data == selected_ || edge.touched || edge.inCmx || edge.isShape ? colourOf(edge) : faint);
    context_.write(box.adjusted(labelWidth, 0, 0, 0), edge.order, orderFont,
                   edge.reordered ? context_.colours.text : blended(faint, context_.colours.canvas, 0.3));
}

} // namespace stagescope::gui
