#include "network/layers/bands.h"

#include "core/arithmetic.h"
#include "network/math/convolution.h"
#include "network/math/pooling.h"
#include "network/math/resize_bands.h"
#include "network/views/padding.h"
#include "network/views/resize.h"
#include "network/views/window.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

using math::Range;

constexpr int kChannels = 1, kFirstSpatial = 2;

/// A window along one spatial axis of an input that has `size` rows.
struct WindowRows {
    math::Window window;
    std::size_t axis = 0;
    std::int64_t size = 0;
    bool transposed = false;

    std::int64_t startOf(std::int64_t row) const { return row * window.strides[axis] - window.padsBegin[axis]; }

    /// Not if padding crops, or a window meets nothing else.
    bool canBeCut() const {
        return window.padsBegin[axis] >= 0 && window.padsEnd[axis] >= 0 &&
               (transposed || (startOf(0) + window.extent(axis) > 0 && startOf(window.outputSize[axis] - 1) < size));
    }

    Range reach(Range rows) const {
        const std::int64_t extent = window.extent(axis), last = endOf(rows) - 1;
        if (!transposed)
            return rowsBetween(std::max<std::int64_t>(startOf(rows.start), 0), std::min(startOf(last) + extent, size));
        const auto source = [&](std::int64_t row) {
            return std::clamp<std::int64_t>((row + window.padsBegin[axis]) / window.strides[axis], 0, size - 1);
        };
        return rowsBetween(source(rows.start - extent + 1), source(last) + 1);
    }

    /// What gives these rows from their reach.
    math::Window over(Range rows) const {
        const Range reached = reach(rows);
        math::Window part = window;
        part.outputSize[axis] = rows.count;
        if (transposed) {
            part.padsBegin[axis] = rows.start - startOf(reached.start);
        } else {
            part.padsBegin[axis] = reached.start - startOf(rows.start);
            part.padsEnd[axis] =
                std::min(window.padsEnd[axis], startOf(endOf(rows) - 1) + window.extent(axis) - endOf(reached));
        }
        return part;
    }
};

std::optional<BandPlan> windowBands(const Call& call, int axis, const math::Window& window, bool transposed,
                                    const std::function<Tensor(const Tensor&, const math::Window&)>& slide) {
    if (axis < kFirstSpatial || call.shape().size() != call.outputShape().size())
        return std::nullopt;
    const WindowRows cut{window, static_cast<std::size_t>(axis - kFirstSpatial), call.size(0, axis), transposed};
    if (!cut.canBeCut())
        return std::nullopt;
    BandPlan plan{{axis}, [cut](Range rows) { return cut.reach(rows); }};
    plan.run = [cut, slide](const Tensor& reached, Range rows) { return slide(reached, cut.over(rows)); };
    return plan;
}

} // namespace

/// An operand of a lower rank, or a blob, may go with the channels instead of the last axes.
std::optional<BandPlan> elementBands(const Call& call, int axis) {
    const Shape& output = call.outputShape();
    const auto isAlikeInAllRows = [&](const Shape& shape) {
        const std::int64_t count = elementCount(shape);
        return count == 1 ||
               (axis > kChannels && shape.size() <= output.size() && math::withRank(shape, output.size())[axis] == 1);
    };
    if (call.attributes.has("auto_broadcast.auto_broadcast_axis") ||
        !std::ranges::all_of(call.layer.blobs, [&](const auto& blob) { return isAlikeInAllRows(blob.second.shape()); }))
        return std::nullopt;
    BandPlan plan;
    for (int input = 0; input < call.inputCount(); ++input) {
        const Shape& shape = call.shape(input);
        const bool isCut = shape.size() == output.size() && shape[axis] == output[axis];
        if (!isCut && !isAlikeInAllRows(shape))
            return std::nullopt;
        plan.axes.push_back(isCut ? axis : BandPlan::kWhole);
    }
    return plan;
}

/// It takes an axis of the input that has as many lines before it as the output's has.
std::optional<BandPlan> reshapeBands(const Call& call, int axis) {
    const math::AroundAxis to(call.outputShape(), axis);
    for (int source = static_cast<int>(call.shape().size()) - 1; source >= 0; --source) {
        const math::AroundAxis from(call.shape(), source);
        if (from.outer != to.outer)
            continue;
        BandPlan plan{{source}, [from, to](Range rows) {
                          return rowsBetween(rows.start * to.inner / from.inner,
                                             divideUp(endOf(rows) * to.inner, from.inner));
                      }};
        plan.run = [from, to](const Tensor& reached, Range rows) {
            return math::sliceAxis(reached.reshaped({to.outer, std::ssize(reached) / to.outer}), 1,
                                   {rows.start * to.inner % from.inner, rows.count * to.inner});
        };
        return plan;
    }
    return std::nullopt;
}

std::optional<BandPlan> bandsAcrossAxis(const Call& call, int axis) {
    const std::size_t rank = call.outputShape().size();
    if (call.shape().size() != rank ||
        math::axisIndex(call.attributes.integer("axis", 1), rank) == static_cast<std::size_t>(axis))
        return std::nullopt;
    return BandPlan{std::vector(call.inputCount(), axis)};
}

/// A band at a border takes all the rows that the padding there may mirror.
std::optional<BandPlan> paddingBands(const Call& call, int axis) {
    const Padding padding = paddingOf(call);
    if (call.shape().size() != call.outputShape().size() || padding.before.at(axis) < 0 || padding.after.at(axis) < 0)
        return std::nullopt;
    return BandPlan{
        {axis}, [before = padding.before[axis], after = padding.after[axis], size = call.size(0, axis)](Range rows) {
            const std::int64_t begin = rows.start - before, end = endOf(rows) - before;
            return rowsBetween(std::max<std::int64_t>(end > size ? std::min(begin, size - after - 1) : begin, 0),
                               std::min(begin < 0 ? std::max(end, before + 1) : end, size));
        }};
}

std::optional<BandPlan> filterBands(const Call& call, int axis) {
    if (!onlyDataVaries(call))
        return std::nullopt;
    const Filter filter = filterOf(call);
    const Tensor biases = filter.transposed && !call.layer.isLegacy() ? Tensor() : call.blob("biases", 2);
    return windowBands(
        call, axis, filter.window, filter.transposed,
        [filter, weights = call.blob("weights", 1), biases](const Tensor& input, const math::Window& window) {
            const auto apply = filter.transposed ? math::deconvolve : math::convolve;
            return apply(input, weights, biases, {window, filter.groups});
        });
}

std::optional<BandPlan> poolingBands(const Call& call, int axis) {
    const Pooling whole = poolingOf(call);
    return windowBands(call, axis, whole.window, false, [whole](const Tensor& input, const math::Window& window) {
        return whole.averages ? Pooling{window, true, whole.divisor}.averageOf(input) : math::maxPool(input, window);
    });
}

std::optional<BandPlan> resizeBands(const Call& call, int axis) {
    const ResizePlan resize = resizePlanOf(call);
    if (resize.shape != call.outputShape() ||
        std::ranges::any_of(math::chained({resize.before, resize.after}), std::identity()))
        return std::nullopt;
    const math::ResizeInBands bands{call.shape(), resize.shape, resize.options, static_cast<std::size_t>(axis)};
    BandPlan plan{{axis}, [bands](Range rows) { return bands.reach(rows); }};
    plan.run = [bands](const Tensor& reached, Range rows) { return bands.run(reached, rows); };
    return plan;
}

} // namespace stagescope::layers
