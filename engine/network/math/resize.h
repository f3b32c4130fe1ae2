#pragma once

#include "core/tensor.h"

namespace stagescope::math {

struct Resize {
    /// Triangle is the IR's "linear", which can antialias; Linear is its "linear_onnx", and the legacy Interp.
    /// SmoothCubic is Pillow's: it antialiases, and leaves out what lies beyond the border.
    enum class Mode { Nearest, Linear, Triangle, Cubic, SmoothCubic };
    /// Where a result's index lies in the input.
    enum class Coordinates { HalfPixel, PytorchHalfPixel, Asymmetric, TfHalfPixelForNearest, AlignCorners };
    enum class Rounding { PreferFloor, PreferCeil, Floor, Ceil, Simple };

    Mode mode = Mode::Nearest;
    Coordinates coordinates = Coordinates::HalfPixel;
    Rounding rounding = Rounding::PreferFloor;
    bool antialias = false;
    float cubicCoefficient = -0.75F;
    /// One for every axis. If empty, the ratios of the sizes.
    std::vector<float> scales;
};

/// `shape` is that of the whole result.
Tensor resize(const Tensor& input, const Shape& shape, const Resize& options);

} // namespace stagescope::math
