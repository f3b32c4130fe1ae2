#pragma once

#include "graph/graph.h"

namespace stagescope {

/// The order that the blob has: depth first from the stages that wait for nothing, older stages before newer ones.
/// Stages on a cycle are listed too, so that a broken graph can be shown.
std::vector<StageId> executionOrder(const Graph& graph);
/// Whether the stage, and any that is injected into it, waits for nothing.
bool startsOrder(StageRef stage);

/// Orders parts of a graph that is being edited, in a time that depends on the part alone.
class OrderFinder {
public:
    explicit OrderFinder(const Graph& graph) : graph_(graph) {}

    /// The stages that `starts` lead to, without going past `last`.
    std::vector<StageId> from(const std::vector<StageId>& starts, StageId last = StageId::None);

private:
    struct Visit {
        const Stage* unit;
        bool entered = false;
    };

    void pushReaders(const Stage& unit, std::vector<Visit>& stack) const;

    const Graph& graph_;
    int search_ = 0;
    /// By stage id, the last search that met it.
    std::vector<int> seenIn_;
};

} // namespace stagescope
