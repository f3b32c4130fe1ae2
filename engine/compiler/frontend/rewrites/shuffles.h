#pragma once

#include "core/tensor.h"

namespace stagescope::rewrites {

/// A rearrangement in three moves: a reshape that splits axes, a transpose, and a reshape that joins them again.
struct Shuffle {
    Shape split;
    Shape order;
    Shape result;

    bool operator==(const Shuffle&) const = default;
};

Shuffle depthToSpace(const Shape& input, std::int64_t block, bool blocksFirst);
Shuffle spaceToDepth(const Shape& input, std::int64_t block, bool blocksFirst);
Shuffle channelShuffle(const Shape& input, std::size_t axis, std::int64_t groups);
/// These move blocks between one axis and the batch.
Shuffle axisToBatch(const Shape& input, std::size_t axis, std::int64_t block);
Shuffle batchToAxis(const Shape& input, std::size_t axis, std::int64_t block);

} // namespace stagescope::rewrites
