#pragma once

#include "graph/changes.h"
#include "graph/graph.h"

namespace stagescope::gui {

/// How much a change matters to someone who reads a difference, the most first.
enum class Significance {
    /// A stage was added or removed.
    Structure,
    /// What a stage does or gets, or a tensor's sizes, order, strides or memory.
    Values,
    /// A tensor was added or removed, a port leads elsewhere, or a name is another.
    Wiring,
    Address,
    /// Only what passes note for each other.
    Nothing,
};

/// Of a stage or tensor that at least one of the two graphs has.
Significance significanceOf(StageId stage, const Graph& before, const Graph& after);
Significance significanceOf(DataId data, const Graph& before, const Graph& after);
/// Whether a change of this tensor is more than one of its address.
bool isWorthShowing(const Change<DataId>& change, const Graph& before, const Graph& after);

} // namespace stagescope::gui
