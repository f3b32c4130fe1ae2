#pragma once

#include "exec/byte_ranges.h"
#include "exec/memory.h"

namespace stagescope {

/// Keeps the arenas of one inference from taking more of the computer's memory than their fullest moment needs.
///
/// Bytes are dead if no stage reads them before one writes them again. That is told from the addresses alone, and not
/// from which data they belong to, so a stage that reads another's leftovers still finds them.
class DeadPages {
public:
    /// Whether the graph's arenas are large, and each of its stages runs once and at fixed sizes.
    static bool matterIn(const Graph& graph);

    DeadPages(const Graph& graph, Memory& arenas);

    /// What goes before the stage at that place in the order; one past the last, before the outputs are read.
    const std::vector<ByteRanges::Range>& dueBefore(int index) const { return due_.at(index); }
    /// Hands the whole pages among those back to the system.
    void releaseBefore(int index) const;

private:
    std::vector<std::vector<ByteRanges::Range>> due_;
};

} // namespace stagescope
