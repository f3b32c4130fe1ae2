#include "network/math/roi.h"

#include "core/error.h"
#include "network/math/axes.h"
#include "network/math/boxes.h"
#include "network/math/floats.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope::math {
namespace {

/// More samples along a bin's side could only come from a box that is garbage.
constexpr float kMaxSamples = 1024;
/// Real networks ask for 2 or 4.
constexpr std::int64_t kMaxSamplingRatio = 32;
/// Past this, FP32 cannot name every row and column, and a point could be rounded out of its plane.
constexpr std::int64_t kMaxSide = 1 << 24;

/// One channel of one image.
struct Plane {
    const float* values;
    std::int64_t height, width;

    float lastY() const { return static_cast<float>(height - 1); }
    float lastX() const { return static_cast<float>(width - 1); }

    /// The bilinear value at a point, which is first moved inside.
    float sample(float y, float x) const {
        y = std::max(0.0F, std::min(y, lastY()));
        x = std::max(0.0F, std::min(x, lastX()));
        const float down = y - std::floor(y);
        const float across = x - std::floor(x);
        const float* above = values + static_cast<std::int64_t>(y) * width + static_cast<std::int64_t>(x);
        const auto along = [&](const float* row) { return across > 0 ? std::lerp(row[0], row[1], across) : row[0]; };
        return down > 0 ? std::lerp(along(above), along(above + width), down) : along(above);
    }

    /// The values of every cell that the box touches.
    std::vector<float> under(const Box& bin) const {
        const Box cells =
            Box{std::floor(bin.left), std::floor(bin.top), std::ceil(bin.right), std::ceil(bin.bottom)}.clipped(
                lastX() + 1, lastY() + 1);
        std::vector<float> found;
        for (auto y = std::lround(cells.top); y < std::lround(cells.bottom); ++y)
            for (auto x = std::lround(cells.left); x < std::lround(cells.right); ++x)
                found.push_back(values[y * width + x]);
        return found;
    }
};

/// One value of the result.
struct Place {
    Box roi;
    std::int64_t channel, row, column;
    /// The first channel of the box's image.
    Plane image;

    Plane plane(std::int64_t index) const {
        return {image.values + index * image.height * image.width, image.height, image.width};
    }
};

/// A box whose image does not exist, such as the -1 that ends a list of proposals, gives zeros.
template <typename Pool>
Tensor poolBoxes(const Tensor& features, const Tensor& rois, const Tensor& images, const Shape& perBox, Pool pool) {
    const Shape& shape = features.shape();
    const std::int64_t rowSize = images ? 4 : 5;
    const Floats values(features), rows(rois), indices(images);
    const std::int64_t count = images ? indices.size() : rows.size() / rowSize;
    expectCount(rois, count * rowSize, "rois");
    Tensor result(Precision::FP32, chained({{count}, perBox}));
    for (std::int64_t box = 0; box < count && result.size() > 0 && values.size() > 0; ++box) {
        const float image = images ? indices[box] : rows[box * rowSize];
        if (!(image >= 0 && image < static_cast<float>(shape[0])))
            continue;
        const Plane first{&values[static_cast<std::int64_t>(image) * (values.size() / shape[0])], shape[2], shape[3]};
        float* next = floatsOf(result) + box * elementCount(perBox);
        Shape index(3);
        do
            *next++ = pool(Place{Box::at(&rows[(box + 1) * rowSize - 4]), index[0], index[1], index[2], first});
        while (advance(index, perBox));
    }
    return result;
}

std::int64_t channelsOf(const Tensor& features) {
    expectRank(features.shape(), 4);
    const std::int64_t side = std::max(features.shape()[2], features.shape()[3]);
    require(side <= kMaxSide, "{0} cannot be {1}", "size", side);
    return features.shape()[1];
}

Box binOf(const Box& box, std::int64_t row, std::int64_t rows, std::int64_t column, std::int64_t columns) {
    const auto y = static_cast<float>(row);
    const auto x = static_cast<float>(column);
    return Box{x, y, x + 1, y + 1}
        .scaled(box.width() / static_cast<float>(columns), box.height() / static_cast<float>(rows))
        .shifted(box.left, box.top);
}

/// The whole pixels that a box covers, if its far corner is included.
Box wholePixels(const Box& box) {
    return {std::round(box.left), std::round(box.top), std::round(box.right) + 1, std::round(box.bottom) + 1};
}

/// One of `count` points spread from `low` to `high`, or the middle if there is only one.
float spread(float low, float high, std::int64_t index, std::int64_t count) {
    if (count == 1)
        return (low + high) / 2;
    return index + 1 == count ? high : low + (high - low) * static_cast<float>(index) / static_cast<float>(count - 1);
}

/// The middles of `count` equal parts of a bin's side, without those that lie well outside 0..last.
std::vector<float> samplePoints(float low, float high, std::int64_t count, float last) {
    const float step = (high - low) / static_cast<float>(count);
    std::vector<float> points;
    for (std::int64_t index = 0; index < count; ++index) {
        const auto part = static_cast<float>(index);
        if (const float point = ((part * step + low) + ((part + 1) * step + low)) / 2; point >= -1 && point <= last + 1)
            points.push_back(point);
    }
    return points;
}

} // namespace

Tensor roiPooling(const Tensor& features, const Tensor& rois, const RoiPooling& options) {
    return poolBoxes(features, rois, {}, {channelsOf(features), options.height, options.width}, [&](const Place& at) {
        const Plane plane = at.plane(at.channel);
        if (options.bilinear) {
            const float y = spread(at.roi.top, at.roi.bottom, at.row, options.height) * plane.lastY();
            const float x = spread(at.roi.left, at.roi.right, at.column, options.width) * plane.lastX();
            return y >= 0 && y <= plane.lastY() && x >= 0 && x <= plane.lastX() ? plane.sample(y, x) : 0;
        }
        const Box box = wholePixels(at.roi.scaled(options.spatialScale, options.spatialScale));
        const Box bin = binOf({0, 0, std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)}, at.row, options.height,
                              at.column, options.width);
        const std::vector<float> cells = plane.under(bin.shifted(box.left, box.top));
        return cells.empty() ? 0 : std::ranges::max(cells);
    });
}

Tensor psRoiPooling(const Tensor& features, const Tensor& rois, const PsRoiPooling& options) {
    const std::int64_t size = options.groupSize;
    const std::int64_t bins = elementCount(options.bilinear ? Shape{options.binsY, options.binsX} : Shape{size, size});
    require(channelsOf(features) >= elementCount({bins, options.outputChannels}),
            "{0} channels are too few for {1} bins of {2} outputs", channelsOf(features), bins, options.outputChannels);
    const float scale = options.spatialScale;
    return poolBoxes(features, rois, {}, {options.outputChannels, size, size}, [&](const Place& at) {
        if (!options.bilinear) {
            const Box bin = binOf(wholePixels(at.roi).scaled(scale, scale), at.row, size, at.column, size);
            const std::vector<float> cells = at.plane((at.channel * size + at.row) * size + at.column).under(bin);
            return cells.empty() ? 0 : std::reduce(cells.begin(), cells.end()) / static_cast<float>(cells.size());
        }
        float sum = 0;
        for (std::int64_t index = 0; index < bins; ++index) {
            const Plane plane = at.plane(index * options.outputChannels + at.channel);
            const Box bin = binOf(at.roi.scaled(scale, scale), index / options.binsX, options.binsY,
                                  index % options.binsX, options.binsX);
            const float y = spread(bin.top, bin.bottom, at.row, size) * plane.lastY();
            const float x = spread(bin.left, bin.right, at.column, size) * plane.lastX();
            if (y >= 0 && y < plane.lastY() + 1 && x >= 0 && x < plane.lastX() + 1)
                sum += plane.sample(y, x);
        }
        return sum / static_cast<float>(bins);
    });
}

Tensor roiAlign(const Tensor& features, const Tensor& rois, const Tensor& images, const RoiAlign& options) {
    require(options.samplingRatio <= kMaxSamplingRatio, "{0} cannot be {1}", "sampling_ratio", options.samplingRatio);
    const auto samplesAlong = [&](float length) {
        const float wanted = options.samplingRatio > 0 ? static_cast<float>(options.samplingRatio) : std::ceil(length);
        return std::lround(std::max(1.0F, std::min(wanted, kMaxSamples)));
    };
    const float shift = options.aligned ? -0.5F : 0;
    return poolBoxes(
        features, rois, images, {channelsOf(features), options.height, options.width}, [&](const Place& at) {
            const Plane plane = at.plane(at.channel);
            const Box box = at.roi.scaled(options.spatialScale, options.spatialScale).shifted(shift, shift);
            const Box whole{0, 0, std::max(box.width(), options.leastSize), std::max(box.height(), options.leastSize)};
            const Box bin = binOf(whole, at.row, options.height, at.column, options.width).shifted(box.left, box.top);
            const Box first = binOf(whole, 0, options.height, 0, options.width);
            const std::int64_t rows = samplesAlong(first.height());
            const std::int64_t columns = samplesAlong(first.width());
            float result = 0;
            const std::vector<float> xs = samplePoints(bin.left, bin.right, columns, plane.lastX());
            for (const float y : samplePoints(bin.top, bin.bottom, rows, plane.lastY()))
                for (const float x : xs)
                    result = options.maximum ? std::max(result, plane.sample(y, x))
                                             : result + plane.sample(y, x) / static_cast<float>(rows * columns);
            return result;
        });
}

} // namespace stagescope::math
