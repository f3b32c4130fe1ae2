#include "network/math/window.h"

#include "core/arithmetic.h"
#include "core/require_counted.h"
#include "network/math/axes.h"

namespace stagescope::math {
namespace {

/// Keeps every product of two sizes far from overflow.
constexpr std::int64_t kLargestSetting = 1 << 24;

void complete(Shape& list, std::size_t axes, std::int64_t fallback, std::int64_t lowest, const char* name) {
    if (list.empty())
        list.assign(axes, fallback);
    requireCounted(list.size() == axes, "{1} has {0} value, but the input has {2} spatial axes",
                   "{1} has {0} values, but the input has {2} spatial axes", list.size(), name, axes);
    for (const std::int64_t value : list)
        require(value >= lowest && value <= kLargestSetting, "{0} cannot be {1}", name, value);
}

Shape spatialSize(const Shape& input) {
    if (input.size() < 3 || input.size() > 5)
        throw CompileError(
            msg("the input has shape {0}, but needs a batch, channels and 1 to 3 spatial axes", toString(input)));
    return subShape(input, 2);
}

} // namespace

Window Window::completed(std::size_t axes) const {
    Window window = *this;
    complete(window.kernel, axes, 0, 1, "kernel");
    complete(window.strides, axes, 1, 1, "strides");
    complete(window.dilations, axes, 1, 1, "dilations");
    complete(window.padsBegin, axes, 0, -kLargestSetting, "pads_begin");
    complete(window.padsEnd, axes, 0, -kLargestSetting, "pads_end");
    if (!outputSize.empty())
        complete(window.outputSize, axes, 0, 0, "output_shape");
    return window;
}

void Window::sharePadding(std::size_t axis, std::int64_t total, bool moreAtTheEnd) {
    total = std::max<std::int64_t>(total, 0);
    padsBegin[axis] = moreAtTheEnd ? total / 2 : total - total / 2;
    padsEnd[axis] = total - padsBegin[axis];
}

Shape windowPositions(const Shape& input, const Window& partial, bool roundUp) {
    Shape size = spatialSize(input);
    const Window window = partial.completed(size.size());
    if (!window.outputSize.empty())
        return window.outputSize;
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        const std::int64_t padded = size[axis] + window.padsBegin[axis] + window.padsEnd[axis];
        const std::int64_t room = padded - window.extent(axis);
        require(room >= 0, "a kernel that spans {0} does not fit an input of {1}, padding included",
                window.extent(axis), padded);
        size[axis] = 1 + (roundUp ? divideUp(room, window.strides[axis]) : room / window.strides[axis]);
    }
    return size;
}

Shape windowCoverage(const Shape& input, const Window& partial, const Shape& extra) {
    Shape size = spatialSize(input);
    const Window window = partial.completed(size.size());
    if (!window.outputSize.empty())
        return window.outputSize;
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        size[axis] = (size[axis] - 1) * window.strides[axis] + window.extent(axis) - window.padsBegin[axis] -
                     window.padsEnd[axis] + (axis < extra.size() ? elementCount({extra[axis]}) : 0);
        require(size[axis] > 0, "the padding leaves nothing of the output");
    }
    return size;
}

Window withOverhangPadded(const Shape& input, Window window) {
    const Shape size = spatialSize(input), positions = windowPositions(input, window);
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        const std::int64_t reach = (positions[axis] - 1) * window.strides[axis] + window.extent(axis);
        window.padsEnd[axis] = std::max(window.padsEnd[axis], reach - window.padsBegin[axis] - size[axis]);
    }
    return window;
}

} // namespace stagescope::math
