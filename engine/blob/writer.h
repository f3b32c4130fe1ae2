#pragma once

#include "core/progress.h"
#include "graph/graph.h"

namespace stagescope {

/// The blob, format 6.0, of a graph that has been through all passes. Throws CompileError for any other graph.
std::vector<std::byte> writeBlob(const Graph& graph, const Progress& progress = {});

/// The stages that a blob lists and a device times, in order: all but the special and the injected ones.
std::vector<StageRef> stagesInBlob(const Graph& graph);

} // namespace stagescope
