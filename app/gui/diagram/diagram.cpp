#include "gui/diagram/diagram.h"

#include <QPainterPathStroker>

#include <algorithm>

namespace stagescope::gui {

const Node* Diagram::nodeOf(const Item& item) const {
    if (isNothing(item))
        return nullptr;
    for (const Node& node : nodes)
        if (node.item == item)
            return &node;
    const std::vector<StageRef> stages = stagesOf(item, snapshot->graph);
    if (stages.empty())
        return nullptr;
    // A frame comes before its stages, and so is found only for a tile that it does not show.
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [&](const Node& node) {
        return std::binary_search(node.stages.begin(), node.stages.end(), stages.front().id());
    });
    return found != nodes.rend() ? &*found : nullptr;
}

std::optional<QRectF> Diagram::placeOf(const Item& item) const {
    const Node* node = nodeOf(item);
    if (node == nullptr)
        return std::nullopt;
    return node->kind == Node::Kind::Frame ? node->header() : node->box;
}

const Node* Diagram::nodeAt(QPointF point) const {
    const auto found =
        std::find_if(nodes.rbegin(), nodes.rend(), [&](const Node& node) { return node.box.contains(point); });
    return found != nodes.rend() ? &*found : nullptr;
}

Item Diagram::itemAt(QPointF point, double tolerance) const {
    const Node* node = nodeAt(point);
    if (node != nullptr && (node->kind != Node::Kind::Frame || node->header().contains(point))) {
        for (const Chip& chip : node->chips)
            if (!isNothing(chip.item) && chip.box.contains(point - node->box.topLeft()))
                return chip.item;
        return node->item;
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * tolerance);
    for (const Edge& edge : edges)
        if (edge.labelBox.contains(point) ||
            (edge.bounds.adjusted(-tolerance, -tolerance, tolerance, tolerance).contains(point) &&
             stroker.createStroke(edge.path).contains(point)))
            return edge.data;
    return node != nullptr ? node->item : Item();
}

} // namespace stagescope::gui
