#include "network/math/movement.h"
#include "core/arithmetic.h"
#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/shuffles.h"
#include "network/math/walk.h"
#include "network/views/padding.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

using math::Axes;
using math::axisRange;
using math::blocksIn;
using math::blocksOut;
using math::Shuffle;
using math::subShape;

Axes transposeOrder(const Call& call) {
    Axes order = call.attributes.has("order") ? call.attributes.integers("order") : call.integers(1);
    if (order.empty()) {
        order = axisRange(0, std::ssize(call.shape()));
        std::ranges::reverse(order);
    }
    return order;
}

Outputs transposedShape(const Call& call) {
    return math::transposedShape(call.shape(), transposeOrder(call));
}

Values transpose(const Call& call) {
    return math::transpose(call.input(), transposeOrder(call));
}

Shape repeats(const Call& call) {
    if (!call.layer.isLegacy())
        return call.integers(1);
    Shape counts(call.shape().size(), 1);
    counts[math::axisIndex(call.attributes.integer("axis"), counts.size())] = call.attributes.integer("tiles");
    return counts;
}

Outputs tiledShape(const Call& call) {
    return math::tiledShape(call.shape(), repeats(call));
}

Values tile(const Call& call) {
    return math::tile(call.input(), repeats(call));
}

enum BroadcastMode { Numpy, Bidirectional, Explicit };

int broadcastMode(const Call& call) {
    return call.choice("mode", {"numpy", "bidirectional", "explicit"});
}

/// The input's shape, with its axes where the result has them.
Shape placedShape(const Call& call) {
    if (broadcastMode(call) != Explicit)
        return call.shape();
    const Axes places = call.integers(2);
    math::expectRank(call.shape(), places.size());
    Shape shape(elementCount(call.shape(1)), 1);
    for (std::size_t axis = 0; axis < places.size(); ++axis)
        shape[math::axisIndex(places[axis], shape.size())] = call.shape()[axis];
    return shape;
}

Outputs broadcastShape(const Call& call) {
    const Shape target = call.integers(1);
    if (broadcastMode(call) == Bidirectional)
        return math::broadcastShape(call.shape(), target);
    math::broadcastStrides(placedShape(call), target);
    return target;
}

Values broadcast(const Call& call) {
    return math::broadcast(call.input().reshaped(placedShape(call)), call.outputShape());
}

Outputs paddedShape(const Call& call) {
    const auto [before, after, mode] = paddingOf(call);
    return math::paddedShape(call.shape(), before, after);
}

Values pad(const Call& call) {
    const auto [before, after, mode] = paddingOf(call);
    return math::pad(call.input(), before, after, mode,
                     call.has(3) ? call.real(3) : call.attributes.real("pad_value", 0));
}

template <auto move>
Shuffle depthShuffle(const Call& call) {
    const Shape blocks(subShape(call.shape(), 2).size(), call.attributes.integer("block_size", 1));
    return move(call.shape(), 2, blocks, call.choice("mode", {"blocks_first", "depth_first"}) == 0);
}

Shape batchBlocks(const Call& call) {
    const Shape blocks = call.integers(1);
    math::expectRank(call.shape(), blocks.size());
    return subShape(blocks, 1);
}

Shuffle channelShuffle(const Call& call) {
    const math::AroundAxis around(call.shape(), call.attributes.integer("axis", 1));
    const std::int64_t groups = call.attributes.integer("group", 1);
    return {{around.outer, groups, math::exactQuotient(around.size, groups), around.inner}, {0, 2, 1, 3}, call.shape()};
}

Tensor shuffled(const Tensor& input, const Shuffle& shuffle) {
    return math::transpose(input.reshaped(shuffle.split), shuffle.order).reshaped(shuffle.result);
}

template <Shuffle (*plan)(const Call&)>
Definition shuffleType(std::string_view type, ItemRule items, std::string_view attributes) {
    return {type,
            Dialect::Both,
            [](const Call& call) { return Outputs(plan(call).result); },
            [](const Call& call) { return Values(shuffled(call.input(), plan(call))); },
            items,
            attributes};
}

Outputs spaceToBatchShape(const Call& call) {
    return blocksOut(math::paddedShape(call.shape(), call.integers(2), call.integers(3)), 1, batchBlocks(call), true)
        .result;
}

Values spaceToBatch(const Call& call) {
    const Tensor padded = math::pad(call.input(), call.integers(2), call.integers(3));
    return shuffled(padded, blocksOut(padded.shape(), 1, batchBlocks(call), true));
}

Shape cropsAsPadding(const Call& call, int input) {
    Shape amounts = call.integers(input);
    for (std::int64_t& amount : amounts)
        amount = -elementCount({amount});
    return amounts;
}

Outputs batchToSpaceShape(const Call& call) {
    return math::paddedShape(blocksIn(call.shape(), 1, batchBlocks(call), true).result, cropsAsPadding(call, 2),
                             cropsAsPadding(call, 3));
}

Values batchToSpace(const Call& call) {
    return math::pad(shuffled(call.input(), blocksIn(call.shape(), 1, batchBlocks(call), true)),
                     cropsAsPadding(call, 2), cropsAsPadding(call, 3));
}

Values roll(const Call& call) {
    const Axes axes = call.integers(2);
    const Shape shifts = math::broadcast(call.input(1), {std::ssize(axes)}).integers();
    Tensor result = call.input();
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::int64_t size = call.size(0, axes[entry]);
        Axes sources = axisRange(0, size);
        for (std::int64_t& index : sources)
            index = (index - shifts[entry] % size) % size;
        result = math::gather(result, Tensor::fromIntegers({size}, sources), axes[entry]);
    }
    return result;
}

bool keepsFirstAxis(const Call& call) {
    return onlyDataVaries(call) && call.shape().size() == call.outputShape().size() &&
           call.size(0, 0) == call.outputShape()[0];
}

bool padsWithinItems(const Call& call) {
    return keepsFirstAxis(call) && paddingOf(call).before.at(0) == 0;
}

bool leavesFirstAxisFirst(const Call& call) {
    return onlyDataVaries(call) && math::axisIndex(transposeOrder(call).at(0), call.shape().size()) == 0;
}

bool rollsWithinItems(const Call& call) {
    return avoidsFirstAxis(call, call.integers(2));
}

bool shufflesWithinItems(const Call& call) {
    return avoidsFirstAxis(call, {call.attributes.integer("axis", 1)});
}

std::optional<BandPlan> transposeBands(const Call& call, int axis) {
    return BandPlan{{static_cast<int>(math::axisIndex(transposeOrder(call).at(axis), call.shape().size()))}};
}

std::optional<BandPlan> depthToSpaceBands(const Call& call, int axis) {
    const std::int64_t block = call.attributes.integer("block_size", 1);
    if (axis < 2)
        return std::nullopt;
    return BandPlan{{axis},
                    [block](math::Range rows) { return rowsBetween(rows.start / block, divideUp(endOf(rows), block)); },
                    [block](std::int64_t row) { return row * block; }};
}

std::optional<BandPlan> spaceToDepthBands(const Call& call, int axis) {
    const std::int64_t block = call.attributes.integer("block_size", 1);
    if (axis < 2)
        return std::nullopt;
    return BandPlan{{axis},
                    [block](math::Range rows) {
                        return math::Range{rows.start * block, rows.count * block};
                    },
                    [block](std::int64_t row) { return row / block; }};
}

} // namespace

Family movementLayers() {
    using enum Dialect;
    return {
        {"BatchToSpace", Both, batchToSpaceShape, batchToSpace},
        {"Broadcast", Both, broadcastShape, broadcast, {keepsFirstAxis, ItemRule::GiveShape}, "mode"},
        inBands(depthToSpaceBands,
                shuffleType<depthShuffle<blocksIn>>("DepthToSpace", onlyDataVaries, "block_size mode")),
        inBands(paddingBands,
                {"Pad", Both, paddedShape, pad, padsWithinItems, "pad_mode pad_value pads_begin pads_end"}),
        inBands(transposeBands, {"Permute", Legacy, transposedShape, transpose, leavesFirstAxisFirst, "order"}),
        {"Roll", Both, sameShape, roll, rollsWithinItems},
        shuffleType<channelShuffle>("ShuffleChannels", shufflesWithinItems, "axis group"),
        {"SpaceToBatch", Both, spaceToBatchShape, spaceToBatch},
        inBands(spaceToDepthBands,
                shuffleType<depthShuffle<blocksOut>>("SpaceToDepth", onlyDataVaries, "block_size mode")),
        {"StaticShapeBroadcast", Both, broadcastShape, broadcast, {keepsFirstAxis, ItemRule::GiveShape}, "mode"},
        {"Tile", Both, tiledShape, tile, keepsFirstAxis, "axis tiles"},
        inBands(transposeBands, {"Transpose", Opset, transposedShape, transpose, leavesFirstAxisFirst, "order"}),
    };
}

} // namespace stagescope::layers
