#include "gui/diagram/annotations.h"

#include "gui/diagram/edge_shapes.h"
#include "gui/diagram/pass_diff.h"
#include "gui/session/wording.h"

#include <unordered_map>

namespace stagescope::gui {
namespace {

/// The one change of a tensor that matters most, short enough for an edge. Empty if it has none of these.
QString oldAndNew(DataRef old, DataRef now) {
    const QString arrow = " → ";
    if (old->desc != now->desc)
        return Wording::tensor(old->desc) + arrow +
               (old->desc.withOrder(now.order()) == now->desc ? qs(toString(now.order())) : Wording::tensor(now->desc));
    if (old->memory != now->memory)
        return Wording::tensor(now->desc) + ", " + qs(toString(old->memory)) + arrow + qs(toString(now->memory));
    if (old.byteSize() != now.byteSize())
        return Wording::tensor(now->desc) + ", " + Wording::bytes(old.byteSize()) + arrow +
               Wording::bytes(now.byteSize());
    return {};
}

} // namespace

void markRemovals(Diagram& diagram, const Graph& before) {
    std::unordered_map<std::string_view, int> removed;
    for (const auto& change : diagram.snapshot->changes.stages)
        if (change.kind == ChangeKind::Removed)
            ++removed[before.stage(change.id).layer()];
    removed.erase("");
    const auto claim = [&](Node& node, const std::string& layer) {
        if (const auto entry = removed.extract(layer))
            node.removed += entry.mapped();
    };
    for (auto node = diagram.nodes.begin(); node != diagram.nodes.end() && !removed.empty(); ++node)
        claim(*node, node->layer);
    for (auto node = diagram.nodes.begin(); node != diagram.nodes.end() && !removed.empty(); ++node)
        for (const StageId stage : node->stages)
            for (const std::string& layer : diagram.snapshot->graph.stage(stage)->origin->layers)
                claim(*node, layer);
}

void labelEdges(Diagram& diagram, const Changes& changes, const Captions& captions) {
    for (Edge& edge : diagram.edges) {
        if (edge.gone)
            continue;
        const auto* change = changes.find(edge.data);
        edge.touched = change != nullptr;
        if (diagram.nodes[edge.tail].framed != diagram.nodes[edge.head].framed)
            continue;
        const DataRef data = diagram.snapshot->graph.data(edge.data);
        if (diagram.diff && change != nullptr && change->kind == ChangeKind::Changed)
            edge.label = oldAndNew(diagram.diff->before().data(edge.data), data);
        if (edge.label.isEmpty())
            edge.label = captions.tensor(data->desc);
    }
    placeLabels(diagram);
}

} // namespace stagescope::gui
