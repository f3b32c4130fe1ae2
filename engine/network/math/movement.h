#pragma once

#include "network/math/axes.h"

namespace stagescope::math {

/// Element `i` of the result is element `first + dot(i, strides)` of the input. Throws if one would be outside.
Tensor strided(const Tensor& input, const Shape& shape, const Shape& strides, std::int64_t first = 0);

/// Axis `i` of the result is axis `order[i]` of the input.
Tensor transpose(const Tensor& input, const Axes& order);
Shape transposedShape(const Shape& input, const Axes& order);
/// By NumPy's rule.
Tensor broadcast(const Tensor& input, const Shape& shape);
/// The shorter of the shape and `repeats` gets leading ones.
Tensor tile(const Tensor& input, const Shape& repeats);
Shape tiledShape(const Shape& input, const Shape& repeats);

/// The result has the first part's precision.
Tensor concat(const std::vector<Tensor>& parts, std::int64_t axis);
Shape concatShape(const std::vector<Shape>& parts, std::int64_t axis);

/// The indices start, start + step, ... of one axis.
struct Range {
    std::int64_t start = 0, count = 0, step = 1;

    /// Python's begin:end:step on an axis of that size.
    static Range clamped(std::int64_t begin, std::int64_t end, std::int64_t step, std::int64_t size);
};

/// Takes a range for every axis.
Tensor slice(const Tensor& input, const std::vector<Range>& ranges);
Tensor sliceAxis(const Tensor& input, std::int64_t axis, const Range& range);

/// StridedSlice as the IR gives it. A 1 in beginMask or endMask says to ignore that bound; masks may be short.
struct StridedSlice {
    Shape begin, end, strides;
    Shape beginMask, endMask, newAxisMask, shrinkAxisMask, ellipsisMask;
};

struct SlicePlan {
    /// One for every axis of the input.
    std::vector<Range> ranges;
    /// Of the result, with new axes and without shrunk ones.
    Shape shape;
};

SlicePlan planSlice(const Shape& input, const StridedSlice& request);

enum class PadMode { Constant, Edge, Reflect, Symmetric };

/// A negative amount crops.
Tensor pad(const Tensor& input, const Shape& before, const Shape& after, PadMode mode = PadMode::Constant,
           float value = 0);
Shape paddedShape(const Shape& input, const Shape& before, const Shape& after);

} // namespace stagescope::math
