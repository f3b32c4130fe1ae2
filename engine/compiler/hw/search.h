#pragma once

#include "compiler/hw/tiling.h"

// What the searches for convolutions and for poolings share.
namespace stagescope::hw {

/// One way to cut an axis.
struct Cut {
    int parts = 1;
    /// The nominal size of a tile's input.
    int share = 0;
    Spans spans;
};

/// Of two candidates that cost the same, the one with fewer parts is better; after that, the earlier.
struct Score {
    std::int64_t cost = 0;
    int parts = 0;
    auto operator<=>(const Score&) const = default;
};

/// The elements that must be copied because a tile's rows do not start at an aligned address.
inline std::int64_t alignmentCost(const Span& column, const Span& row, int inputPlanes, int outputPlanes) {
    std::int64_t cost = 0;
    if (column.inputStart % kRowAlignment != 0)
        cost += std::int64_t{column.inputSize} * row.inputSize * inputPlanes;
    if (column.outputStart % kRowAlignment != 0)
        cost += std::int64_t{column.computed()} * row.computed() * outputPlanes;
    return cost;
}

/// Whether an even window meets a tile of odd size, which does not work on the engine.
bool hasOddTile(const PoolProblem& problem, const Tiling& tiling);

/// Remembers what the first and the last candidate that failed broke.
class Refusals {
public:
    /// True if there is a breach.
    bool record(const std::optional<Breach>& breach) {
        if (breach) {
            first_ = first_.value_or(*breach);
            last_ = *breach;
        }
        return breach.has_value();
    }

    /// The first candidate is the whole tensor, so this is why it was cut.
    Message whyCut() const { return first_ ? explain(*first_) : msg("the parts are estimated to be faster"); }
    Message whyNone() const { return msg("no tiles fit the hardware engine: in the smallest, {0}", explain(last_)); }

private:
    std::optional<Breach> first_;
    Breach last_;
};

} // namespace stagescope::hw
