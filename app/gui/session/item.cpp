#include "gui/session/item.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

int weightOf(StageCategory category) {
    switch (category) {
    case StageCategory::Hardware:
        return 3;
    case StageCategory::Shave:
    case StageCategory::Source:
        return 2;
    case StageCategory::Dma:
        return 1;
    case StageCategory::Special:
        break;
    }
    return 0;
}

/// The stages of `after` that the recorded causes connect with a stage that its pass removed.
std::vector<StageRef> heirsOf(StageRef stage, const Snapshot& after) {
    std::vector<StageRef> heirs;
    for (const auto& change : after.changes.stages)
        if (change.kind == ChangeKind::Added && contains(change.cause->from, stage.id()))
            heirs.push_back(after.graph.stage(change.id));
    if (const auto* removal = after.changes.find(stage.id()); removal != nullptr && heirs.empty())
        for (const StageId absorber : removal->cause->from)
            heirs.push_back(after.graph.stage(absorber));
    return heirs;
}

Item followStage(StageRef stage, const Snapshot& next, bool forwards) {
    std::vector<StageRef> related;
    if (forwards)
        related = heirsOf(stage, next);
    else
        for (const StageId earlier : stage->created->from)
            related.push_back(next.graph.stage(earlier));
    std::erase_if(related, [](StageRef other) { return !other; });
    const auto isOfAnotherLayer = [&](StageRef other) { return other.layer() != stage.layer(); };
    if (!std::all_of(related.begin(), related.end(), isOfAnotherLayer))
        std::erase_if(related, isOfAnotherLayer);
    if (related.empty())
        related = stagesOf(SourceLayer{stage.layer()}, next.graph);
    if (const StageRef principal = principalOf(related))
        return principal.id();
    return SourceLayer{stage.layer()};
}

Item followOnePass(const Item& item, const Graph& graph, const Snapshot& next, bool forwards) {
    if (stageOf(item, next.graph) || dataOf(item, next.graph))
        return item;
    if (const StageRef stage = stageOf(item, graph))
        return followStage(stage, next, forwards);
    const DataRef data = dataOf(item, graph);
    if (!data)
        return item;
    for (const DataRef other : next.graph.allData())
        if (other->name == data->name || (!data->sourceTensor.empty() && other->sourceTensor == data->sourceTensor))
            return other.id();
    const std::vector<StageRef> ends = stagesOf(item, graph);
    return ends.empty() ? Item() : followOnePass(ends.front().id(), graph, next, forwards);
}

} // namespace

StageRef stageOf(const Item& item, const Graph& graph) {
    const auto* id = std::get_if<StageId>(&item);
    return id != nullptr && graph.stage(*id) ? graph.stage(*id) : StageRef();
}

DataRef dataOf(const Item& item, const Graph& graph) {
    const auto* id = std::get_if<DataId>(&item);
    return id != nullptr && graph.data(*id) ? graph.data(*id) : DataRef();
}

std::vector<StageRef> stagesOf(const Item& item, const Graph& graph) {
    if (const StageRef stage = stageOf(item, graph))
        return {stage};
    if (const DataRef data = dataOf(item, graph)) {
        std::vector<StageRef> ends = data.consumers();
        if (data.producer())
            ends.insert(ends.begin(), data.producer());
        return ends;
    }
    if (const auto* block = std::get_if<LayerBlock>(&item)) {
        std::vector<StageRef> inside = graph.stages();
        std::erase_if(inside, [&](StageRef stage) {
            return !std::binary_search(block->layers->begin(), block->layers->end(), layerOrNameOf(stage));
        });
        return inside;
    }
    const auto* layer = std::get_if<SourceLayer>(&item);
    if (layer == nullptr || layer->name.empty())
        return {};
    std::vector<StageRef> own;
    std::vector<StageRef> fused;
    for (const StageRef stage : graph.stages())
        if (contains(stage->origin->layers, layer->name))
            (stage.layer() == layer->name ? own : fused).push_back(stage);
    return own.empty() ? fused : own;
}

std::string layerOf(const Item& item, const Graph& graph) {
    if (const auto* layer = std::get_if<SourceLayer>(&item))
        return layer->name;
    const StageRef stage = principalOf(stagesOf(item, graph));
    return stage ? stage.layer() : std::string();
}

StageRef principalOf(const std::vector<StageRef>& stages) {
    const auto heaviest = std::max_element(stages.begin(), stages.end(), [](StageRef a, StageRef b) {
        return weightOf(a.category()) < weightOf(b.category());
    });
    return heaviest != stages.end() ? *heaviest : StageRef();
}

DataRef tensorOf(const Item& item, const Graph& graph) {
    if (const DataRef data = dataOf(item, graph))
        return data;
    const std::vector<StageRef> stages = stagesOf(item, graph);
    return !stages.empty() && stages.back().outputCount() > 0 ? stages.back().output() : DataRef();
}

Item itemNamed(const std::string& name, const Graph& graph) {
    for (const StageRef stage : graph.stages())
        if (stage->name == name)
            return stage.id();
    if (const auto stages = stagesOf(SourceLayer{name}, graph); !stages.empty())
        return stages.size() == 1 ? Item(stages.front().id()) : SourceLayer{name};
    for (const DataRef data : graph.allData())
        if (data->name == name)
            return data.id();
    return {};
}

Item follow(Item item, const Snapshots& snapshots, int from, int to) {
    const int step = to > from ? 1 : -1;
    for (int pass = from; pass != to; pass += step)
        item = followOnePass(item, snapshots[pass]->graph, *snapshots[pass + step], step > 0);
    return item;
}

} // namespace stagescope::gui
