#include "gui/view/diagram_painter.h"

#include "gui/view/edge_painter.h"
#include "gui/view/hairlines.h"
#include "gui/view/node_painter.h"

#include <algorithm>
#include <set>

namespace stagescope::gui {
namespace {

/// Below this zoom not even names can be read, and only boxes and lines are drawn.
constexpr double kSmallestZoomForNames = 0.2;
constexpr double kDimmedOpacity = 0.22;
/// How far a node's tags and halo reach past its box.
constexpr double kNodeReach = 14;
/// Where more edges than this cross the view, they are hairlines. Qt draws those directly, but fills the outline of a
/// wider line, at a cost that grows with the square of the pixels that it has in one row.
constexpr int kMostWideCrossings = 8;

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

/// Decides what is in view, and what lies on top of what.
class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection,
                   const QRectF& area)
        : context_(painter), diagram_(diagram), overlay_(overlay), area_(area),
          selectedNode_(nodeToLight(diagram, selection)),
          selectedData_(std::holds_alternative<DataId>(selection) ? std::get<DataId>(selection) : DataId::None) {}

    void paint(double zoom) const {
        const NodePainter nodes(context_, selectedNode_, selectedData_);
        const EdgePainter edges(context_, diagram_, selectedData_);
        forNodesInView([&](const Node& node, const Mark&) {
            if (node.kind == Node::Kind::Frame)
                nodes.paintFrameBody(node);
        });
        paintEdges(edges, zoom);
        for (const Edge& edge : diagram_.edges)
            if (!edge.label.isEmpty() && meets(edge.labelBox, area_)) {
                dim(isDimmed(edge));
                edges.paintLabel(edge);
            }
        forNodesInView([&](const Node& node, const Mark& mark) { nodes.paint(node, mark, area_); });
        dim(false);
        if (const Node* named = diagram_.nodeOf(overlay_.named); named != nullptr && named->name.isEmpty())
            nodes.paintCaption(*named, overlay_.name, diagram_.horizontal);
    }

    void sketch(double zoom) const {
        QPainter& painter = context_.painter;
        const NodePainter nodes(context_, selectedNode_, selectedData_);
        const Theme& colours = context_.colours;
        Hairlines hairlines(painter, area_, zoom);
        for (const Edge& edge : diagram_.edges)
            if (meets(edge.bounds, area_))
                for (int point = 0; point + 3 < edge.path.elementCount(); point += 3)
                    hairlines.drawLine({edge.path.elementAt(point), edge.path.elementAt(point + 3)},
                                       edge.isShape ? colours.shape
                                       : edge.inCmx ? colours.cmx
                                                    : colours.edge);
        forNodesInView([&](const Node& node, const Mark& mark) {
            if (node.kind == Node::Kind::Frame) {
                painter.setPen(QPen(context_.colours.border, 0));
                painter.drawRect(node.box);
            }
            if (zoom >= kSmallestZoomForNames)
                nodes.paintLabel(node, mark, zoom);
            else if (node.kind != Node::Kind::Frame)
                painter.fillRect(node.box, mark.tagColour.isValid() ? mark.tagColour
                                           : mark.colour.isValid()  ? mark.colour
                                                                    : context_.colours.border);
        });
        dim(false);
        if (selectedNode_ != nullptr) {
            painter.setPen(QPen(context_.colours.selection, 2 / zoom));
            painter.drawRect(selectedNode_->box.adjusted(-3 / zoom, -3 / zoom, 3 / zoom, 3 / zoom));
        }
    }

private:
    void paintEdges(const EdgePainter& edges, double zoom) const {
        const auto crosses = [&](const Edge& edge) {
            return (edge.bounds.width() > area_.width() || edge.bounds.height() > area_.height()) &&
                   meets(edge.bounds, area_);
        };
        const bool crowded = std::ranges::count_if(diagram_.edges, crosses) > kMostWideCrossings;
        const QRectF reach = area_.adjusted(-kNodeReach, -kNodeReach, kNodeReach, kNodeReach);
        const auto isHairline = [&](const Edge& edge) {
            return crowded && crosses(edge) && edge.data != selectedData_;
        };
        Hairlines hairlines(context_.painter, reach, zoom);
        context_.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Edge& edge : diagram_.edges)
            if (isHairline(edge)) {
                dim(isDimmed(edge));
                hairlines.drawPath(edge.path, edges.colourOf(edge));
            }
        context_.painter.setRenderHint(QPainter::Antialiasing);
        std::set<std::pair<int, int>> tips;
        const Edge* last = nullptr;
        for (const Edge& edge : diagram_.edges) {
            if (!meets(edge.bounds, area_))
                continue;
            // Between two folded nodes, hundreds of tensors may go the same way.
            if (last != nullptr && last->tail == edge.tail && last->head == edge.head && last->width >= edge.width &&
                edges.colourOf(*last) == edges.colourOf(edge) && last->path == edge.path)
                continue;
            last = &edge;
            dim(isDimmed(edge));
            if (!isHairline(edge))
                edges.paintLine(edge);
            if (const QPoint tip = edge.path.currentPosition().toPoint();
                reach.contains(tip) && (!isHairline(edge) || tips.emplace(tip.x(), tip.y()).second))
                edges.paintArrow(edge);
        }
    }

    bool isDimmed(const Edge& edge) const {
        return overlay_.marks[edge.tail].dimmed || overlay_.marks[edge.head].dimmed;
    }
    void dim(bool dimmed) const { context_.painter.setOpacity(dimmed ? kDimmedOpacity : 1); }

    template <typename Visit>
    void forNodesInView(Visit visit) const {
        const QRectF reach = area_.adjusted(-kNodeReach, -kNodeReach, kNodeReach, kNodeReach);
        for (std::size_t index = 0; index < diagram_.nodes.size(); ++index)
            if (meets(diagram_.nodes[index].box, reach)) {
                dim(overlay_.marks[index].dimmed);
                visit(diagram_.nodes[index], overlay_.marks[index]);
            }
    }

    PaintContext context_;
    const Diagram& diagram_;
    const Overlay& overlay_;
    QRectF area_;
    const Node* selectedNode_;
    DataId selectedData_;
};

} // namespace

void paintDiagram(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection,
                  const QRectF& area, double zoom) {
    const DiagramPainter details(painter, diagram, overlay, selection, area);
    painter.setRenderHint(QPainter::Antialiasing, zoom >= kReadableZoom);
    if (zoom >= kReadableZoom)
        details.paint(zoom);
    else
        details.sketch(zoom);
}

} // namespace stagescope::gui
