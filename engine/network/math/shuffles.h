#pragma once

#include "core/tensor.h"

namespace stagescope::math {

/// A rearrangement in three moves: a reshape that splits axes, a transpose, and a reshape that joins them again.
struct Shuffle {
    Shape split;
    Shape order;
    Shape result;

    bool operator==(const Shuffle&) const = default;
};

/// Throws unless the blocks fill the size.
std::int64_t exactQuotient(std::int64_t size, std::int64_t block);

/// Moves blocks of the axes from `first` on into the axis before them: ahead of its own index, or behind it.
Shuffle blocksOut(const Shape& shape, std::int64_t first, const Shape& blocks, bool blocksLead);
/// The opposite of blocksOut().
Shuffle blocksIn(const Shape& shape, std::int64_t first, const Shape& blocks, bool blocksLead);
Shuffle channelShuffle(const Shape& input, std::size_t axis, std::int64_t groups);
/// These move blocks between one axis and the batch.
Shuffle axisToBatch(const Shape& input, std::size_t axis, std::int64_t block);
Shuffle batchToAxis(const Shape& input, std::size_t axis, std::int64_t block);

} // namespace stagescope::math
