#pragma once

#include "core/tensor.h"

namespace stagescope::math {

/// How GridSample reads an image at coordinates that go from -1 to 1 along each axis.
struct Sampling {
    enum class Mode { Linear, Cubic, Nearest };
    enum class Padding { Zeros, Border, Reflection };
    static constexpr double kCubicCoefficient = -0.75;

    /// How many neighbours along one axis make a sample.
    int tapCount() const { return mode == Mode::Nearest ? 1 : mode == Mode::Linear ? 2 : 4; }

    Mode mode = Mode::Linear;
    Padding padding = Padding::Zeros;
    /// Whether -1 and 1 are the centres of the outer pixels, and not their edges.
    bool alignCorners = false;
};

/// One neighbour along one axis, for each coordinate. Every index lies inside the axis.
struct GridTap {
    Tensor indices, weights;
};
std::vector<GridTap> gridTaps(const Tensor& coordinates, std::int64_t size, const Sampling& sampling);

/// `image` is N, C and one to three spatial axes. `grid` is N, the result's spatial axes, and the coordinates, of which
/// the first is along the image's last axis.
Shape gridSampleShape(const Shape& image, const Shape& grid);
Tensor gridSample(const Tensor& image, const Tensor& grid, const Sampling& sampling);

} // namespace stagescope::math
