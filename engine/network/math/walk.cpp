#include "network/math/walk.h"

#include "core/error.h"

namespace stagescope::math {

Shape broadcastStrides(const Shape& from, const Shape& to) {
    const Shape padded = withRank(from, to.size());
    Shape strides = denseStrides(padded);
    for (std::size_t axis = 0; axis < padded.size(); ++axis) {
        if (padded.size() > to.size() || (padded[axis] != 1 && padded[axis] != to[axis]))
            throw CompileError(msg("shape {0} cannot be broadcast to {1}", toString(from), toString(to)));
        if (padded[axis] == 1)
            strides[axis] = 0;
    }
    return strides;
}

Walk::Walk(const Shape& shape, const Shape& firstStrides, const Shape& secondStrides) {
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        const std::int64_t size = shape[axis];
        const Offsets strides{firstStrides[axis], secondStrides[axis]};
        if (size == 1)
            continue;
        if (!sizes_.empty() && strides_.back() == Offsets{strides[0] * size, strides[1] * size}) {
            sizes_.back() *= size;
            strides_.back() = strides;
        } else {
            sizes_.push_back(size);
            strides_.push_back(strides);
        }
    }
    if (sizes_.empty()) {
        sizes_ = {1};
        strides_ = {{1, 1}};
    }
}

Walk::Offsets Walk::locate(std::int64_t position, Shape& index) const {
    Offsets offsets{};
    for (std::size_t axis = sizes_.size(); axis-- > 0; position /= sizes_[axis]) {
        index[axis] = position % sizes_[axis];
        offsets[0] += index[axis] * strides_[axis][0];
        offsets[1] += index[axis] * strides_[axis][1];
    }
    return offsets;
}

} // namespace stagescope::math
