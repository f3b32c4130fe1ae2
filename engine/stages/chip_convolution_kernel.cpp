#include "core/arithmetic.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"
#include "stages/chip_kernel.h"
#include "stages/chip_sums_kernel.h"

#include <algorithm>
#include <cmath>

namespace stagescope::chip {
namespace {

using stages::kHwWeightLanes;

/// About so many positions are one piece of work: enough to pay for listing the terms, and few enough for the cache.
constexpr std::int64_t kPositionsPerPart = 1536;

/// NaN counts as larger than anything.
STAGESCOPE_WIDE_VECTORS float peakOf(std::span<const float> values) {
    std::int32_t largest = 0;
    for (const float value : values)
        largest = std::max(largest, std::bit_cast<std::int32_t>(std::fabs(value)));
    return std::bit_cast<float>(largest);
}

/// The input with its padding, each channel split into one plane for each phase of the stride. Every tap of a
/// neighbouring output is then the neighbouring value, so that rows can be taken as one long vector.
class Planes {
public:
    Planes(const Tensor& input, const math::Window& window)
        : window_(window), stride_(window.strides[0]), phasesX_(std::min(stride_, window.kernel[1])),
          phases_(std::min(stride_, window.kernel[0]) * phasesX_),
          rows_(window.outputSize[0] + (window.kernel[0] - 1) / stride_),
          pitch_(window.outputSize[1] + (window.kernel[1] - 1) / stride_), peaks_(input.shape()[1]),
          values_(Precision::FP32, {elementCount({input.shape()[1], phases_, rows_, pitch_}) + kSlack}) {
        for (std::int64_t y = 0; y < window.kernel[0]; ++y)
            for (std::int64_t x = 0; x < window.kernel[1]; ++x)
                taps_.push_back(((y % stride_ * phasesX_ + x % stride_) * rows_ + y / stride_) * pitch_ + x / stride_);
        math::parallelFor(std::ssize(peaks_), channelSize(), [&](std::int64_t begin, std::int64_t end) {
            for (std::int64_t channel = begin; channel < end; ++channel)
                fill(input, channel);
        });
    }

    std::int64_t pitch() const { return pitch_; }
    std::int64_t channels() const { return std::ssize(peaks_); }
    std::int64_t taps() const { return std::ssize(taps_); }
    std::int64_t offset(std::int64_t channel, std::int64_t tap) const { return channel * channelSize() + taps_[tap]; }
    float peak(std::int64_t channel) const { return peaks_[channel]; }
    const float* row(std::int64_t index) const { return values_.values<float>().data() + index * pitch_; }

private:
    std::int64_t channelSize() const { return phases_ * rows_ * pitch_; }

    void fill(const Tensor& input, std::int64_t channel) {
        const std::int64_t height = input.shape()[2], width = input.shape()[3];
        const auto from = input.values<float>().subspan(channel * height * width, height * width);
        peaks_[channel] = peakOf(from);
        float* to = math::floatsOf(values_) + channel * channelSize();
        for (std::int64_t phase = 0; phase < phases_; ++phase) {
            const std::int64_t left = phase % phasesX_ - window_.padsBegin[1];
            const std::int64_t first = left < 0 ? divideUp(-left, stride_) : 0;
            const std::int64_t end = std::min(pitch_, divideUp(std::max<std::int64_t>(width - left, 0), stride_));
            std::int64_t y = phase / phasesX_ - window_.padsBegin[0];
            for (std::int64_t row = 0; row < rows_; ++row, y += stride_, to += pitch_) {
                if (y < 0 || y >= height || first >= end)
                    continue;
                if (stride_ == 1)
                    std::copy_n(&from[y * width + left + first], end - first, to + first);
                else
                    for (std::int64_t x = first; x < end; ++x)
                        to[x] = from[y * width + left + x * stride_];
            }
        }
    }

    const math::Window& window_;
    std::int64_t stride_, phasesX_, phases_, rows_, pitch_;
    std::vector<float> peaks_;
    Tensor values_;
    std::vector<std::int64_t> taps_;
};

/// The terms of eight output channels, in the narrowest type that sums them exactly.
class Group {
public:
    void list(const Planes& planes, const float* weights, int blocks) {
        terms_.offsets.resize(planes.channels() * planes.taps());
        terms_.weights.resize(terms_.offsets.size() * kHwWeightLanes);
        terms_.blockEnds.clear();
        std::size_t count = 0;
        float total = 0;
        fitsFloats_ = true;
        for (int block = 0; block < blocks; ++block) {
            const std::size_t before = count;
            std::array<float, kHwWeightLanes> bounds{};
            for (std::int64_t channel = block; channel < planes.channels(); channel += blocks)
                for (std::int64_t tap = 0; tap < planes.taps(); ++tap) {
                    std::array<float, kHwWeightLanes> lanes{};
                    std::copy_n(weights + (channel * planes.taps() + tap) * kHwWeightLanes, lanes.size(), lanes.data());
                    if (lanes == std::array<float, kHwWeightLanes>{})
                        continue;
                    for (std::size_t lane = 0; lane < lanes.size(); ++lane)
                        bounds[lane] += std::fabs(lanes[lane]) * planes.peak(channel);
                    std::ranges::copy(lanes, &terms_.weights[count * kHwWeightLanes]);
                    terms_.offsets[count++] = planes.offset(channel, tap);
                }
            if (count == before)
                continue;
            terms_.blockEnds.push_back(count);
            // Each term may lose a step, and as much again may be missing from the bound by its own rounding.
            const float bound = peakOf(bounds) + static_cast<float>(2 * kStep * static_cast<double>(count - before));
            total += bound;
            fitsFloats_ = fitsFloats_ && bound < kFloatBlockLimit && total < kFloatTotalLimit;
        }
        if (!fitsFloats_) {
            wide_.offsets = terms_.offsets;
            wide_.weights.assign(terms_.weights.data(), terms_.weights.data() + count * kHwWeightLanes);
            wide_.blockEnds = terms_.blockEnds;
        }
    }

    void sum(const Positions& positions, int vectorWidth) const {
        if (fitsFloats_)
            sumProducts(terms_, positions, vectorWidth);
        else
            sumProducts(wide_, positions, vectorWidth);
    }

private:
    Terms<float> terms_;
    Terms<double> wide_;
    bool fitsFloats_ = true;
};

} // namespace

Tensor convolve(const Tensor& input, const Tensor& weights, const Convolution& convolution) {
    const std::int64_t rows = convolution.window.outputSize[0], columns = convolution.window.outputSize[1];
    Tensor result = math::newFloats({1, convolution.outputs, rows, columns});
    if (result.size() == 0)
        return result;
    const Planes planes(input, convolution.window);
    const std::int64_t groups = divideUp(convolution.outputs, kHwWeightLanes);
    const std::int64_t groupSize = planes.channels() * planes.taps() * kHwWeightLanes;
    const std::int64_t partRows = divideUp(rows, divideUp(rows * planes.pitch(), kPositionsPerPart));
    const std::int64_t pitch = partRows * planes.pitch() + kSlack;
    float* outputs = math::floatsOf(result);
    const auto work = [&](std::int64_t begin, std::int64_t end) {
        Group group;
        std::vector<float> sums(kHwWeightLanes * pitch);
        for (std::int64_t item = begin; item < end; ++item) {
            const std::int64_t firstChannel = item % groups * kHwWeightLanes, top = item / groups * partRows;
            const std::int64_t height = std::min(partRows, rows - top);
            group.list(planes, weights.values<float>().data() + item % groups * groupSize, convolution.blocks);
            group.sum({planes.row(top), (height - 1) * planes.pitch() + columns, sums.data(), pitch},
                      convolution.vectorWidth);
            for (std::int64_t lane = 0; lane < kHwWeightLanes && firstChannel + lane < convolution.outputs; ++lane)
                for (std::int64_t row = 0; row < height; ++row)
                    std::copy_n(&sums[lane * pitch + row * planes.pitch()], columns,
                                outputs + ((firstChannel + lane) * rows + top + row) * columns);
        }
    };
    math::parallelFor(groups * divideUp(rows, partRows), groupSize * pitch / kHwWeightLanes, work);
    return result;
}

} // namespace stagescope::chip
