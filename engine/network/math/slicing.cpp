#include "core/require_counted.h"
#include "network/math/movement.h"

#include <algorithm>
#include <limits>

namespace stagescope::math {
namespace {

bool isSet(const Shape& mask, std::size_t entry) {
    return entry < mask.size() && mask[entry] != 0;
}

std::vector<Range> wholeRanges(const Shape& shape) {
    std::vector<Range> ranges;
    for (const std::int64_t size : shape)
        ranges.push_back({0, size});
    return ranges;
}

Range rangeOf(const StridedSlice& request, std::size_t entry, std::int64_t size) {
    constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();
    const std::int64_t step = entry < request.strides.size() ? request.strides[entry] : 1;
    const std::int64_t farEnd = step > 0 ? kFar : -kFar;
    const bool hasBegin = entry < request.begin.size() && !isSet(request.beginMask, entry);
    const bool hasEnd = entry < request.end.size() && !isSet(request.endMask, entry);
    if (isSet(request.shrinkAxisMask, entry)) {
        const std::int64_t index = hasBegin ? request.begin[entry] : 0;
        require(index >= -size && index < size, "index {0} is outside an axis of size {1}", index, size);
        return {index < 0 ? index + size : index, 1};
    }
    return Range::clamped(hasBegin ? request.begin[entry] : -farEnd, hasEnd ? request.end[entry] : farEnd, step, size);
}

} // namespace

Range Range::clamped(std::int64_t begin, std::int64_t end, std::int64_t step, std::int64_t size) {
    require(step != 0, "a slice cannot have a step of 0");
    step = std::clamp(step, -kMaxTensorBytes, kMaxTensorBytes);
    const std::int64_t lowest = step > 0 ? 0 : -1;
    const auto place = [&](std::int64_t index) {
        return std::clamp(index < 0 ? index + size : index, lowest, lowest + size);
    };
    const std::int64_t distance = step > 0 ? place(end) - place(begin) : place(begin) - place(end);
    return {place(begin), distance > 0 ? (distance - 1) / std::abs(step) + 1 : 0, step};
}

Tensor slice(const Tensor& input, const std::vector<Range>& ranges) {
    expectRank(input.shape(), ranges.size());
    Shape shape;
    Shape strides = denseStrides(input.shape());
    std::int64_t first = 0;
    for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
        const auto [start, count, step] = ranges[axis];
        const std::int64_t size = input.shape()[axis];
        const auto inside = [size](std::int64_t index) { return index >= 0 && index < size; };
        requireCounted(count == 0 || (inside(start) && inside(count - 1) && inside(start + (count - 1) * step)),
                       "{0} value from index {1} does not lie in an axis of size {2}",
                       "{0} values from index {1} do not lie in an axis of size {2}", count, start, size);
        shape.push_back(count);
        first += start * strides[axis];
        strides[axis] *= count > 1 ? step : 1;
    }
    return strided(input, shape, strides, first);
}

Tensor sliceAxis(const Tensor& input, std::int64_t axis, const Range& range) {
    std::vector<Range> ranges = wholeRanges(input.shape());
    ranges[axisIndex(axis, ranges.size())] = range;
    return slice(input, ranges);
}

SlicePlan planSlice(const Shape& input, const StridedSlice& request) {
    const std::size_t entries = std::max(request.begin.size(), request.end.size());
    std::size_t namedAxes = 0;
    std::size_t ellipses = 0;
    for (std::size_t entry = 0; entry < entries; ++entry) {
        if (isSet(request.ellipsisMask, entry))
            ++ellipses;
        else if (!isSet(request.newAxisMask, entry))
            ++namedAxes;
    }
    require(ellipses <= 1, "a slice can have only one ellipsis");
    requireCounted(namedAxes <= input.size(), "the slice names {0} axis, but the input has {1}",
                   "the slice names {0} axes, but the input has {1}", namedAxes, input.size());

    SlicePlan plan{wholeRanges(input), {}};
    std::size_t axis = 0;
    for (std::size_t entry = 0; entry < entries; ++entry) {
        if (isSet(request.ellipsisMask, entry)) {
            for (std::size_t skipped = namedAxes; skipped < input.size(); ++skipped)
                plan.shape.push_back(input[axis++]);
        } else if (isSet(request.newAxisMask, entry)) {
            plan.shape.push_back(1);
        } else {
            plan.ranges[axis] = rangeOf(request, entry, input[axis]);
            if (!isSet(request.shrinkAxisMask, entry))
                plan.shape.push_back(plan.ranges[axis].count);
            ++axis;
        }
    }
    plan.shape = chained({plan.shape, subShape(input, axis)});
    return plan;
}

} // namespace stagescope::math
