#include "gui/view/node_painter.h"

#include "gui/session/operation.h"
#include "gui/session/wording.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace stagescope::gui {
namespace {

constexpr double kPillHeight = 14;
constexpr double kWidestCaption = 170;
/// In pixels of the screen.
constexpr double kLabelPixels = 11;

/// Null if it does not fit.
QRectF takeFrom(QRectF& room, double width, bool atRight) {
    constexpr double kGap = 5;
    if (width > room.width())
        return {};
    const QRectF taken(atRight ? room.right() - width : room.left(), room.top(), width, room.height());
    room.adjust(atRight ? 0 : width + kGap, 0, atRight ? -width - kGap : 0, 0);
    return taken;
}

/// A DMA stage has a notch in its left side.
double insetOf(const Node& node) {
    return node.engine == StageCategory::Dma ? 10 : 8;
}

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
    if (node.isStack() && node.added > 0)
        counts << "+" + QString::number(node.added);
    if (node.removed > 0)
        counts << "−" + QString::number(node.removed);
    if (node.isStack() && node.changed > 0)
        counts << "~" + QString::number(node.changed);
    return counts.join(' ');
}

} // namespace

void NodePainter::paint(const Node& node, const Mark& mark, const QRectF& area) const {
    if (node.kind == Node::Kind::Terminal)
        paintTerminal(node);
    else if (node.kind == Node::Kind::Frame)
        paintFrameHeader(node, mark, area);
    else
        paintCard(node, mark);
}

void NodePainter::paintLabel(const Node& node, const Mark& mark, double zoom) const {
    const bool isFrame = node.kind == Node::Kind::Frame;
    const QColor colour = isFrame                    ? context_.frameColour()
                          : mark.tagColour.isValid() ? mark.tagColour
                          : mark.colour.isValid()    ? mark.colour
                                                     : blended(colours_.card, colours_.border, 0.4);
    if (!isFrame && &node == selectedNode_)
        painter_.fillRect(node.box.adjusted(-3 / zoom, -3 / zoom, 3 / zoom, 3 / zoom), colours_.selection);
    if (!isFrame)
        painter_.fillRect(node.box, colour);
    const double size = std::min(kLabelPixels / zoom, node.box.height() * 0.8);
    const QRectF room =
        (isFrame ? QRectF(node.box.topLeft(), QSizeF(node.box.width(), 1.2 * size)) : node.box).adjusted(4, 0, -4, 0);
    const QFont font = pixelFont(qRound(size));
    const QFontMetricsF metrics(font);
    const QColor ink = textColourOn(colour);
    QString text = node.label();
    if (room.height() < 2 * metrics.height())
        return context_.write(room, text, font, ink, Qt::AlignHCenter);
    // The second line has the end of a long name, or else what the node does.
    QString second = text == node.title ? node.name : node.title;
    if (!text.startsWith('/') && metrics.horizontalAdvance(text) > room.width()) {
        const qsizetype cut =
            std::max(text.lastIndexOf('/', text.size() * 2 / 3), text.lastIndexOf(' ', text.size() * 2 / 3));
        second = text.mid(cut > 0 ? cut + 1 : text.size() / 2);
        text.chop(second.size());
    }
    const QRectF line(room.left(), room.center().y() - metrics.height(), room.width(), metrics.height());
    context_.write(line, text, font, ink, Qt::AlignHCenter);
    context_.write(line.translated(0, line.height()), second, font, ink, Qt::AlignHCenter);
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
    context_.fill(node.box, 6, context_.frameColour(), colours_.border);
}

/// The title slides along a wide frame, so that it stays in view.
void NodePainter::paintFrameHeader(const Node& node, const Mark& mark, const QRectF& area) const {
    context_.fill(node.header().adjusted(0.5, 0.5, -0.5, -2), 5, blended(colours_.canvas, colours_.text, 0.12));
    paintToggle(node, colours_.text);
    QRectF title = node.header().adjusted(kHeaderHeight, 0, -6, 0);
    title.setLeft(std::max(title.left(), std::min(area.left() + 6, title.right() - 200)));
    paintPill(title, changeText(node), colours_.removed, true);
    paintPill(title, mark.tagColour.isValid() ? mark.tag : QString(), mark.tagColour, true);
    paintWord(title, mark.time, colours_.text, true);
    paintWord(title, mark.signs, colours_.selection, true);
    context_.write(title, node.name, context_.title, colours_.text);
}

void NodePainter::paintToggle(const Node& node, const QColor& colour) const {
    const QPointF centre = node.toggle().center() + QPointF(1, 0);
    painter_.setPen(QPen(colour, 1));
    painter_.drawRoundedRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
    painter_.drawLine(centre - QPointF(2, 0), centre + QPointF(2, 0));
    if (node.isStack())
        painter_.drawLine(centre - QPointF(0, 2), centre + QPointF(0, 2));
}

void NodePainter::paintTerminal(const Node& node) const {
    const bool selected = &node == selectedNode_;
    context_.fill(node.box, node.box.height() / 2, colours_.card,
                  QPen(selected ? colours_.selection : colours_.faint, selected ? 2.6 : 1));
    context_.write(node.box.adjusted(10, 0, -10, 0), node.title, context_.title, colours_.text, Qt::AlignHCenter);
}

void NodePainter::paintCard(const Node& node, const Mark& mark) const {
    const bool dashed = node.engine == StageCategory::Special || node.gone;
    const bool hollow = dashed || !mark.colour.isValid();
    const QColor colour = mark.colour.isValid() ? mark.colour : colours_.border;
    const QPainterPath outline = outlineOf(node.engine, node.box);
    // Drawn towards the text's colour, since a light header would not show against the canvas, nor a dark one at night.
    const QPen border(blended(colour, colours_.text, 0.25), 1, dashed ? Qt::DashLine : Qt::SolidLine);
    for (int sheet = node.kind == Node::Kind::Block ? 2 : node.isStack() ? 1 : 0; sheet > 0; --sheet) {
        const QPainterPath behind = outline.translated(3 * sheet, 3 * sheet);
        painter_.fillPath(behind, colours_.card);
        painter_.strokePath(behind, border);
    }
    paintHalo(node, outline);
    painter_.fillPath(outline, node.gone ? blended(colours_.card, colours_.removed, 0.08) : colours_.card);
    if (!hollow)
        painter_.fillPath(headerShape(node).translated(node.box.topLeft()), colour);
    painter_.strokePath(outline, border);
    paintText(node, hollow ? colours_.text : textColourOn(colour));
    paintFoot(node, mark);
    paintDetails(node);
    for (const Chip& chip : node.chips)
        paintChip(chip, node);
}

void NodePainter::paintText(const Node& node, const QColor& headerInk) const {
    const bool folded = node.isStack();
    const double inset = insetOf(node);
    const QRectF header = node.header().adjusted(folded ? kHeaderHeight : inset, 0, -8, 0);
    if (folded)
        paintToggle(node, headerInk);
    context_.write(header, node.badge, context_.tiny, headerInk, Qt::AlignRight);
    QFont title = context_.title;
    if (node.gone)
        title.setStrikeOut(true);
    context_.write(header.adjusted(0, 0, -QFontMetricsF(context_.tiny).horizontalAdvance(node.badge + ' '), 0),
                   node.title, title, headerInk);
    const QRectF line(node.box.left() + inset, header.bottom() + 1, node.box.width() - inset - 8, kNameHeight);
    context_.write(line, node.name, context_.small, colours_.text);
}

/// What matters most is placed first, and what is left without room is left out.
void NodePainter::paintFoot(const Node& node, const Mark& mark) const {
    QRectF room = node.foot().adjusted(insetOf(node), 0, -7, -2);
    paintPill(room, mark.tag, mark.tagColour, true);
    paintPill(room, changeText(node), colours_.of(node.change()), false);
    paintWord(room, mark.signs, colours_.selection, false);
    paintWord(room, mark.time, colours_.text, true);
    paintWord(room, node.count, colours_.faint, false);
    paintPips(room, node.shaves);
}

void NodePainter::paintDetails(const Node& node) const {
    const QColor ink = blended(colours_.text, colours_.faint, 0.6);
    QRectF line(node.box.left() + insetOf(node), node.foot().bottom(), node.box.width() - insetOf(node) - 7,
                kNoteHeight);
    if (!node.copies.isEmpty()) {
        context_.write(line, node.copies, context_.small,
                       blended(engineColour(StageCategory::Dma), colours_.text, 0.3));
        line.translate(0, kNoteHeight + 1);
    }
    QString why = node.copy ? purposeOf(node.copy) : QString();
    const QFontMetricsF metrics(context_.small);
    for (int left = kWhyLines; left > 0 && !why.isEmpty(); --left, line.translate(0, kNoteHeight)) {
        QString shown = metrics.elidedText(why, Qt::ElideRight, line.width());
        if (const qsizetype space = shown.lastIndexOf(' '); shown != why && left > 1)
            shown = why.left(space > 0 ? space : shown.size() - 1);
        context_.write(line, shown, context_.small, ink);
        why = why.mid(shown.size()).trimmed();
    }
    line.moveTop(node.box.bottom() - 5 - static_cast<double>(node.notes.size()) * kNoteHeight);
    for (const QString& note : node.notes) {
        context_.write(line, note, context_.small, ink);
        line.translate(0, kNoteHeight);
    }
}

void NodePainter::paintChip(const Chip& chip, const Node& node) const {
    const QRectF box = chip.box.translated(node.box.topLeft());
    if (std::holds_alternative<StageId>(chip.item)) {
        const double gap = box.width() / 10;
        return painter_.fillRect(box.adjusted(gap, gap, -gap, -gap),
                                 chip.item == node.item ? colours_.selection
                                                        : blended(colours_.card, colours_.border, 0.7));
    }
    const bool selected = selectedData_ != DataId::None && chip.item == Item(selectedData_);
    // A constant's chip is outlined, like the button that it is.
    context_.fill(box, 3, selected ? colours_.selection : colours_.card, blended(colours_.card, colours_.border, 0.7));
    context_.write(box, chip.text, context_.small, selected ? textColourOn(colours_.selection) : colours_.text,
                   Qt::AlignHCenter);
}

void NodePainter::paintWord(QRectF& room, const QString& text, const QColor& colour, bool atRight) const {
    if (text.isEmpty())
        return;
    if (const QRectF box = takeFrom(room, QFontMetricsF(context_.small).horizontalAdvance(text) + 1, atRight);
        !box.isNull())
        context_.write(box, text, context_.small, colour);
}

void NodePainter::paintPill(QRectF& room, const QString& text, const QColor& colour, bool atRight) const {
    if (text.isEmpty())
        return;
    const double width = QFontMetricsF(context_.small).horizontalAdvance(text) + 10;
    const QRectF place = takeFrom(room, std::min(width, room.width()), atRight);
    const QRectF box(place.left(), place.center().y() - kPillHeight / 2, place.width(), kPillHeight);
    const bool loud = colour.isValid();
    context_.fill(box, kPillHeight / 2, loud ? colour : colours_.card, loud ? colour : colours_.border);
    context_.write(box, text, context_.small, loud ? textColourOn(colour) : colours_.text, Qt::AlignHCenter);
}

/// One for each SHAVE, in two rows.
void NodePainter::paintPips(QRectF& room, int count) const {
    constexpr double kPitch = 5;
    constexpr int kMostPips = 16;
    count = std::min(count, kMostPips);
    const int columns = (count + 1) / 2;
    const QRectF box = takeFrom(room, kPitch * columns, false);
    const QColor colour = blended(engineColour(StageCategory::Shave), colours_.text, isDarkTheme() ? 0.4 : 0);
    for (int pip = 0; pip < count && !box.isNull(); ++pip) {
        const int column = pip / 2;
        painter_.fillRect(QRectF(box.left() + kPitch * column - 0.5, box.center().y() - kPitch * (1 - pip % 2), 4, 4),
                          colour);
    }
}

void NodePainter::paintCaption(const Node& node, const QString& name, bool horizontal) const {
    if (name.isEmpty())
        return;
    QRectF box(0, 0, std::min(kWidestCaption, QFontMetricsF(context_.small).horizontalAdvance(name) + 12), kNameHeight);
    // Below the node, on the side of its outgoing edge that the edge's label leaves free.
    box.moveTopRight({node.box.center().x() + (horizontal ? box.width() / 2 : -5), node.box.bottom() + 6});
    context_.fill(box, 3, colours_.selection);
    context_.write(box.adjusted(4, 0, -4, 0), name, context_.small, textColourOn(colours_.selection), Qt::AlignHCenter);
}

} // namespace stagescope::gui
