#include "gui/diagram/folding.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace stagescope::gui {
namespace {

/// Which folds feed which.
class FoldGraph {
public:
    int add() {
        readers_.emplace_back();
        return static_cast<int>(readers_.size()) - 1;
    }

    void connect(const std::set<int>& feeders, int fold) {
        for (const int feeder : feeders)
            if (feeder != fold)
                readers_[feeder].insert(fold);
    }

    /// Whether one of the feeders depends on `fold`.
    bool wouldLoop(std::set<int> feeders, int fold) const {
        std::erase_if(feeders, [&](int feeder) { return feeder == fold || readers_[feeder].contains(fold); });
        std::set<int> seen;
        for (std::vector<int> open{fold}; !open.empty() && !feeders.empty();) {
            const int next = open.back();
            open.pop_back();
            if (feeders.contains(next))
                return true;
            for (const int reader : readers_[next])
                if (seen.insert(reader).second)
                    open.push_back(reader);
        }
        return false;
    }

private:
    std::vector<std::set<int>> readers_;
};

} // namespace

std::vector<Fold> foldByLayer(const Graph& graph) {
    std::vector<Fold> folds;
    FoldGraph links;
    std::vector<int> foldOfStage(graph.stageIdLimit(), -1);
    std::unordered_map<std::string_view, int> latestOfLayer;
    for (const StageRef stage : graph.stages()) {
        std::set<int> feeders;
        for (const StageRef producer : stage.predecessors())
            if (const int feeder = foldOfStage[static_cast<int>(producer.id())]; feeder >= 0)
                feeders.insert(feeder);
        const auto [entry, isFirst] = latestOfLayer.try_emplace(stage.layer());
        int& fold = entry->second;
        if (isFirst || stage.layer().empty() || links.wouldLoop(feeders, fold)) {
            fold = links.add();
            folds.push_back({stage.layer()});
        }
        links.connect(feeders, fold);
        folds[fold].stages.push_back(stage);
        foldOfStage[static_cast<int>(stage.id())] = fold;
    }
    for (Fold& fold : folds)
        std::sort(fold.stages.begin(), fold.stages.end());
    std::stable_sort(folds.begin(), folds.end(), [](const Fold& a, const Fold& b) { return a.layer < b.layer; });
    return folds;
}

} // namespace stagescope::gui
