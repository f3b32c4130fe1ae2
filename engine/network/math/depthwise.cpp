#include "network/math/depthwise.h"

#include "core/arithmetic.h"
#include "network/math/axes.h"
#include "network/math/floats.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace stagescope::math {
namespace {

using Lanes = float __attribute__((vector_size(32)));
constexpr std::int64_t kLanes = sizeof(Lanes) / sizeof(float);
/// Enough independent sums to hide the time that an addition takes.
constexpr std::int64_t kVectors = 4;
constexpr std::int64_t kBlock = kLanes * kVectors;

STAGESCOPE_WIDE_VECTORS void accumulate(const float* planes, std::span<const std::int64_t> offsets,
                                        const float* weights, float bias, std::span<float> sums) {
    for (std::size_t start = 0; start < sums.size(); start += kBlock) {
        const Lanes initial = Lanes{} + bias;
        Lanes totals[kVectors] = {initial, initial, initial, initial};
        for (std::size_t tap = 0; tap < offsets.size(); ++tap) {
#pragma GCC unroll 4
            for (std::int64_t vector = 0; vector < kVectors; ++vector) {
                Lanes values;
                std::memcpy(&values, planes + offsets[tap] + start + vector * kLanes, sizeof values);
                totals[vector] += weights[tap] * values;
            }
        }
#pragma GCC unroll 4
        for (std::int64_t vector = 0; vector < kVectors; ++vector)
            std::memcpy(&sums[start + vector * kLanes], &totals[vector], sizeof(Lanes));
    }
}

} // namespace

struct ChannelFilter::Layout {
    Layout(const Shape& outputSize, const Window& partial) : window(partial.completed(outputSize.size())) {
        for (std::size_t axis = 0; axis < outputSize.size(); ++axis) {
            remainders.push_back(std::min(window.strides[axis], window.extent(axis)));
            plane.push_back(outputSize[axis] + (window.extent(axis) - 1) / window.strides[axis]);
        }
    }

    std::vector<std::int64_t> tapOffsets() const {
        const Shape strides = denseStrides(chained({remainders, plane}));
        std::vector<std::int64_t> offsets;
        Shape tap(plane.size());
        do {
            std::int64_t& offset = offsets.emplace_back(0);
            for (std::size_t axis = 0; axis < tap.size(); ++axis) {
                const std::int64_t reach = tap[axis] * window.dilations[axis];
                offset += reach % window.strides[axis] * strides[axis] +
                          reach / window.strides[axis] * strides[tap.size() + axis];
            }
        } while (advance(tap, window.kernel));
        return offsets;
    }

    Window window;
    Shape remainders, plane;
};

bool ChannelFilter::suits(const Shape& size, const Shape& outputSize, const Window& window) {
    constexpr double kMostGrowth = 64, kAlwaysAffordable = 1 << 16;
    const Layout layout(outputSize, window);
    const Shape padded = chained({layout.remainders, layout.plane});
    return std::accumulate(padded.begin(), padded.end(), 1.0, std::multiplies<double>()) <=
           kMostGrowth * static_cast<double>(elementCount(size) + elementCount(outputSize)) + kAlwaysAffordable;
}

ChannelFilter::ChannelFilter(const Shape& size, const Shape& outputSize, const Window& window)
    : ChannelFilter(size, outputSize, Layout(outputSize, window)) {}

ChannelFilter::ChannelFilter(const Shape& size, const Shape& outputSize, const Layout& layout)
    : dealing_(size, layout.plane, {layout.remainders, layout.window.strides, {}, layout.window.padsBegin}),
      cropping_(layout.plane, outputSize, {Shape(size.size(), 1)}), dealt_(dealing_.patches()),
      cropped_(cropping_.patches()), tapOffsets_(layout.tapOffsets()),
      planes_(elementCount(chained({layout.remainders, layout.plane})) + kBlock) {
    const Shape strides = denseStrides(layout.plane);
    const std::int64_t last =
        std::transform_reduce(outputSize.begin(), outputSize.end(), strides.begin(), std::int64_t{0}, std::plus(),
                              [](auto count, auto stride) { return (count - 1) * stride; });
    sums_.resize(alignUp(last + 1, kBlock));
}

void ChannelFilter::apply(const float* input, const float* weights, float bias, float* output) {
    dealing_.collect(dealt_, input, planes_.data(), dealing_.positionCount());
    accumulate(planes_.data(), tapOffsets_, weights, bias, sums_);
    cropping_.collect(cropped_, sums_.data(), output, 0);
}

} // namespace stagescope::math
