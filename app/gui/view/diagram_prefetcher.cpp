#include "gui/view/diagram_prefetcher.h"

#include "gui/layout/layout_cache.h"

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// The pass itself, those before and after it, and the nearest in each direction that did something.
std::vector<int> passesAround(int pass, const Snapshots& snapshots) {
    const int count = static_cast<int>(snapshots.size());
    std::vector<int> passes{pass};
    for (const int step : {1, -1}) {
        int changing = pass + step;
        while (changing > 0 && changing + 1 < count && snapshots[changing]->changes.empty())
            changing += step;
        passes.insert(passes.end(), {pass + step, changing});
    }
    std::erase_if(passes, [&](int other) { return other < 0 || other >= count; });
    return passes;
}

} // namespace

DiagramPrefetcher::DiagramPrefetcher() : layouts_(std::make_shared<LayoutCache>()) {}

std::shared_ptr<const Diagram> DiagramPrefetcher::find(const Snapshot* snapshot, const DiagramStyle& style) const {
    const auto found = std::find_if(ready_.begin(), ready_.end(),
                                    [&](const auto& ready) { return ready->snapshot.get() == snapshot; });
    return found != ready_.end() && style == style_ ? *found : nullptr;
}

void DiagramPrefetcher::prefetchAround(const std::shared_ptr<const Diagram>& shown, const Snapshots& snapshots,
                                       int pass, const DiagramStyle& style) {
    wanted_ = passesAround(pass, snapshots);
    Diagrams kept{shown};
    for (const int other : wanted_)
        if (auto diagram = find(snapshots[other].get(), style))
            kept.push_back(std::move(diagram));
    snapshots_ = snapshots;
    style_ = style;
    makeNext(std::exchange(ready_, std::move(kept)));
}

void DiagramPrefetcher::clear() {
    pause();
    snapshots_.clear();
    ready_.clear();
}

void DiagramPrefetcher::makeNext(Diagrams dropped) {
    const auto next =
        std::find_if(wanted_.begin(), wanted_.end(), [&](int pass) { return !find(snapshots_[pass].get(), style_); });
    if (next == wanted_.end())
        return pause();
    worker_.run({}, [this, snapshot = snapshots_[*next], previous = *next > 0 ? snapshots_[*next - 1] : nullptr,
                     style = style_, layouts = layouts_,
                     dropped = std::move(dropped)](const Progress& progress) mutable {
        dropped.clear();
        auto diagram = std::make_shared<Diagram>(buildDiagram(snapshot, previous.get(), style, *layouts, progress));
        return [this, diagram] {
            ready_.push_back(diagram);
            makeNext({});
        };
    });
}

} // namespace stagescope::gui
