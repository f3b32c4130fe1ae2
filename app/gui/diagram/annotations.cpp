#include "gui/diagram/annotations.h"

#include "gui/diagram/edge_shapes.h"
#include "gui/diagram/pass_diff.h"
#include "gui/session/operation.h"
#include "gui/session/significance.h"
#include "gui/session/wording.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace stagescope::gui {
namespace {

/// The one change of a tensor that matters most, short enough for an edge. Empty if it has none of these.
QString oldAndNew(DataRef old, DataRef now) {
    const QString arrow = " → ";
    if (old->desc != now->desc)
        return Wording::tensor(old->desc) + arrow + Wording::tensor(now->desc);
    if (old->memory != now->memory)
        return Wording::tensor(now->desc) + ", " + qs(toString(old->memory)) + arrow + qs(toString(now->memory));
    if (old.strides() != now.strides())
        return Wording::dims(old->desc, old.strides()) + arrow + Wording::dims(now->desc, now.strides());
    return {};
}

/// From a hair for a KiB, by a step for each factor of four.
double widthFor(const DataDesc& desc) {
    const double kibibytes = static_cast<double>(desc.elementCount()) * desc.elementSize() / 1024;
    return std::clamp(1 + std::log2(std::max(kibibytes, 1.0)) / 4, 1.0, 4.5);
}

bool isReordered(DataRef data) {
    const StageRef writer = data.producer();
    if (writer && writer.inputCount() > 0 && writer.input().rank() == data.rank())
        return writer.input().order() != data.order();
    return data.order() != DimsOrder::forRank(data.rank());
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

void labelEdges(Diagram& diagram, const Changes& changes, const Graph* before, const Captions& captions) {
    const Graph& graph = diagram.snapshot->graph;
    for (Edge& edge : diagram.edges) {
        if (edge.gone)
            continue;
        const DataRef data = graph.data(edge.data);
        const auto* change = changes.find(edge.data);
        edge.touched = change != nullptr && before != nullptr && isWorthShowing(*change, *before, graph);
        edge.inCmx = isInCmx(data);
        edge.isShape = !data->shaped.empty();
        edge.width = widthFor(data->desc);
        if (diagram.nodes[edge.tail].framed != diagram.nodes[edge.head].framed)
            continue;
        if (diagram.diff && edge.touched && change->kind == ChangeKind::Changed)
            edge.label = oldAndNew(before->data(edge.data), data);
        if (!edge.label.isEmpty())
            continue;
        if (edge.isShape) {
            edge.label = Wording::tr("shape");
            continue;
        }
        edge.label = data->shapeEdge ? "≤" + captions.dims(data) : captions.dims(data);
        if (edge.inCmx)
            edge.label.prepend("CMX ");
        edge.order = captions.order(data.order());
        edge.reordered = isReordered(data);
    }
    placeLabels(diagram);
}

} // namespace stagescope::gui
