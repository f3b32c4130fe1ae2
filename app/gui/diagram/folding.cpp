#include "gui/diagram/folding.h"

#include <algorithm>
#include <memory_resource>
#include <numeric>
#include <set>
#include <unordered_map>

namespace stagescope::gui {
namespace {

/// Which folds feed which.
class FoldGraph {
public:
    explicit FoldGraph(std::pmr::memory_resource& memory) : readers_(&memory) {}

    int add() {
        readers_.emplace_back();
        return static_cast<int>(readers_.size()) - 1;
    }

    void connect(const std::vector<int>& feeders, int fold) {
        for (const int feeder : feeders)
            if (isNewFeeder(feeder, fold))
                readers_[feeder].push_back(fold);
    }

    /// Whether one of the feeders depends on `fold`.
    bool wouldLoop(const std::vector<int>& feeders, int fold) const {
        if (readers_[fold].empty())
            return false;
        std::set<int> suspects;
        for (const int feeder : feeders)
            if (isNewFeeder(feeder, fold))
                suspects.insert(feeder);
        std::set<int> seen;
        for (std::vector<int> open{fold}; !open.empty() && !suspects.empty();) {
            const int next = open.back();
            open.pop_back();
            if (suspects.contains(next))
                return true;
            for (const int reader : readers_[next])
                if (seen.insert(reader).second)
                    open.push_back(reader);
        }
        return false;
    }

private:
    bool isNewFeeder(int feeder, int fold) const {
        const auto& known = readers_[feeder];
        return feeder != fold && std::find(known.rbegin(), known.rend(), fold) == known.rend();
    }

    std::pmr::vector<std::pmr::vector<int>> readers_;
};

std::vector<Fold> sortedByLayer(std::vector<Fold> folds) {
    std::vector<int> order(folds.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return folds[a].layer < folds[b].layer; });
    std::vector<Fold> sorted;
    sorted.reserve(folds.size());
    for (const int index : order) {
        std::sort(folds[index].stages.begin(), folds[index].stages.end());
        sorted.push_back(std::move(folds[index]));
    }
    return sorted;
}

} // namespace

std::vector<Fold> foldByLayer(const Graph& graph, const Hiding& hiding) {
    std::pmr::monotonic_buffer_resource memory;
    std::vector<Fold> folds;
    folds.reserve(graph.stageCount());
    FoldGraph links(memory);
    std::vector<int> foldOfStage(graph.stageIdLimit(), -1);
    std::pmr::unordered_map<std::string_view, int> latestOfLayer(graph.stageCount(), &memory);
    std::vector<int> feeders;
    const auto addFeeder = [&](StageId producer) {
        if (producer != StageId::None && foldOfStage[static_cast<int>(producer)] >= 0)
            feeders.push_back(foldOfStage[static_cast<int>(producer)]);
    };
    for (const StageRef stage : graph.stages()) {
        feeders.clear();
        for (const DataId input : stage->inputs)
            addFeeder(graph.data(input)->producer);
        std::ranges::for_each(stage->awaited, addFeeder);
        const Block* block = hiding ? hiding(stage) : nullptr;
        const std::string& layer = block != nullptr ? block->item.key : stage.layer();
        const auto [entry, isFirst] = latestOfLayer.try_emplace(layer);
        int& fold = entry->second;
        if (isFirst || layer.empty() || links.wouldLoop(feeders, fold)) {
            fold = links.add();
            folds.push_back({layer, block});
        }
        links.connect(feeders, fold);
        folds[fold].stages.push_back(stage);
        foldOfStage[static_cast<int>(stage.id())] = fold;
    }
    return sortedByLayer(std::move(folds));
}

void addRemovedStages(std::vector<Fold>& folds, const Graph& before, const Changes& changes, const Hiding& hiding) {
    std::unordered_map<std::string, std::size_t> foldOfLayer;
    for (std::size_t index = 0; index < folds.size(); ++index)
        foldOfLayer.try_emplace(folds[index].layer, index);
    for (const auto& change : changes.stages) {
        if (change.kind != ChangeKind::Removed)
            continue;
        const StageRef stage = before.stage(change.id);
        const Block* block = hiding ? hiding(stage) : nullptr;
        const std::string& layer = block != nullptr ? block->item.key : stage.layer();
        auto [entry, isFirst] = foldOfLayer.try_emplace(layer);
        if (isFirst || layer.empty()) {
            entry->second = folds.size();
            folds.push_back({layer, block});
        }
        folds[entry->second].gone.push_back(stage);
    }
}

void dissolveThinBlocks(std::vector<Fold>& folds) {
    for (Fold& fold : folds) {
        if (fold.block == nullptr)
            continue;
        const std::string& layer = (fold.stages.empty() ? fold.gone : fold.stages).front().layer();
        const auto isOfLayer = [&](StageRef stage) { return stage.layer() == layer; };
        if (fold.size() == 1 || (!layer.empty() && std::ranges::all_of(fold.stages, isOfLayer) &&
                                 std::ranges::all_of(fold.gone, isOfLayer))) {
            fold.layer = layer;
            fold.block = nullptr;
        }
    }
}

} // namespace stagescope::gui
