#pragma once

#include "network/math/axes.h"

#include <array>

namespace stagescope::math {

/// The strides with which a tensor of shape `from` is read as one of shape `to`. Throws if NumPy would.
Shape broadcastStrides(const Shape& from, const Shape& to);

/// Goes through a dense tensor in runs as long as possible, following one or two strided tensors beside it.
class Walk {
public:
    using Offsets = std::array<std::int64_t, 2>;

    Walk(const Shape& shape, const Shape& firstStrides, const Shape& secondStrides);
    Walk(const Shape& shape, const Shape& strides) : Walk(shape, strides, strides) {}

    /// The strides within a run.
    const Offsets& steps() const { return strides_.back(); }

    /// Whether the first strided tensor is laid out like the dense one.
    bool isDense() const { return sizes_.size() == 1 && steps()[0] == 1; }

    /// Calls `visit(position, offsets, length)` for the runs that cover the dense positions begin..end.
    template <typename Visit>
    void runs(std::int64_t begin, std::int64_t end, Visit visit) const {
        if (begin >= end)
            return;
        Shape index(sizes_.size());
        Offsets offsets = locate(begin, index);
        while (begin < end) {
            const std::int64_t length = std::min(sizes_.back() - index.back(), end - begin);
            visit(begin, offsets, length);
            begin += length;
            nextRun(index, offsets);
        }
    }

private:
    Offsets locate(std::int64_t position, Shape& index) const;

    void nextRun(Shape& index, Offsets& offsets) const {
        for (std::size_t axis = sizes_.size(); axis-- > 0;) {
            const bool wraps = axis + 1 == sizes_.size() || index[axis] + 1 == sizes_[axis];
            const std::int64_t change = wraps ? -index[axis] : 1;
            index[axis] += change;
            offsets[0] += change * strides_[axis][0];
            offsets[1] += change * strides_[axis][1];
            if (!wraps)
                return;
        }
    }

    Shape sizes_;
    std::vector<Offsets> strides_;
};

} // namespace stagescope::math
