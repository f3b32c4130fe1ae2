#pragma once

#include "compiler/memory/schedule.h"
#include "graph/execution_order.h"

namespace stagescope {

/// Tells a pass, after each of its edits, whether CMX still suffices, without walking the whole graph each time.
///
/// The graph is cut into sections at its gates: stages that every path leads through. An edit can reorder only its own
/// section, and later ones need another walk only if CMX reaches them in a new state. The pass may add and remove
/// Copy stages, inject stages and move buffers, and must announce each edit.
class Trials {
public:
    /// Compares as the places in Graph::stages() do.
    struct Place {
        int section = -1;
        int index = 0;
        auto operator<=>(const Place&) const = default;
    };

    /// Moving buffers reorders nothing, so a pass that calls only willMove() may give `longestSection`. Sections are
    /// then also cut between gates, of which a graph with long side paths has few.
    explicit Trials(const Graph& graph, std::optional<int> longestSection = {});

    /// Call these before the stage, or the memory, writers or readers of the data's buffer, are changed.
    void willChange(StageRef stage);
    void willChange(DataRef data);
    /// The same, if only the memory changes. That reorders no stage, and so costs less.
    void willMove(DataRef data);

    std::optional<Shortage> shortage();
    /// For a stage that was there from the start.
    Place placeOf(StageRef stage);

private:
    struct Section {
        /// Null for the last section.
        StageId gate = StageId::None;
        /// Empty if an edit may have changed it.
        std::vector<StageId> order;
        CmxState entry;
        /// Entries from which the rest of the graph, as it is now, is known to fit.
        std::vector<CmxState> safeEntries;
    };

    const std::vector<StageId>& orderOf(int section);
    void forget(StageRef stage, bool orderToo);
    void forgetTree(DataRef data, bool orderToo);

    const Graph& graph_;
    OrderFinder finder_;
    /// The stages that wait for nothing, by rising id.
    std::vector<StageId> sources_;
    std::vector<Section> sections_;
    /// By stage id. A new stage is listed once its section, which its edit announced, has been ordered again.
    std::vector<Place> places_;
    /// The sections before this one fit, and the entries up to its own are up to date.
    int checked_ = 0;
    /// No section before this one has safe entries.
    int firstSafe_ = 0;
};

} // namespace stagescope
