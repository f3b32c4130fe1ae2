#pragma once

#include "compiler/compilation.h"
#include "intel-dumps/dump.h"

namespace stagescope::dumps {

/// A dump, and the ids that its stages and tensors have in a graph. A tensor that no stage uses has none.
struct IdentifiedDump {
    Dump dump;
    std::vector<StageId> stages;
    std::vector<DataId> tensors;
};

/// Edits `graph`, which shows `state`, into what `next` says, and updates `state`. A stage or a tensor keeps its id
/// while it keeps its name and its type; the addresses only tell apart those that are called alike.
/// Throws an Error if the dump's edges make no graph.
Snapshot snapshotAfter(const std::string& pass, const Graph& graph, IdentifiedDump& state, Dump next);

} // namespace stagescope::dumps
