#include "blob/records.h"

#include <algorithm>

namespace stagescope::blob {
namespace {

/// The buffer's extent if steps that are multiples of `period` count as no steps at all.
std::int64_t extentWithin(const Buffer& buffer, int period) {
    std::int64_t extent = buffer.desc.elementSize();
    for (int position = 0; position < buffer.desc.rank(); ++position) {
        const Dim dim = buffer.desc.order.at(position);
        if (period == 0 || buffer.strides[dim] % period != 0)
            extent += std::int64_t{buffer.desc.dim(dim) - 1} * buffer.strides[dim];
    }
    return extent;
}

} // namespace

bool Buffer::isWritable() const {
    return placement.location == Location::Output || placement.location == Location::BSS ||
           placement.location == Location::CMX;
}

std::int64_t Buffer::extent() const {
    return extentWithin(*this, 0);
}

bool Buffer::overlaps(const Buffer& other) const {
    const std::int64_t distance = std::int64_t{other.placement.offset} - placement.offset;
    if (placement.location != other.placement.location || port != other.port || distance >= extent() ||
        -distance >= other.extent())
        return false;
    // Two regions of a tensor are apart if they use different parts of every row, or of every plane.
    return std::ranges::none_of(desc.order.dims(), [&](Dim dim) {
        const int period = strides[dim];
        if (period == 0)
            return false;
        const std::int64_t shift = (distance % period + period) % period;
        return shift >= extentWithin(*this, period) && shift + extentWithin(other, period) <= period;
    });
}

} // namespace stagescope::blob
