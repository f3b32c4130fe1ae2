#include "network/math/reshaping.h"

#include "core/error.h"

#include <algorithm>

namespace stagescope::math {

Shape resolvedPattern(const Shape& input, const Shape& pattern, bool zeroCopies) {
    Shape shape = pattern;
    for (std::size_t axis = 0; axis < shape.size() && zeroCopies; ++axis)
        if (shape[axis] == 0)
            shape[axis] = input[axisIndex(static_cast<std::int64_t>(axis), input.size())];
    if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
        *open = 1;
        *open = elementCount(input) / std::max<std::int64_t>(elementCount(shape), 1);
    }
    if (elementCount(shape) != elementCount(input))
        throw CompileError(msg("a tensor of shape {0} cannot take shape {1}", toString(input), toString(pattern)));
    return shape;
}

Shape squeezedShape(const Shape& input, const Axes& axes) {
    const std::vector<bool> named = axisFlags(input.empty() ? Axes() : axes, input.size());
    Shape shape;
    for (std::size_t axis = 0; axis < input.size(); ++axis)
        if (input[axis] != 1 || !(axes.empty() || named[axis]))
            shape.push_back(input[axis]);
    return shape;
}

} // namespace stagescope::math
