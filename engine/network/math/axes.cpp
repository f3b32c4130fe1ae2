#include "network/math/axes.h"

#include "core/require_counted.h"

#include <numeric>

namespace stagescope::math {

std::size_t axisIndex(std::int64_t axis, std::size_t rank) {
    const auto count = static_cast<std::int64_t>(rank);
    require(axis >= -count && axis < count, "there is no axis {0} in a tensor of rank {1}", axis, rank);
    return axis < 0 ? axis + count : axis;
}

std::vector<bool> axisFlags(const Axes& axes, std::size_t rank) {
    std::vector<bool> flags(rank);
    for (const std::int64_t axis : axes)
        flags[axisIndex(axis, rank)] = true;
    return flags;
}

Axes axisRange(std::int64_t first, std::int64_t end) {
    Axes axes(std::max<std::int64_t>(end - first, 0));
    std::iota(axes.begin(), axes.end(), first);
    return axes;
}

Shape subShape(const Shape& shape, std::size_t first, std::size_t end) {
    if (first > end || end > shape.size())
        throw CompileError(msg("a tensor of shape {0} has too few axes", toString(shape)));
    return {shape.begin() + first, shape.begin() + end};
}

Shape subShape(const Shape& shape, std::size_t first) {
    return subShape(shape, first, shape.size());
}

Shape chained(std::initializer_list<Shape> shapes) {
    Shape all;
    for (const Shape& shape : shapes)
        all.insert(all.end(), shape.begin(), shape.end());
    return all;
}

Shape withRank(const Shape& shape, std::size_t rank) {
    return shape.size() >= rank ? shape : chained({Shape(rank - shape.size(), 1), shape});
}

Shape flattenedShape(const Shape& shape, std::int64_t first, std::int64_t last) {
    const std::size_t begin = axisIndex(first, shape.size());
    const std::size_t end = axisIndex(last, shape.size()) + 1;
    return chained({subShape(shape, 0, begin), {elementCount(subShape(shape, begin, end))}, subShape(shape, end)});
}

Shape denseStrides(const Shape& shape) {
    Shape strides(shape.size());
    std::exclusive_scan(shape.rbegin(), shape.rend(), strides.rbegin(), std::int64_t{1}, std::multiplies());
    return strides;
}

bool advance(Shape& index, const Shape& shape) {
    for (std::size_t axis = shape.size(); axis-- > 0;) {
        if (++index[axis] < shape[axis])
            return true;
        index[axis] = 0;
    }
    return false;
}

AroundAxis::AroundAxis(const Shape& shape, std::int64_t axis) {
    const std::size_t index = axisIndex(axis, shape.size());
    outer = elementCount(subShape(shape, 0, index));
    size = shape[index];
    inner = elementCount(subShape(shape, index + 1));
}

void expectRank(const Shape& shape, std::size_t rank) {
    if (shape.size() != rank)
        throw CompileError(counted("a tensor of shape {1} should have {0} axis",
                                   "a tensor of shape {1} should have {0} axes", rank, toString(shape)));
}

void expectCount(const Tensor& tensor, std::int64_t count, const char* role) {
    requireCounted(static_cast<std::int64_t>(tensor.size()) == count, "{1} should hold {0} value, not {2}",
                   "{1} should hold {0} values, not {2}", count, role, tensor.size());
}

} // namespace stagescope::math
