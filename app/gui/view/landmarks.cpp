#include "gui/view/landmarks.h"

#include <algorithm>

namespace stagescope::gui {

QPointF gripOf(const Node& node, bool horizontal) {
    return horizontal ? QPointF(node.box.left(), node.box.center().y())
                      : QPointF(node.box.center().x(), node.box.top());
}

std::vector<const Node*> landmarksIn(const Diagram& diagram, const QRectF& area) {
    constexpr std::ptrdiff_t kMost = 12;
    std::vector<const Node*> nodes;
    for (const Node& node : diagram.nodes)
        if (!node.gone && node.box.intersects(area))
            nodes.push_back(&node);
    const auto distance = [&](const Node* node) {
        return node->kind == Node::Kind::Terminal ? -1 : (node->box.center() - area.center()).manhattanLength();
    };
    const auto end = nodes.begin() + std::min(kMost, std::ssize(nodes));
    std::partial_sort(nodes.begin(), end, nodes.end(),
                      [&](const Node* a, const Node* b) { return distance(a) < distance(b); });
    nodes.erase(end, nodes.end());
    return nodes;
}

std::optional<QRectF> nearestChange(const Diagram& diagram, QPointF point) {
    std::optional<QRectF> nearest;
    const auto consider = [&](const QRectF& place) {
        if (!nearest || (place.center() - point).manhattanLength() < (nearest->center() - point).manhattanLength())
            nearest = place;
    };
    for (const Node& node : diagram.nodes)
        if (node.touched() && node.kind != Node::Kind::Frame)
            consider(node.box);
    if (!nearest)
        for (const Edge& edge : diagram.edges)
            if (edge.touched && !edge.label.isEmpty())
                consider(edge.labelBox);
    return nearest;
}

} // namespace stagescope::gui
