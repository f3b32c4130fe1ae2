#pragma once

#include "core/tensor.h"

// The formulas in this folder are shared by layer kernels and stage kernels. They take dense tensors of any precision,
// in the IR's axis order, and throw CompileError if shapes do not fit. An axis may be negative, counting from the end.
// Functions that compute return FP32 unless they say otherwise; those that only move values keep the precision.
// A result may share its values with an input.
namespace stagescope::math {

/// A sliding window over one to three spatial axes. Lists go outermost first (D, H, W).
/// An empty list means strides and dilations of 1, and no padding.
struct Window {
    Shape kernel;
    Shape strides;
    Shape dilations;
    Shape padsBegin;
    Shape padsEnd;
    /// If given, it decides the size of the result: what the window meets beyond the input is padding.
    Shape outputSize;

    /// With every list but outputSize filled in. Throws if a list has the wrong length or an impossible value.
    Window completed(std::size_t axes) const;
    /// Shares out the padding of one axis of a completed window. An odd one out goes to the end, or else the start.
    void sharePadding(std::size_t axis, std::int64_t total, bool moreAtTheEnd);
    /// How far the dilated kernel of a completed window reaches.
    std::int64_t extent(std::size_t axis) const { return (kernel[axis] - 1) * dilations[axis] + 1; }
};

/// The spatial size of a convolution's or a pooling's result, for an input of shape N, C, spatial axes.
Shape windowPositions(const Shape& input, const Window& window, bool roundUp = false);
/// The same for a deconvolution, with `extra` more along each axis.
Shape windowCoverage(const Shape& input, const Window& window, const Shape& extra = {});
/// The completed window, with all that its last position reaches into as padding.
Window withOverhangPadded(const Shape& input, Window window);

} // namespace stagescope::math
