#pragma once

#include "graph/graph.h"

#include <functional>

namespace stagescope {

/// For any data, the first in execution order that counts among itself and those that it is computed from. The first
/// question goes through the graph once, and answers all the others.
class Earliest {
public:
    using Test = std::function<bool(DataRef)>;

    /// The search does not go past data that blocks it, and leaves that out. Only what a stage makes is tested.
    Earliest(const Graph& graph, Test counts, Test blocks = {})
        : graph_(graph), counts_(std::move(counts)), blocks_(std::move(blocks)) {}

    /// Null if there is none.
    DataRef before(DataRef data);

private:
    DataRef& foundFor(DataRef data) { return found_.at(static_cast<std::size_t>(data.id())); }

    const Graph& graph_;
    Test counts_, blocks_;
    std::vector<DataRef> found_;
};

} // namespace stagescope
