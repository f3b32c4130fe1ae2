#include "gui/session/breakpoints.h"

#include "gui/session/wording.h"

#include <algorithm>

namespace stagescope::gui {

Session::Breakpoint onLayerChange(const std::string& layer) {
    return [layer](const Graph& before, const Snapshot& after) {
        return std::ranges::any_of(after.changes.stages, [&](const auto& change) {
            const StageRef stage = (change.kind == ChangeKind::Removed ? before : after.graph).stage(change.id);
            return std::ranges::count(stage->origin->layers, layer) > 0;
        });
    };
}

Session::Breakpoint onNewMatch(const std::string& search) {
    return [query = Query(qs(search))](const Graph& before, const Snapshot& after) {
        return std::ranges::any_of(after.changes.stages, [&](const auto& change) {
            const StageRef old = before.stage(change.id);
            const StageRef now = after.graph.stage(change.id);
            return now && query.matches(now) && !(old && query.matches(old));
        });
    };
}

Session::Breakpoint onAnyOf(const Breakpoints& breakpoints) {
    std::vector<Session::Breakpoint> each;
    for (const auto& [layer, on] : breakpoints.layers)
        if (on)
            each.push_back(onLayerChange(layer));
    for (const auto& [search, on] : breakpoints.searches)
        if (on)
            each.push_back(onNewMatch(search));
    return [each](const Graph& before, const Snapshot& after) {
        return std::ranges::any_of(each, [&](const Session::Breakpoint& stops) { return stops(before, after); });
    };
}

bool stopsAt(const Session::Breakpoint& breakpoint, const Snapshots& snapshots, int pass) {
    static const Graph kEmpty;
    return breakpoint(pass > 0 ? snapshots[pass - 1]->graph : kEmpty, *snapshots[pass]);
}

} // namespace stagescope::gui
