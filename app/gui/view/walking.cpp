#include "gui/view/walking.h"

#include <cmath>
#include <set>
#include <tuple>

namespace stagescope::gui {

const Node* neighbourOf(const Item& item, const Diagram& diagram, QPointF direction, QPointF fallback) {
    const Node* from = diagram.nodeOf(item);
    const QPointF start = from != nullptr ? diagram.placeOf(item)->center() : fallback;
    // An edge across a frame's border comes in pieces, so neighbours are the nodes that share a tensor.
    std::set<DataId> tensors;
    for (const Edge& edge : diagram.edges)
        if (&diagram.nodes[edge.tail] == from || &diagram.nodes[edge.head] == from)
            tensors.insert(edge.data);
    std::set<const Node*> linked;
    for (const Edge& edge : diagram.edges)
        if (tensors.contains(edge.data))
            linked.insert({&diagram.nodes[edge.tail], &diagram.nodes[edge.head]});
    const bool alongFlow = (direction.x() != 0) == diagram.horizontal;
    const Node* best = nullptr;
    std::pair<bool, double> bestCost;
    for (const Node& node : diagram.nodes) {
        const QPointF step = node.box.center() - start;
        const double ahead = QPointF::dotProduct(step, direction);
        const std::pair cost(alongFlow && !linked.contains(&node),
                             std::abs(ahead) + 3 * (step - ahead * direction).manhattanLength());
        if (node.kind != Node::Kind::Frame && !node.gone && (from == nullptr || ahead > kHeaderHeight) &&
            (!best || cost < bestCost))
            std::tie(best, bestCost) = std::pair(&node, cost);
    }
    return best;
}

} // namespace stagescope::gui
