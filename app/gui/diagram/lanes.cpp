#include "gui/diagram/lanes.h"

#include "gui/session/names.h"

#include <algorithm>
#include <set>

namespace stagescope::gui {
namespace {

constexpr std::size_t kFewestLanes = 3;

} // namespace

std::vector<Lane> lanesOf(const std::vector<StageRef>& stages) {
    // A Copy has no tile in its name, and belongs to the tile that it alone reads or feeds.
    const auto servesTile = [&](StageRef stage) {
        const auto isOneTile = [](const std::vector<StageRef>& near) {
            return near.size() == 1 && namesTile(near.front()->name);
        };
        return stage.category() == StageCategory::Dma &&
               (isOneTile(stage.predecessors()) || isOneTile(stage.successors()));
    };
    std::set<StageRef> left;
    for (const StageRef stage : stages)
        if (namesTile(stage->name) || servesTile(stage))
            left.insert(stage);
    std::vector<Lane> lanes;
    while (!left.empty()) {
        Lane& lane = lanes.emplace_back(1, left.extract(left.begin()).value());
        for (std::size_t next = 0; next < lane.size(); ++next)
            for (const auto& neighbours : {lane[next].predecessors(), lane[next].successors()})
                for (const StageRef other : neighbours)
                    if (left.erase(other) > 0)
                        lane.push_back(other);
        std::sort(lane.begin(), lane.end());
    }
    return lanes.size() >= kFewestLanes ? lanes : std::vector<Lane>();
}

} // namespace stagescope::gui
