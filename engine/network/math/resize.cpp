#include "network/math/resize.h"

#include "core/error.h"
#include "network/math/axes.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"
#include "network/math/resize_bands.h"
#include "network/math/widest.h"

#include <algorithm>
#include <cmath>
#include <utility>

// Every mode is separable, so the axes are resized one at a time.
namespace stagescope::math {
namespace {

struct Tap {
    std::int64_t index;
    float weight;
};

/// Says which values of one axis make each value of the resized axis.
struct AxisResize {
    const Resize& options;
    std::int64_t from, to;
    float scale;
    float cropBegin, cropEnd;

    float coordinate(std::int64_t index) const {
        const auto x = static_cast<float>(index);
        switch (options.coordinates) {
        case Resize::Coordinates::Asymmetric:
            return x / scale;
        case Resize::Coordinates::TfHalfPixelForNearest:
            return (x + 0.5F) / scale;
        case Resize::Coordinates::AlignCorners:
            return to > 1 ? x * static_cast<float>(from - 1) / static_cast<float>(to - 1) : 0;
        case Resize::Coordinates::HalfPixelSymmetric:
            return static_cast<float>(from) / 2 * (1 - static_cast<float>(to) / (scale * static_cast<float>(from))) +
                   ((x + 0.5F) / scale - 0.5F);
        case Resize::Coordinates::Crop:
            return static_cast<float>(from - 1) *
                   (to > 1 ? cropBegin + x * (cropEnd - cropBegin) / static_cast<float>(to - 1)
                           : (cropBegin + cropEnd) / 2);
        default:
            return to > 1 || options.coordinates == Resize::Coordinates::HalfPixel ? (x + 0.5F) / scale - 0.5F : 0;
        }
    }

    std::int64_t inside(float x) const {
        return x > 0 ? static_cast<std::int64_t>(std::min<double>(x, double(from - 1))) : 0;
    }

    float nearest(float x) const {
        switch (options.rounding) {
        case Resize::Rounding::PreferFloor:
            return std::ceil(x - 0.5F);
        case Resize::Rounding::PreferCeil:
            return std::round(x);
        case Resize::Rounding::Floor:
            return std::floor(x);
        default:
            return options.rounding == Resize::Rounding::Ceil || scale < 1 ? std::ceil(x) : std::trunc(x);
        }
    }

    /// The values within `radius`, weighted by their distance so that they add up to 1.
    std::vector<Tap> filtered(float x, float radius, const auto& weightAt) const {
        std::vector<Tap> taps;
        float total = 0;
        for (std::int64_t index = inside(x - radius); index <= inside(x + radius); ++index)
            if (const float distance = std::abs(x - static_cast<float>(index)) / radius; distance < 1) {
                taps.push_back({index, weightAt(distance)});
                total += taps.back().weight;
            }
        for (Tap& tap : taps)
            tap.weight /= total;
        return taps;
    }

    std::vector<Tap> triangle(float x, float radius) const {
        return filtered(x, radius, [](float distance) { return 1 - distance; });
    }

    float cubicWeight(float d) const {
        const float a = options.cubicCoefficient;
        return d <= 1 ? ((a + 2) * d - (a + 3)) * d * d + 1 : a * (((d - 5) * d + 8) * d - 4);
    }

    std::vector<Tap> cubic(float x) const {
        std::vector<Tap> taps;
        for (const float step : {-1.0F, 0.0F, 1.0F, 2.0F})
            taps.push_back({inside(std::floor(x) + step), cubicWeight(std::abs(std::floor(x) + step - x))});
        return taps;
    }

    /// ONNX's filters, which may be widened and may leave out what lies beyond the border.
    std::vector<Tap> widened(float x) const {
        const float width = options.widensFilter ? std::clamp(1 / scale, 1.0F, static_cast<float>(from)) : 1;
        const bool linear = options.mode == Resize::Mode::Linear;
        const auto reach = static_cast<std::int64_t>(2 * width) + 1;
        std::vector<Tap> taps;
        float total = 0;
        for (std::int64_t tap = inside(x) - reach; tap <= inside(x) + reach; ++tap) {
            const std::int64_t used = std::clamp<std::int64_t>(tap, 0, from - 1);
            const float distance = std::abs(static_cast<float>(tap) - x) / width;
            if (distance >= (linear ? 1.0F : 2.0F) || (used != tap && options.excludesOutside))
                continue;
            taps.push_back({used, linear ? 1 - distance : cubicWeight(distance)});
            total += taps.back().weight;
        }
        for (Tap& tap : taps)
            tap.weight = total != 0 ? tap.weight / total : 0;
        return taps;
    }

    /// In units of which a value of the input is `to` wide, and one of the result `from`.
    std::vector<Tap> covered(std::int64_t index) const {
        const std::int64_t begin = index * from, end = begin + from;
        std::vector<Tap> taps;
        for (std::int64_t tap = begin / to; tap * to < end; ++tap) {
            const std::int64_t overlap = std::min(end, (tap + 1) * to) - std::max(begin, tap * to);
            taps.push_back({tap, static_cast<float>(overlap) / static_cast<float>(from)});
        }
        return taps;
    }

    bool isOutside(std::int64_t index) const {
        const float x = coordinate(index);
        return options.coordinates == Resize::Coordinates::Crop && !(x >= 0 && x <= static_cast<float>(from - 1));
    }

    std::vector<Tap> taps(std::int64_t index) const {
        const float x = coordinate(index);
        if (isOutside(index))
            return {};
        if (options.mode != Resize::Mode::Nearest && (options.widensFilter || options.excludesOutside))
            return widened(x);
        switch (options.mode) {
        case Resize::Mode::Nearest:
            return {{inside(nearest(x)), 1}};
        case Resize::Mode::Linear:
            return triangle(std::clamp(x, 0.0F, static_cast<float>(from - 1)), 1);
        case Resize::Mode::Triangle:
            return triangle(x, options.antialias && scale < 1 ? 1 / scale : 1);
        case Resize::Mode::Area:
            return covered(index);
        case Resize::Mode::SmoothCubic:
            return filtered(x, 2 / std::min(scale, 1.0F), [this](float distance) { return cubicWeight(2 * distance); });
        default:
            return cubic(x);
        }
    }
};

/// Gives `rows` of the resized axis. The input starts at row `first`.
Tensor resizeAxis(const Tensor& input, std::size_t axis, const AxisResize& resize, Range rows, std::int64_t first) {
    Shape shape = input.shape();
    const std::int64_t held = std::exchange(shape[axis], rows.count);
    Tensor result = newFloats(shape);
    // Those of each position follow each other.
    std::vector<Tap> taps;
    std::vector<std::size_t> starts{0};
    for (std::int64_t index = rows.start; index < rows.start + rows.count; ++index) {
        for (const Tap& tap : resize.taps(index))
            taps.push_back({tap.index - first, tap.weight});
        starts.push_back(taps.size());
    }
    const AroundAxis around(shape, static_cast<std::int64_t>(axis));
    const Floats values(input);
    float* sums = floatsOf(result);
    const std::int64_t inner = around.inner;
    const float outside = resize.options.outsideValue;
    const auto resizeLines = [&](std::int64_t begin, std::int64_t end, auto width) {
        const float* line = &values[begin / rows.count * held * width];
        for (std::int64_t item = begin, position = begin % rows.count; item < end; ++item) {
            float* to = sums + item * width;
            std::fill_n(to, static_cast<std::int64_t>(width), starts[position] == starts[position + 1] ? outside : 0);
            for (std::size_t tap = starts[position]; tap < starts[position + 1]; ++tap) {
                const float* from = line + taps[tap].index * width;
                const float weight = taps[tap].weight;
                for (std::int64_t place = 0; place < width; ++place)
                    to[place] += weight * from[place];
            }
            if (++position == rows.count) {
                position = 0;
                line += held * width;
            }
        }
    };
    parallelFor(around.outer * rows.count, 2 * inner + 8, [&](std::int64_t begin, std::int64_t end) {
        if (inner == 1)
            resizeLines(begin, end, std::integral_constant<std::int64_t, 1>());
        else
            withWidestVectors([&] { resizeLines(begin, end, inner); });
    });
    return result;
}

float entryOr(const std::vector<float>& list, std::size_t index, float fallback) {
    return index < list.size() ? list[index] : fallback;
}

AxisResize resizeOf(const Resize& options, std::size_t axis, std::int64_t from, std::int64_t to) {
    const float ratio = static_cast<float>(to) / static_cast<float>(from);
    const float scale = entryOr(options.scales, axis, ratio);
    require(from > 0 && scale > 0, "{0} cannot be {1}", "scale", scale);
    return {options, from, to, scale, entryOr(options.cropBegin, axis, 0), entryOr(options.cropEnd, axis, 1)};
}

/// Along `cut` it gives only `rows`, and the input starts at row `first`.
Tensor resizeRows(const Tensor& input, const Shape& from, const Shape& to, const Resize& options, std::size_t cut,
                  Range rows, std::int64_t first) {
    expectRank(from, to.size());
    Tensor result = input.converted(Precision::FP32);
    for (std::size_t axis = to.size(); axis-- > 0;)
        if (options.changes(axis, from[axis], to[axis]))
            result = resizeAxis(result, axis, resizeOf(options, axis, from[axis], to[axis]),
                                axis == cut ? rows : Range{0, to[axis]}, axis == cut ? first : 0);
    return result;
}

} // namespace

bool Resize::changes(std::size_t axis, std::int64_t from, std::int64_t to) const {
    return from != to || entryOr(scales, axis, 1) != 1 || entryOr(cropBegin, axis, 0) != 0 ||
           entryOr(cropEnd, axis, 1) != 1;
}

Resize Resize::along(std::size_t axis) const {
    Resize own = *this;
    for (std::vector<float>* list : {&own.scales, &own.cropBegin, &own.cropEnd})
        *list = axis < list->size() ? std::vector{(*list)[axis]} : std::vector<float>();
    return own;
}

Tensor resize(const Tensor& input, const Shape& shape, const Resize& options) {
    return resizeRows(input, input.shape(), shape, options, shape.size(), {}, 0);
}

Range ResizeInBands::reach(Range rows) const {
    if (!options.changes(axis, from.at(axis), to.at(axis)))
        return rows;
    const AxisResize resize = resizeOf(options, axis, from[axis], to[axis]);
    std::int64_t first = from[axis] - 1, last = 0;
    for (std::int64_t row = rows.start; row < rows.start + rows.count; ++row)
        for (const Tap& tap : resize.taps(row)) {
            first = std::min(first, tap.index);
            last = std::max(last, tap.index);
        }
    return {first, std::max(first, last) - first + 1};
}

Tensor ResizeInBands::run(const Tensor& reached, Range rows) const {
    return resizeRows(reached, from, to, options, axis, rows, reach(rows).start);
}

} // namespace stagescope::math
