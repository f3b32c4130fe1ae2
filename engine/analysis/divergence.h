#pragma once

#include "analysis/graph_difference.h"
#include "compiler/compilation.h"

// Two timelines side by side: compilations of ours, Intel's dumps or blobs, in any combination.
namespace stagescope {

using Timeline = std::vector<std::shared_ptr<const Snapshot>>;

/// A pass, and each side's snapshot once it is over. A side without that pass has its latest earlier one, or -1.
struct PassPair {
    std::string name;
    int left = -1;
    int right = -1;
    /// Whether both sides have the pass. The two ends count as one pass if both are finished programs.
    bool shared = false;
};

/// Every pass of either side, in order, paired by name.
std::vector<PassPair> pairPasses(const Timeline& left, const Timeline& right);

struct Divergence {
    std::vector<PassPair> passes;
    /// The place in `passes` of the first pass after which the two differ, and how they do there.
    std::optional<int> parting;
    GraphDifference atParting;
    /// The place of the last shared pass, and how the two differ there.
    int end = 0;
    GraphDifference atEnd;
    /// Whole sentences: where they part, the first stage that differs, and what it comes to in the end.
    std::vector<Message> summary;
};

/// Throws InputError if the two share no pass. Like differenceOf(), it may take a second on a large network.
Divergence divergenceOf(const Timeline& left, const Timeline& right, const Progress& progress = {});

} // namespace stagescope
