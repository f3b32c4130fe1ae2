#include "gui/view/diagram_painter.h"

#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <tuple>

namespace stagescope::gui {
namespace {

/// Below this zoom, text cannot be read and only boxes and lines are drawn.
constexpr double kSmallestZoomForText = 0.33;
constexpr double kDimmedOpacity = 0.22;
constexpr double kPillHeight = 14;

/// Hardware has cut corners, like a chip; DMA is pointed, like an arrow; the rest are rounded.
QPainterPath outlineOf(StageCategory engine, const QRectF& box) {
    const double cut = std::min(6.0, box.height() / 3);
    const double left = box.left(), right = box.right(), top = box.top(), bottom = box.bottom();
    QPainterPath path;
    if (engine == StageCategory::Hardware) {
        path.addPolygon(QPolygonF({{left + cut, top},
                                   {right - cut, top},
                                   {right, top + cut},
                                   {right, bottom - cut},
                                   {right - cut, bottom},
                                   {left + cut, bottom},
                                   {left, bottom - cut},
                                   {left, top + cut}}));
    } else if (engine == StageCategory::Dma) {
        const double middle = box.center().y();
        path.addPolygon(QPolygonF({{left - cut / 2, top},
                                   {right - cut / 2, top},
                                   {right + cut, middle},
                                   {right - cut / 2, bottom},
                                   {left - cut / 2, bottom},
                                   {left + cut / 2, middle}}));
    } else {
        path.addRoundedRect(box, cut, cut);
    }
    path.closeSubpath();
    return path;
}

/// Null for a tensor that an edge or a chip shows.
const Node* nodeToLight(const Diagram& diagram, const Item& selection) {
    const Node* node = diagram.nodeOf(selection);
    const auto* data = std::get_if<DataId>(&selection);
    if (data == nullptr || node == nullptr || node->kind == Node::Kind::Terminal)
        return node;
    const bool hasEdge =
        std::any_of(diagram.edges.begin(), diagram.edges.end(), [&](const Edge& edge) { return edge.data == *data; });
    return hasEdge || node->kind == Node::Kind::Stage ? nullptr : node;
}

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection)
        : painter_(painter), diagram_(diagram), marks_(overlay.marks), selectedNode_(nodeToLight(diagram, selection)),
          selectedData_(std::holds_alternative<DataId>(selection) ? std::get<DataId>(selection) : DataId::None) {}

    void paint(const QRectF& area) {
        forNodesIn(area, [&](const Node& node, const Mark&) {
            if (node.kind == Node::Kind::Frame)
                paintFrame(node);
        });
        for (const bool labels : {false, true})
            for (const Edge& edge : diagram_.edges) {
                if (!(labels ? edge.labelBox : edge.bounds).intersects(area))
                    continue;
                painter_.setOpacity(marks_[edge.tail].dimmed || marks_[edge.head].dimmed ? kDimmedOpacity : 1);
                labels ? paintLabel(edge) : paintEdge(edge);
            }
        forNodesIn(area, [&](const Node& node, const Mark& mark) {
            if (node.kind == Node::Kind::Terminal)
                paintTerminal(node);
            else if (node.kind == Node::Kind::Frame)
                paintFrameHeader(node, area);
            else
                paintCard(node, mark);
            paintPills(node, mark);
        });
        painter_.setOpacity(1);
    }

    void sketch(const QRectF& area, double zoom) {
        QList<QLineF> lines;
        for (const Edge& edge : diagram_.edges)
            if (edge.bounds.intersects(area))
                for (int point = 0; point + 3 < edge.path.elementCount(); point += 3)
                    lines.emplace_back(edge.path.elementAt(point), edge.path.elementAt(point + 3));
        painter_.setPen(QPen(theme_.border, 0));
        painter_.drawLines(lines);
        forNodesIn(area, [&](const Node& node, const Mark& mark) {
            if (node.kind == Node::Kind::Frame)
                painter_.drawRect(node.box);
            else
                painter_.fillRect(node.box, mark.tagColour.isValid() ? mark.tagColour
                                            : mark.colour.isValid()  ? mark.colour
                                                                     : theme_.border);
        });
        painter_.setOpacity(1);
        if (selectedNode_ != nullptr) {
            painter_.setPen(QPen(theme_.selection, 2 / zoom));
            painter_.drawRect(selectedNode_->box.adjusted(-3 / zoom, -3 / zoom, 3 / zoom, 3 / zoom));
        }
    }

private:
    template <typename Visit>
    void forNodesIn(const QRectF& area, Visit visit) {
        const QRectF reach = area.adjusted(-kPillHeight, -kPillHeight, kPillHeight, kPillHeight);
        for (std::size_t index = 0; index < diagram_.nodes.size(); ++index)
            if (diagram_.nodes[index].box.intersects(reach)) {
                painter_.setOpacity(marks_[index].dimmed ? kDimmedOpacity : 1);
                visit(diagram_.nodes[index], marks_[index]);
            }
    }

    void write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft) {
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                          QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, box.width()));
    }

    void fill(const QRectF& box, double radius, const QColor& colour, const QPen& pen = Qt::NoPen) {
        painter_.setPen(pen);
        painter_.setBrush(colour);
        painter_.drawRoundedRect(box, radius, radius);
        painter_.setBrush(Qt::NoBrush);
    }

    void paintEdge(const Edge& edge) {
        const bool selected = edge.data == selectedData_;
        const QColor colour = colourOf(edge);
        painter_.strokePath(edge.path, QPen(colour, selected ? 2.6 : edge.touched ? 1.8 : 1));
        if (edge.arrow) {
            const int last = edge.path.elementCount() - 1;
            const QPointF tip = edge.path.elementAt(last);
            QLineF back(tip, edge.path.elementAt(last - 1));
            if (back.length() < 1)
                back.setP2(edge.path.elementAt(last - 3));
            back.setLength(7);
            const QPointF wing(back.dy() * 0.45, -back.dx() * 0.45);
            QPainterPath arrow;
            arrow.addPolygon(QPolygonF({tip, back.p2() + wing, back.p2() - wing}));
            painter_.fillPath(arrow, colour);
        }
    }

    /// On a patch of the background, since other edges may pass beneath it.
    void paintLabel(const Edge& edge) {
        QRectF box = edge.labelBox;
        box.setWidth(QFontMetricsF(small_).horizontalAdvance(edge.label) + 2);
        if (!diagram_.horizontal && edge.labelBox.right() < edge.path.elementAt(0).x)
            box.moveRight(edge.labelBox.right());
        painter_.fillRect(box, diagram_.nodes[edge.tail].framed ? frameColour() : theme_.canvas);
        write(box, edge.label, small_, edge.data == selectedData_ || edge.touched ? colourOf(edge) : theme_.faint);
    }

    QColor colourOf(const Edge& edge) const {
        return edge.data == selectedData_ ? theme_.selection : edge.touched ? theme_.changed : theme_.edge;
    }

    QColor frameColour() const { return blended(theme_.canvas, theme_.text, 0.045); }

    QColor changeColour(const Node& node) const {
        return node.added > 0 ? theme_.added : node.changed > 0 ? theme_.changed : theme_.removed;
    }

    void paintHalo(const Node& node, const QPainterPath& outline) {
        const auto ring = [&](const QColor& colour, double width) {
            painter_.strokePath(outline, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        };
        if (&node == selectedNode_) {
            ring(theme_.selection, 8);
            ring(theme_.canvas, 3);
        } else if (node.added + node.changed + node.removed > 0 && node.kind != Node::Kind::Frame) {
            ring(blended(theme_.canvas, changeColour(node), 0.45), 8);
        }
    }

    void paintFrame(const Node& node) {
        paintHalo(node, outlineOf(StageCategory::Shave, node.box));
        fill(node.box, 6, frameColour(), theme_.border);
    }

    /// The title slides along a wide frame, so that it stays in view.
    void paintFrameHeader(const Node& node, const QRectF& area) {
        fill(node.header().adjusted(0.5, 0.5, -0.5, -2), 5, blended(theme_.canvas, theme_.text, 0.12));
        paintToggle(node, theme_.text);
        QRectF title = node.header().adjusted(kHeaderHeight, 0, -6, 0);
        title.setLeft(std::max(title.left(), std::min(area.left() + 6, title.right() - 200)));
        write(title, node.name, title_, theme_.text);
    }

    void paintToggle(const Node& node, const QColor& colour) {
        const QPointF centre = node.toggle().center() + QPointF(1, 0);
        painter_.setPen(QPen(colour, 1));
        painter_.drawRoundedRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
        painter_.drawLine(centre - QPointF(2, 0), centre + QPointF(2, 0));
        if (node.kind == Node::Kind::Folded)
            painter_.drawLine(centre - QPointF(0, 2), centre + QPointF(0, 2));
    }

    void paintTerminal(const Node& node) {
        const bool selected = &node == selectedNode_;
        fill(node.box, node.box.height() / 2, theme_.card,
             QPen(selected ? theme_.selection : theme_.faint, selected ? 2.6 : 1));
        write(node.box.adjusted(10, 0, -10, 0), node.title, title_, theme_.text, Qt::AlignHCenter);
    }

    /// The part of the outline that the header covers. Clipping would do, but SVG files would lose it.
    static const QPainterPath& headerShape(const Node& node) {
        static thread_local std::map<std::tuple<StageCategory, double, double>, QPainterPath> shapes;
        QPainterPath& shape = shapes[{node.engine, node.box.width(), node.box.height()}];
        if (shape.isEmpty()) {
            shape.addRect(-kHeaderHeight, -1, node.box.width() + 2 * kHeaderHeight, kHeaderHeight + 1);
            shape &= outlineOf(node.engine, {{}, node.box.size()});
        }
        return shape;
    }

    void paintCard(const Node& node, const Mark& mark) {
        const bool folded = node.kind == Node::Kind::Folded;
        const bool hollow = node.engine == StageCategory::Special || !mark.colour.isValid();
        const QColor colour = mark.colour.isValid() ? mark.colour : theme_.border;
        const QPainterPath outline = outlineOf(node.engine, node.box);
        const QPen border(colour, 1, node.engine == StageCategory::Special ? Qt::DashLine : Qt::SolidLine);
        if (folded) {
            const QPainterPath behind = outline.translated(3, 3);
            painter_.fillPath(behind, theme_.card);
            painter_.strokePath(behind, border);
        }
        paintHalo(node, outline);
        painter_.fillPath(outline, theme_.card);
        if (!hollow)
            painter_.fillPath(headerShape(node).translated(node.box.topLeft()), colour);
        painter_.strokePath(outline, border);

        const QColor ink = hollow ? theme_.text : textColourOn(colour);
        const QRectF header = node.header().adjusted(folded ? kHeaderHeight : 8, 0, -8, 0);
        if (folded)
            paintToggle(node, ink);
        else
            write(header, node.badge, tiny_, ink, Qt::AlignRight);
        write(header.adjusted(0, 0, -QFontMetricsF(tiny_).horizontalAdvance(node.badge + ' '), 0), node.title, title_,
              ink);
        write({node.box.left() + 8, header.bottom(), node.box.width() - 16, kNameHeight}, node.name, small_,
              theme_.text);
        for (const Chip& chip : node.chips)
            paintChip(chip, chip.box.translated(node.box.topLeft()));
    }

    void paintChip(const Chip& chip, const QRectF& box) {
        const bool selected = chip.constant != DataId::None && chip.constant == selectedData_;
        const QColor tint = chip.engine ? engineColour(*chip.engine) : theme_.faint;
        const QColor colour = selected ? theme_.selection : blended(theme_.card, tint, isDarkTheme() ? 0.4 : 0.17);
        fill(box, 3, colour);
        write(box, chip.text, small_, selected ? textColourOn(colour) : theme_.text, Qt::AlignHCenter);
    }

    /// On the node's top border: what the pass did at the left, the overlay's figure at the right.
    void paintPills(const Node& node, const Mark& mark) {
        const auto pill = [&](const QString& text, const QColor& colour, bool atRight) {
            if (text.isEmpty())
                return;
            const double width = QFontMetricsF(small_).horizontalAdvance(text) + 10;
            const QRectF box(atRight ? node.box.right() - width + 6 : node.box.left() - 6,
                             node.box.top() - kPillHeight + 3, width, kPillHeight);
            const bool loud = colour.isValid();
            fill(box, kPillHeight / 2, loud ? colour : theme_.card, loud ? colour : theme_.border);
            write(box, text, small_, loud ? textColourOn(colour) : theme_.text, Qt::AlignHCenter);
        };
        QStringList counts;
        const bool replaced = node.kind == Node::Kind::Stage && node.added > 0 && node.removed > 0;
        if (replaced)
            counts << Wording::tr("replaced");
        else if (node.kind == Node::Kind::Stage && node.added + node.changed > 0)
            counts << Wording::change(node.added > 0 ? ChangeKind::Added : ChangeKind::Changed);
        if (node.kind == Node::Kind::Folded && node.added > 0)
            counts << "+" + QString::number(node.added);
        if (node.removed > 0 && !replaced)
            counts << "−" + QString::number(node.removed);
        if (node.kind == Node::Kind::Folded && node.changed > 0)
            counts << "~" + QString::number(node.changed);
        pill(counts.join(' '), node.kind == Node::Kind::Frame ? theme_.removed : changeColour(node), false);
        if (node.kind != Node::Kind::Frame)
            pill(mark.tag, mark.tagColour, true);
    }

    QPainter& painter_;
    const Diagram& diagram_;
    const std::vector<Mark>& marks_;
    const Node* selectedNode_;
    DataId selectedData_;
    const Theme& theme_ = theme();
    const QFont title_ = pixelFont(11, true);
    const QFont small_ = pixelFont(kSmallFontPixels);
    const QFont tiny_ = pixelFont(9);
};

} // namespace

void paintDiagram(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection,
                  const QRectF& area, double zoom) {
    DiagramPainter details(painter, diagram, overlay, selection);
    painter.setRenderHint(QPainter::Antialiasing, zoom >= kSmallestZoomForText);
    if (zoom >= kSmallestZoomForText)
        details.paint(area);
    else
        details.sketch(area, zoom);
}

void paintLegend(QPainter& painter, const Legend& legend, QPointF corner) {
    constexpr double kHeight = 22, kSwatch = 18, kGap = 10;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pixelFont(11));
    const auto widthOf = [&](const QString& text) {
        return text.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(text) + kGap;
    };
    QRectF box(corner.x(), corner.y() - kHeight, kGap + widthOf(legend.title), kHeight);
    for (const auto& entry : legend.entries)
        box.adjust(0, 0, kSwatch + 6 + widthOf(entry.text), 0);
    if (box.width() == kGap)
        return;
    painter.setPen(theme().border);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(box, 4, 4);
    box.adjust(kGap, 0, 0, 0);
    for (const auto& entry : legend.entries) {
        const bool hollow = entry.engine == StageCategory::Special;
        painter.setPen(QPen(entry.colour, 1, hollow ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(hollow ? theme().card : entry.colour);
        painter.drawPath(outlineOf(entry.engine, {box.left(), box.top() + 6, kSwatch - 2, 10}));
        painter.setPen(theme().text);
        painter.drawText(box.adjusted(kSwatch + 4, 0, 0, 0), Qt::AlignVCenter, entry.text);
        box.adjust(kSwatch + 6 + widthOf(entry.text), 0, 0, 0);
    }
    painter.setPen(theme().faint);
    painter.drawText(box, Qt::AlignVCenter, legend.title);
}

} // namespace stagescope::gui
