#pragma once

#include "compiler/compilation.h"

#include <filesystem>

// Text in the format of Intel's DOT dumps. Of a stage's attributes, only offsets are written.
namespace stagescope::test {

/// Each graph starts its addresses afresh, so one address stands for different things in different passes.
std::string dumpOf(const Graph& graph);

/// A file for each snapshot from `initial` on, and the final one, named as Intel's compiler names them.
void writeDumps(const std::vector<std::shared_ptr<const Snapshot>>& snapshots, const std::filesystem::path& folder);

} // namespace stagescope::test
