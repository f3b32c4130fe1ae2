#include "gui/view/node_painter.h"

#include "gui/session/wording.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace stagescope::gui {
namespace {

constexpr double kPillHeight = 14;
constexpr double kWidestCaption = 170;

/// The part of the outline that the header covers. Clipping would do, but SVG files would lose it.
const QPainterPath& headerShape(const Node& node) {
    static thread_local std::map<std::tuple<StageCategory, double, double>, QPainterPath> shapes;
    QPainterPath& shape = shapes[{node.engine, node.box.width(), node.box.height()}];
    if (shape.isEmpty()) {
        shape.addRect(-kHeaderHeight, -1, node.box.width() + 2 * kHeaderHeight, kHeaderHeight + 1);
        shape &= outlineOf(node.engine, {{}, node.box.size()});
    }
    return shape;
}

/// A word for a stage, and counts for a layer. The stages in a frame speak for themselves, if they are there.
QString changeText(const Node& node) {
    if (node.kind == Node::Kind::Stage && node.gone)
        return Wording::change(ChangeKind::Removed);
    if (node.kind == Node::Kind::Stage && node.added > 0 && node.removed > 0)
        return Wording::tr("replaced");
    QStringList counts;
    if (node.kind == Node::Kind::Stage && node.added + node.changed > 0)
        counts << Wording::change(node.added > 0 ? ChangeKind::Added : ChangeKind::Changed);
    if (node.kind == Node::Kind::Folded && node.added > 0)
        counts << "+" + QString::number(node.added);
    if (node.removed > 0)
        counts << "−" + QString::number(node.removed);
    if (node.kind == Node::Kind::Folded && node.changed > 0)
        counts << "~" + QString::number(node.changed);
    return counts.join(' ');
}

} // namespace

void NodePainter::paint(const Node& node, const Mark& mark, const QRectF& area) const {
    const bool isFrame = node.kind == Node::Kind::Frame;
    if (node.kind == Node::Kind::Terminal)
        paintTerminal(node);
    else if (isFrame)
        paintFrameHeader(node, area);
    else
        paintCard(node, mark);
    paintPill(node, changeText(node), isFrame ? colours_.removed : colours_.of(node.change()), false);
    if (!isFrame)
        paintPill(node, mark.tag, mark.tagColour, true);
}

void NodePainter::paintHalo(const Node& node, const QPainterPath& outline) const {
    const auto ring = [&](const QColor& colour, double width) {
        painter_.strokePath(outline, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    if (&node == selectedNode_) {
        ring(colours_.selection, 8);
        ring(colours_.canvas, 3);
    } else if (node.touched() && node.notes.isEmpty() && node.kind != Node::Kind::Frame) {
        ring(blended(colours_.canvas, colours_.of(node.change()), 0.45), 8);
    }
}

void NodePainter::paintFrameBody(const Node& node) const {
    paintHalo(node, outlineOf(StageCategory::Shave, node.box));
    brush_.fill(node.box, 6, brush_.frameColour(), colours_.border);
}

/// The title slides along a wide frame, so that it stays in view.
void NodePainter::paintFrameHeader(const Node& node, const QRectF& area) const {
    brush_.fill(node.header().adjusted(0.5, 0.5, -0.5, -2), 5, blended(colours_.canvas, colours_.text, 0.12));
    paintToggle(node, colours_.text);
    QRectF title = node.header().adjusted(kHeaderHeight, 0, -6, 0);
    title.setLeft(std::max(title.left(), std::min(area.left() + 6, title.right() - 200)));
    brush_.write(title, node.name, brush_.title, colours_.text);
}

void NodePainter::paintToggle(const Node& node, const QColor& colour) const {
    const QPointF centre = node.toggle().center() + QPointF(1, 0);
    painter_.setPen(QPen(colour, 1));
    painter_.drawRoundedRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
    painter_.drawLine(centre - QPointF(2, 0), centre + QPointF(2, 0));
    if (node.kind == Node::Kind::Folded)
        painter_.drawLine(centre - QPointF(0, 2), centre + QPointF(0, 2));
}

void NodePainter::paintTerminal(const Node& node) const {
    const bool selected = &node == selectedNode_;
    brush_.fill(node.box, node.box.height() / 2, colours_.card,
                QPen(selected ? colours_.selection : colours_.faint, selected ? 2.6 : 1));
    brush_.write(node.box.adjusted(10, 0, -10, 0), node.title, brush_.title, colours_.text, Qt::AlignHCenter);
}

void NodePainter::paintCard(const Node& node, const Mark& mark) const {
    const bool dashed = node.engine == StageCategory::Special || node.gone;
    const bool hollow = dashed || !mark.colour.isValid();
    const QColor colour = mark.colour.isValid() ? mark.colour : colours_.border;
    const QPainterPath outline = outlineOf(node.engine, node.box);
    // Drawn towards the text's colour, since a light header would not show against the canvas, nor a dark one at night.
    const QPen border(blended(colour, colours_.text, 0.25), 1, dashed ? Qt::DashLine : Qt::SolidLine);
    if (node.kind == Node::Kind::Folded) {
        const QPainterPath behind = outline.translated(3, 3);
        painter_.fillPath(behind, colours_.card);
        painter_.strokePath(behind, border);
    }
    paintHalo(node, outline);
    painter_.fillPath(outline, node.gone ? blended(colours_.card, colours_.removed, 0.08) : colours_.card);
    if (!hollow)
        painter_.fillPath(headerShape(node).translated(node.box.topLeft()), colour);
    painter_.strokePath(outline, border);
    paintText(node, hollow ? colours_.text : textColourOn(colour));
    for (const Chip& chip : node.chips)
        paintChip(chip, chip.box.translated(node.box.topLeft()));
}

void NodePainter::paintText(const Node& node, const QColor& headerInk) const {
    const bool folded = node.kind == Node::Kind::Folded;
    // A DMA stage has a notch in its left side.
    const double inset = node.engine == StageCategory::Dma ? 10 : 8;
    const QRectF header = node.header().adjusted(folded ? kHeaderHeight : inset, 0, -8, 0);
    if (folded)
        paintToggle(node, headerInk);
    brush_.write(header, node.badge, brush_.tiny, headerInk, Qt::AlignRight);
    QFont title = brush_.title;
    if (node.gone)
        title.setStrikeOut(true);
    brush_.write(header.adjusted(0, 0, -QFontMetricsF(brush_.tiny).horizontalAdvance(node.badge + ' '), 0), node.title,
                 title, headerInk);
    QRectF line(node.box.left() + inset, header.bottom(), node.box.width() - inset - 8, kNameHeight);
    brush_.write(line, node.name, brush_.small, colours_.text);
    line.setHeight(kNoteHeight);
    line.moveTop(node.box.bottom() - 5 - static_cast<double>(node.notes.size()) * kNoteHeight);
    for (const QString& note : node.notes) {
        brush_.write(line, note, brush_.small, blended(colours_.text, colours_.faint, 0.6));
        line.translate(0, kNoteHeight);
    }
}

void NodePainter::paintChip(const Chip& chip, const QRectF& box) const {
    const bool selected = chip.constant != DataId::None && chip.constant == selectedData_;
    const QColor tint = chip.engine ? engineColour(*chip.engine) : colours_.faint;
    const QColor colour = selected ? colours_.selection : blended(colours_.card, tint, isDarkTheme() ? 0.4 : 0.17);
    // A constant's chip is outlined, like the button that it is.
    if (chip.constant != DataId::None && !selected)
        brush_.fill(box, 3, colours_.card, blended(colours_.card, colours_.border, 0.7));
    else
        brush_.fill(box, 3, colour);
    brush_.write(box, chip.text, brush_.small, selected ? textColourOn(colour) : colours_.text, Qt::AlignHCenter);
}

/// On the node's top border: what the pass did at the left, the overlay's figure at the right.
void NodePainter::paintPill(const Node& node, const QString& text, const QColor& colour, bool atRight) const {
    if (text.isEmpty())
        return;
    const double width = QFontMetricsF(brush_.small).horizontalAdvance(text) + 10;
    const QRectF box(atRight ? node.box.right() - width + 6 : node.box.left() - 6, node.box.top() - kPillHeight + 3,
                     width, kPillHeight);
    const bool loud = colour.isValid();
    brush_.fill(box, kPillHeight / 2, loud ? colour : colours_.card, loud ? colour : colours_.border);
    brush_.write(box, text, brush_.small, loud ? textColourOn(colour) : colours_.text, Qt::AlignHCenter);
}

void NodePainter::paintCaption(const Node& node, const QString& name, bool horizontal) const {
    if (name.isEmpty())
        return;
    QRectF box(0, 0, std::min(kWidestCaption, QFontMetricsF(brush_.small).horizontalAdvance(name) + 12), kNameHeight);
    // Below the node, on the side of its outgoing edge that the edge's label leaves free.
    box.moveTopRight({node.box.center().x() + (horizontal ? box.width() / 2 : -5), node.box.bottom() + 6});
    brush_.fill(box, 3, colours_.selection);
    brush_.write(box.adjusted(4, 0, -4, 0), name, brush_.small, textColourOn(colours_.selection), Qt::AlignHCenter);
}

} // namespace stagescope::gui
