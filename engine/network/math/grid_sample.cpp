#include "network/math/grid_sample.h"

#include "core/error.h"
#include "network/math/axes.h"
#include "network/math/floats.h"
#include "network/math/movement.h"
#include "network/math/parallel.h"

#include <algorithm>
#include <cmath>

namespace stagescope::math {
namespace {

using Mode = Sampling::Mode;
using Padding = Sampling::Padding;

/// Between two mirrors.
double reflected(double x, double low, double high) {
    return high > low ? low + std::abs(std::remainder(x - low, 2 * (high - low))) : low;
}

/// In pixels. What lies far outside, or is no number, is brought to where all its neighbours are still outside.
double positionOf(double coordinate, double size, const Sampling& sampling) {
    constexpr double kMargin = 4;
    if (sampling.padding == Padding::Reflection && std::abs(coordinate) > 1)
        coordinate = reflected(coordinate, -1, 1);
    const double position = (coordinate * (sampling.alignCorners ? size - 1 : size) + size - 1) / 2;
    return position > -kMargin ? std::min(position, size + kMargin) : -kMargin;
}

double weightAt(double d, Mode mode) {
    constexpr double a = Sampling::kCubicCoefficient;
    if (mode != Mode::Cubic)
        return mode == Mode::Linear ? 1 - d : 1;
    return d <= 1 ? ((a + 2) * d - (a + 3)) * d * d + 1 : a * (((d - 5) * d + 8) * d - 4);
}

} // namespace

std::vector<GridTap> gridTaps(const Tensor& coordinates, std::int64_t size, const Sampling& sampling) {
    const Floats given(coordinates);
    const double last = static_cast<double>(size - 1), rim = sampling.alignCorners ? 0 : 0.5;
    std::vector<GridTap> taps;
    for (int step = sampling.mode == Mode::Cubic ? -1 : 0; std::ssize(taps) < sampling.tapCount(); ++step) {
        GridTap& tap = taps.emplace_back(
            GridTap{Tensor::uninitialized(Precision::I64, coordinates.shape()), newFloats(coordinates.shape())});
        const auto indices = tap.indices.values<std::int64_t>();
        float* weights = floatsOf(tap.weights);
        for (std::int64_t point = 0; point < given.size(); ++point) {
            const double position = positionOf(given[point], last + 1, sampling);
            const double wanted =
                sampling.mode == Mode::Nearest ? position - std::remainder(position, 1.0) : std::floor(position) + step;
            const double used = std::clamp(
                sampling.padding == Padding::Reflection ? reflected(wanted, -rim, last + rim) : wanted, 0.0, last);
            const bool isZero = sampling.padding == Padding::Zeros && used != wanted;
            indices[point] = static_cast<std::int64_t>(used);
            weights[point] = isZero ? 0 : static_cast<float>(weightAt(std::abs(position - wanted), sampling.mode));
        }
    }
    return taps;
}

Shape gridSampleShape(const Shape& image, const Shape& grid) {
    require(image.size() >= 3 && image.size() <= 5 && grid.size() == image.size() && grid[0] == image[0] &&
                grid.back() == std::ssize(image) - 2 && elementCount(subShape(image, 2)) > 0,
            "a grid of shape {0} does not fit an image of shape {1}", toString(grid), toString(image));
    return chained({subShape(image, 0, 2), subShape(grid, 1, grid.size() - 1)});
}

Tensor gridSample(const Tensor& image, const Tensor& grid, const Sampling& sampling) {
    Tensor result(Precision::FP32, gridSampleShape(image.shape(), grid.shape()));
    const Shape sizes = subShape(image.shape(), 2), strides = denseStrides(sizes);
    const std::int64_t axes = std::ssize(sizes), channels = image.shape()[1], pixels = elementCount(sizes);
    const std::int64_t points = elementCount(subShape(result.shape(), 2));
    std::vector<std::vector<GridTap>> taps;
    for (std::int64_t axis = 0; axis < axes; ++axis)
        taps.push_back(gridTaps(sliceAxis(grid, grid.rank() - 1, {axes - 1 - axis, 1}), sizes[axis], sampling));

    const Floats values(image);
    float* sums = floatsOf(result);
    Shape corner(axes, 0);
    do {
        Shape places(image.shape()[0] * points, 0);
        std::vector<float> weights(places.size(), 1);
        for (std::int64_t axis = 0; axis < axes; ++axis) {
            const GridTap& tap = taps[axis][corner[axis]];
            std::ranges::transform(places, tap.indices.values<std::int64_t>(), places.begin(),
                                   [&](std::int64_t place, std::int64_t own) { return place + own * strides[axis]; });
            std::ranges::transform(weights, tap.weights.values<float>(), weights.begin(), std::multiplies());
        }
        parallelFor(image.shape()[0] * channels, points, [&](std::int64_t begin, std::int64_t end) {
            for (std::int64_t plane = begin; plane < end; ++plane)
                for (std::int64_t point = 0, own = plane / channels * points; point < points; ++point, ++own)
                    if (weights[own] != 0)
                        sums[plane * points + point] += weights[own] * values[plane * pixels + places[own]];
        });
    } while (advance(corner, Shape(axes, sampling.tapCount())));
    return result;
}

} // namespace stagescope::math
