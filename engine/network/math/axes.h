#pragma once

#include "core/tensor.h"

namespace stagescope::math {

using Axes = std::vector<std::int64_t>;

/// Counts a negative axis from the end. Throws if there is no such axis.
std::size_t axisIndex(std::int64_t axis, std::size_t rank);
/// A flag for each axis of that rank.
std::vector<bool> axisFlags(const Axes& axes, std::size_t rank);
/// first, first + 1, ..., end - 1
Axes axisRange(std::int64_t first, std::int64_t end);

/// The sizes of the axes from `first` up to `end`. Throws if there are no such axes.
Shape subShape(const Shape& shape, std::size_t first, std::size_t end);
Shape subShape(const Shape& shape, std::size_t first);
/// The axes of each shape in turn.
Shape chained(std::initializer_list<Shape> shapes);
/// With leading ones, if it has fewer axes than that.
Shape withRank(const Shape& shape, std::size_t rank);
/// With the axes from `first` to `last` made one.
Shape flattenedShape(const Shape& shape, std::int64_t first, std::int64_t last);
/// In elements.
Shape denseStrides(const Shape& shape);
/// Steps `index` to the next element in row-major order. False after the last.
bool advance(Shape& index, const Shape& shape);

/// A shape seen as three axes: all before one axis, that axis, and all after it.
struct AroundAxis {
    AroundAxis(const Shape& shape, std::int64_t axis);
    /// Of element `index` on one of the outer * inner lines along the axis.
    std::int64_t offset(std::int64_t line, std::int64_t index) const {
        return (line / inner * size + index) * inner + line % inner;
    }

    std::int64_t outer, size, inner;
};

/// Throws unless the shape has that many axes.
void expectRank(const Shape& shape, std::size_t rank);
/// Throws unless the tensor holds that many values. `role` is the tensor's name in the IR's specification.
void expectCount(const Tensor& tensor, std::int64_t count, const char* role);

} // namespace stagescope::math
