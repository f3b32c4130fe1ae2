#pragma once

#include "graph/graph.h"

namespace stagescope::gui {

/// A tensor on its way from one stage to another. An end without a stage is an input or output of the network.
/// A tensor that holds a shape also goes to the stages that wait for it.
struct Wire {
    StageId writer = StageId::None;
    StageId reader = StageId::None;
    DataId data = DataId::None;
    bool gone = false;
};

struct Wiring {
    explicit Wiring(const Graph& graph);
    /// Adds the wires that led to or from a stage of `before` which `after` no longer has.
    void addRemoved(const Graph& before, const Graph& after);

    std::vector<Wire> wires;
    std::vector<DataRef> ports;
};

} // namespace stagescope::gui
