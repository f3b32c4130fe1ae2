#include "network/math/window_tiles.h"

#include "core/arithmetic.h"

#include <algorithm>
#include <numeric>

namespace stagescope::math {
namespace {

/// A tile's inputs should stay in the second-level cache, yet be enough to repay the weights' trip.
constexpr std::int64_t kBufferValues = 80 << 10;
constexpr std::int64_t kFewestPositions = 96, kMostPositions = 2048;
/// The floats in a line of the cache, and in the longest step of the loops.
constexpr std::int64_t kLine = 16, kStep = 48;

/// The size of the fewest equal parts that are at most `most`.
std::int64_t evenPart(std::int64_t size, std::int64_t most) {
    return divideUp(size, divideUp(size, std::max<std::int64_t>(most, 1)));
}

bool isPointwise(const Window& window) {
    const auto allAre = [](const Shape& list, std::int64_t value) {
        return std::ranges::count(list, value) == std::ssize(list);
    };
    return allAre(window.kernel, 1) && allAre(window.strides, 1) && allAre(window.padsBegin, 0);
}

} // namespace

Planes Planes::of(const Tensor& tensor) {
    const Shape& shape = tensor.shape();
    const std::int64_t rows = shape.size() == 4 ? shape[2] : 1, columns = shape.back();
    return {const_cast<std::byte*>(tensor.bytes()),
            tensor.precision() == Precision::FP16,
            shape[0],
            shape[1],
            rows,
            columns,
            shape[1] * rows * columns,
            rows * columns,
            columns};
}

WindowTiles::Axis::Axis(const Window& window, std::size_t axis, std::int64_t size, std::int64_t positions,
                        bool isShared)
    : outputs(positions), stride(window.strides[axis]), margin((window.extent(axis) - 1) / stride), phases(), taps() {
    const std::int64_t kernel = window.kernel[axis], dilation = window.dilations[axis];
    // With a phase of its own for each tap there is no margin.
    const bool unfolds =
        (isShared && 12 * margin > outputs) || (margin > 2 * kernel && 2 * margin > outputs) || margin > 16 * kernel;
    const std::int64_t period = unfolds ? kernel : std::min(kernel, stride / std::gcd(stride, dilation));
    if (unfolds)
        margin = 0;
    for (std::int64_t tap = 0; tap < kernel; ++tap) {
        const std::int64_t shift = unfolds ? 0 : tap * dilation / stride;
        taps.push_back({tap % period, shift});
        if (tap >= period)
            continue;
        const std::int64_t start = tap * dilation - shift * stride - window.padsBegin[axis];
        const auto cellsBefore = [&](std::int64_t index) {
            return divideUp(std::max<std::int64_t>(index - start, 0), stride);
        };
        phases.push_back({start, cellsBefore(0), cellsBefore(size)});
    }
    meetsPadding =
        window.padsBegin[axis] > 0 || (outputs - 1) * stride + window.extent(axis) - window.padsBegin[axis] > size;
}

WindowTiles::WindowTiles(const PackedFilter& filter, const Window& partial, const Planes& input, const Planes& output)
    : channels_(std::max<std::int64_t>(filter.widestSection(), 1)), allImages_(output.images) {
    constexpr std::int64_t kManyReaders = 48;
    const Window window = partial.completed(partial.kernel.size());
    const std::size_t last = window.kernel.size() - 1;
    if (isPointwise(window) && input.rows == output.rows && input.columns == output.columns &&
        input.rowStride == input.columns && output.rowStride == output.columns) {
        x_.phases[0].end = x_.outputs = output.rows * output.columns;
    } else {
        const std::int64_t readers = filter.products() / (filter.taps() * channels_ * std::ssize(filter.sections()));
        x_ = Axis(window, last, input.columns, output.columns, readers >= kManyReaders && output.rows > 1);
        if (last > 0)
            y_ = Axis(window, 0, input.rows, output.rows, false);
    }
    chooseSizes();

    // Throws if the buffer is too large for its offsets.
    elementCount({std::ssize(y_.phases), std::ssize(x_.phases), channels_, planeSize_, sizeof(float)});
    offsets_.resize(channels_ * filter.taps());
    auto offset = offsets_.begin();
    for (std::int64_t channel = 0; channel < channels_; ++channel)
        for (const Axis::Tap& y : y_.taps)
            for (const Axis::Tap& x : x_.taps) {
                const std::int64_t plane = (y.phase * std::ssize(x_.phases) + x.phase) * channels_ + channel;
                *offset++ = static_cast<std::int32_t>(plane * planeSize_ + y.shift * pitch_ + x.shift);
            }
}

void WindowTiles::chooseSizes() {
    const std::int64_t planes = std::ssize(y_.phases) * std::ssize(x_.phases) * channels_;
    const std::int64_t wanted = std::clamp(kBufferValues / planes, kFewestPositions, kMostPositions);
    // A tile of few rows would gather its margin again and again.
    const std::int64_t fewestRows = std::min(y_.outputs, std::max<std::int64_t>(2 * y_.margin, 1));
    columns_ = evenPart(x_.outputs, std::max(wanted / fewestRows, 2 * kStep));
    if (columns_ < x_.outputs)
        columns_ = alignUp(columns_ + x_.margin, kStep) - x_.margin;
    pitch_ = columns_ + x_.margin;
    rows_ = evenPart(y_.outputs, divideUp(wanted, pitch_));
    rowParts_ = divideUp(y_.outputs, rows_);
    columnParts_ = divideUp(x_.outputs, columns_);
    if (rowParts_ == 1 && columnParts_ == 1)
        images_ = evenPart(allImages_, wanted / imagePitch());
    imageParts_ = divideUp(allImages_, images_);
    // Gathering writes past a row's end. An odd number of lines spreads the channels over the cache's sets.
    planeSize_ = (divideUp(images_ * imagePitch() + kLine - 1, kLine) | 1) * kLine;
}

WindowTiles::Tile WindowTiles::at(std::int64_t index) const {
    const std::int64_t left = index % columnParts_ * columns_, top = index / columnParts_ % rowParts_ * rows_;
    const std::int64_t image = index / columnParts_ / rowParts_ * images_;
    return {image, std::min(images_, allImages_ - image), top, std::min(rows_, y_.outputs - top),
            left,  std::min(columns_, x_.outputs - left)};
}

void WindowTiles::gather(const Loops& loops, const Planes& input, const Tile& tile,
                         const PackedFilter::Section& section, Gathering job) const {
    const std::int64_t elementSize = input.halves ? 2 : 4;
    float* planes = job.to.first;
    job.step = x_.stride;
    for (const Axis::Phase& y : y_.phases)
        for (const Axis::Phase& x : x_.phases) {
            const std::int64_t top = std::max(y.first, tile.top), left = std::max(x.first, tile.left);
            const std::int64_t rows = std::min(y.end, tile.top + tile.rows + y_.margin) - top;
            const std::int64_t columns = std::min(x.end, tile.left + tile.columns + x_.margin) - left;
            for (std::int64_t image = 0; image < tile.images && rows > 0 && columns > 0; ++image) {
                const std::int64_t first = (tile.image + image) * input.imageStride +
                                           section.firstChannel * input.channelStride +
                                           (y.start + top * y_.stride) * input.rowStride + x.start + left * x_.stride;
                job.from = {input.first + first * elementSize,
                            input.halves,
                            section.channels,
                            rows,
                            columns,
                            input.channelStride,
                            y_.stride * input.rowStride};
                job.to = {planes + image * imagePitch() + (top - tile.top) * pitch_ + left - tile.left, planeSize_,
                          pitch_};
                loops.gather(job);
            }
            planes += channels_ * planeSize_;
        }
}

} // namespace stagescope::math
