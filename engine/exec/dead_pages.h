#pragma once

#include "exec/memory.h"
#include "stages/slabs.h"

namespace stagescope {

struct Paging {
    /// The system's, unless a test wants smaller ones.
    std::size_t pageBytes = systemPageBytes();
    std::int64_t slabElements = 1 << 19;
    /// While the arenas take no more, nothing is released.
    std::size_t harmlessBytes = 76 << 20;
    /// Takes whole pages, whose bytes no longer matter.
    std::function<void(std::span<std::byte> pages)> release = handBackPages;

    static std::size_t systemPageBytes();
    /// The whole pages among them, which then hold zeros.
    static void handBackPages(std::span<std::byte> bytes);
};

/// Keeps the arenas of one inference from taking more of the computer's memory than their fullest moment needs. A large
/// stage runs in slabs, so that its input can go while its output grows.
///
/// Bytes are dead if no stage reads them before one writes them again. That is told from the addresses alone, and not
/// from which data they belong to, so a stage that reads another's leftovers still finds them.
class DeadPages {
public:
    /// Whether the graph is allocated, and each of its stages runs once and at fixed sizes.
    static bool canFollow(const Graph& graph);
    /// Whether its arenas are also large.
    static bool matterIn(const Graph& graph);

    /// Nothing has been written to the arenas yet.
    DeadPages(const Graph& graph, Arenas& arenas, const Paging& paging);

    /// For the stage at that place in the order.
    const stages::Slabs& slabsOf(int index) const { return stages_.at(index).slabs; }
    /// One past the last stage is the reading of the outputs.
    void releaseBefore(int index, int slab = 0) const;

private:
    struct Due {
        std::vector<std::span<std::byte>> pages;
        /// Whether the copies that slabs have left with the C library would now raise the peak.
        bool freedBlocks = false;
    };
    struct Stage {
        stages::Slabs slabs;
        /// For each slab.
        std::vector<Due> due;
    };

    std::vector<Stage> stages_;
    decltype(Paging::release) release_;
};

/// Hands back what the C library keeps of freed blocks.
void handBackFreedBlocks();

} // namespace stagescope
