#pragma once

#include "core/tensor.h"

namespace stagescope::math {

struct Resize {
    /// Triangle is the IR's "linear", which can antialias; Linear is its "linear_onnx", and the legacy Interp.
    /// SmoothCubic is Pillow's: it antialiases, and leaves out what lies beyond the border.
    /// Area is the mean of the part of the input that a value covers, whatever the coordinates.
    enum class Mode { Nearest, Linear, Triangle, Cubic, SmoothCubic, Area };
    /// Where a result's index lies in the input.
    enum class Coordinates {
        HalfPixel,
        PytorchHalfPixel,
        Asymmetric,
        TfHalfPixelForNearest,
        AlignCorners,
        HalfPixelSymmetric,
        Crop
    };
    enum class Rounding { PreferFloor, PreferCeil, Floor, Ceil, Simple };

    Mode mode = Mode::Nearest;
    Coordinates coordinates = Coordinates::HalfPixel;
    Rounding rounding = Rounding::PreferFloor;
    bool antialias = false;
    float cubicCoefficient = -0.75F;
    /// One for every axis. If empty, the ratios of the sizes.
    std::vector<float> scales;
    /// For Linear and Cubic: whether they smooth as they shrink, and whether the border is left out or repeated.
    bool widensFilter = false, excludesOutside = false;
    /// For Coordinates::Crop: the part of every axis that is taken, as fractions, and the value beyond the input.
    std::vector<float> cropBegin, cropEnd;
    float outsideValue = 0;

    /// Whether resizing that axis does anything.
    bool changes(std::size_t axis, std::int64_t from, std::int64_t to) const;
    /// The options that treat the first axis of another tensor as these treat that axis.
    Resize along(std::size_t axis) const;
};

/// `shape` is that of the whole result.
Tensor resize(const Tensor& input, const Shape& shape, const Resize& options);

} // namespace stagescope::math
