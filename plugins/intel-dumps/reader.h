#pragma once

#include "compiler/compilation.h"

#include <filesystem>

// Intel's compiler writes its graph as a DOT file after each pass. These functions give such files as snapshots.
// They throw InputError, naming the file and the cause, and may be called from any thread.
namespace stagescope::dumps {

/// The name of the pass for the one file that has none in its name, which shows the graph as compiling left it.
constexpr const char* kFinalPass = "final";

struct DumpText {
    /// The file's name, which ends in the number and the name of the pass.
    std::string name;
    std::string_view text;
};

/// One snapshot for each of the texts, which are in the order of the passes, up to the first with an invalid graph.
std::vector<std::shared_ptr<const Snapshot>> readDumps(std::span<const DumpText> texts);

/// One file, or all those of a folder that holds one compilation.
std::vector<std::shared_ptr<const Snapshot>> readDumps(const std::filesystem::path& path);

} // namespace stagescope::dumps
