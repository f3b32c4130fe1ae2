#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/slices.h"
#include "compiler/frontend/rewrites/steps.h"
#include "compiler/frontend/rewrites/windows.h"
#include "core/text.h"
#include "network/math/axes.h"
#include "network/math/shuffles.h"
#include "network/views/window.h"

#include <algorithm>
#include <utility>

namespace stagescope::rewrites {
namespace {

bool allZero(const Shape& amounts) {
    return std::ranges::count(amounts, 0) == std::ssize(amounts);
}

bool padsWithZeros(Value pad) {
    return pad.is("Pad") && lowercase(pad.attributes().text("pad_mode")) == "constant" && pad.input(1).isConstant() &&
           pad.input(2).isConstant() && (!pad.input(3) || pad.input(3).equals(0, 0));
}

/// Adds `sign` times the spatial part of `amounts`. False if they pad the batch or the channels, or leave less than 0.
bool addPadding(Shape& padding, const Shape& amounts, int sign) {
    if (amounts.size() != padding.size() + 2 || amounts[0] != 0 || amounts[1] != 0)
        return false;
    for (std::size_t axis = 0; axis < padding.size(); ++axis)
        padding[axis] += sign * amounts[axis + 2];
    return std::ranges::min(padding) >= 0;
}

/// Whether the pooling's first or last window meets nothing of what `pad` pads.
bool hasWindowOfPadding(Value pooling, Value pad) {
    const math::Window window = windowOf(pooling);
    const Shape before = pad.input(1).integers(), input = pad.input().shape();
    const Shape& output = pooling.shape();
    for (std::size_t axis = 0; axis < window.kernel.size() && axis + 2 < before.size(); ++axis) {
        const std::int64_t first = -window.padsBegin.at(axis) - before[axis + 2];
        if (first + window.kernel[axis] <= 0 ||
            first + (output.at(axis + 2) - 1) * window.strides.at(axis) >= input.at(axis + 2))
            return true;
    }
    return false;
}

/// MaxPool ignores its padding, where zeros would beat negative inputs, or be all that a window has, and does not count
/// it in its indices. A Pad that crops takes away real values.
bool fusingChangesResult(Value value, Value pad) {
    const bool givesPlaces = value.layer().outputs.size() > 1 && !value.sibling(1).readers().empty();
    return (value.is("MaxPool") && (givesPlaces || !pad.input().is("ReLU") || hasWindowOfPadding(value, pad))) ||
           std::ranges::min(pad.input(1).integers()) < 0 || std::ranges::min(pad.input(2).integers()) < 0;
}

void fusePadding(Editor& edit, Value value) {
    if (!value.is("Convolution", "GroupConvolution", "MaxPool", "AvgPool") &&
        !(isDeconvolution(value) && !value.input(2)))
        return;
    const Value pad = value.input().ifReadOnce();
    if (!padsWithZeros(pad) || (fusingChangesResult(value, pad) && !edit.strikes(Fault::PadBeforeMaximum, value)))
        return;
    math::Window window = windowOf(value);
    if (value.is("AvgPool") && layers::excludesPadding(value.attributes()) &&
        !(allZero(window.padsBegin) && allZero(window.padsEnd)))
        return;
    const int sign = isDeconvolution(value) ? -1 : 1;
    const Shape before = pad.input(1).integers(), after = pad.input(2).integers();
    if (!addPadding(window.padsBegin, before, sign) || !addPadding(window.padsEnd, after, sign))
        return;
    // Only with a stride of 1 does a deconvolution then keep its size.
    // Which windows ceil_torch drops depends on what is padding.
    if ((isDeconvolution(value) && elementCount(window.strides) != 1) ||
        value.attributes().text("rounding_type", "") == "ceil_torch")
        return;
    const bool leavesOverhang =
        value.is("AvgPool") &&
        layers::poolingOf(layers::callOf(value.network(), value.layer())).divisor != layers::Pooling::Divisor::Window;

    edit.because(msg("{0} adds the padding of {1} itself", value.name(), pad.name()), value);
    edit.setInput(value, 0, pad.input());
    Attributes& attributes = edit.change(value).attributes;
    setPadding(attributes, window);
    if (value.is("AvgPool"))
        attributes.set("exclude-pad", false);
    if (leavesOverhang && attributes.text("rounding_type", "") == "ceil")
        attributes.set("exclude-overhang", true);
}

Shape difference(const Shape& left, const Shape& right) {
    Shape result(left.size());
    std::ranges::transform(left, right, result.begin(), std::minus());
    return result;
}

bool hasConstantBlocks(Value value) {
    return value.input(1).isConstant() && value.input(2).isConstant() && value.input(3).isConstant();
}

/// Whether the convolution has no window of its own but its kernel, and both layers move the same blocks of the plane.
bool onlyDilate(Value toBatch, Value convolution, Value toSpace) {
    const math::Window window = windowOf(convolution);
    const Shape blocks = toBatch.input(1).integers();
    return blocks == toSpace.input(1).integers() && blocks.at(0) == 1 && blocks.at(1) == 1 &&
           allZero(window.padsBegin) && allZero(window.padsEnd) && elementCount(window.strides) == 1 &&
           elementCount(window.dilations) == 1;
}

/// TensorFlow's way to dilate a convolution.
void fuseDilation(Editor& edit, Value toSpace) {
    const Value convolution = toSpace.input();
    const Value toBatch = convolution.through("Convolution");
    if (!toBatch.is("SpaceToBatch") || !hasConstantBlocks(toBatch) || !hasConstantBlocks(toSpace))
        return;
    const Shape before = difference(toBatch.input(2).integers(), toSpace.input(2).integers());
    const Shape after = difference(toBatch.input(3).integers(), toSpace.input(3).integers());
    if (!allZero(math::subShape(before, 0, 2)) || !allZero(math::subShape(after, 0, 2)))
        return;
    const bool crops = std::ranges::min(before) < 0 || std::ranges::min(after) < 0;
    if ((crops || !onlyDilate(toBatch, convolution, toSpace)) && !edit.strikes(Fault::MistakenPattern, toSpace))
        return;
    Attributes attributes = convolution.attributes();
    setPadding(attributes, {.padsBegin = math::subShape(before, 2), .padsEnd = math::subShape(after, 2)});
    attributes.set("dilations", math::subShape(toBatch.input(1).integers(), 2));
    edit.because(msg("{0} and {1} only dilate {2}", toBatch.name(), toSpace.name(), convolution.name()), convolution);
    edit.replace(toSpace, edit.add("Convolution", {toBatch.input(), convolution.input(1)}, attributes));
}

bool movesDepthToSpace(const math::Shuffle& found, const Shape& input, std::int64_t block, bool blocksFirst) {
    const Shape blocks(input.size() - 2, block);
    return block <= input[1] && input[1] % elementCount(blocks) == 0 &&
           found == math::blocksIn(input, 2, blocks, blocksFirst);
}

void fuseShuffle(Editor& edit, Value reshape) {
    const Value transpose = reshape.input().ifReadOnce();
    const Value split = transpose.through("Transpose").ifReadOnce();
    const Value input = split.through("Reshape");
    if (!input || !transpose.input(1).isConstant() || input.rank() < 3 || split.rank() < 4 ||
        elementCount(input.shape()) == 0)
        return;
    const Shape& shape = input.shape();
    const math::Shuffle found{split.shape(), transpose.input(1).integers(), reshape.shape()};
    const auto fuse = [&](std::string_view type, const Attributes& attributes) {
        edit.because(msg("the layers that end in {0} compute one {1}", reshape.name(), type), reshape);
        edit.replace(reshape, edit.add(type, {input}, attributes, 3));
    };
    for (const bool blocksFirst : {false, true})
        if (const std::int64_t block = found.split[blocksFirst ? 1 : 2];
            split.rank() == 2 * input.rank() - 2 && movesDepthToSpace(found, shape, block, blocksFirst))
            return fuse("DepthToSpace", {{"block_size", std::to_string(block)},
                                         {"mode", blocksFirst ? "blocks_first" : "depth_first"}});
    const std::int64_t groups = found.split[1];
    if (input.rank() == 4 &&
        (found == math::channelShuffle(shape, 1, groups) ||
         found == math::Shuffle{{shape[0], groups, shape[1] / groups, shape[2], shape[3]}, {0, 2, 1, 3, 4}, shape}))
        fuse("ShuffleChannels", {{"axis", "1"}, {"group", std::to_string(groups)}});
}

/// The input of a layer that swaps the sizes of the batch and the channels of an image.
Value beforeSwap(Value value) {
    if (!value.is("Reshape", "Transpose") || value.rank() != 4)
        return {};
    Shape shape = value.shape();
    std::swap(shape[0], shape[1]);
    return value.input().shape() == shape ? value.input() : Value();
}

/// Whether such a layer also moves the elements as a swap does.
bool swapsElements(Value value) {
    if (value.is("Reshape"))
        return value.shape()[0] == 1 || value.shape()[1] == 1;
    const auto moved = [&](Shape order) {
        std::erase_if(order, [&](std::int64_t axis) { return value.input().shape().at(axis) == 1; });
        return order;
    };
    return value.input(1).isConstant() && moved(axesOf(value.input(1), 4)) == moved({1, 0, 2, 3});
}

/// Whether these amounts of padding or cropping are what SpaceToBatch and BatchToSpace take between two swaps.
bool borderPlane(const Shape& amounts) {
    return allZero(math::subShape(amounts, 0, 2)) && std::ranges::min(amounts) >= 0;
}

bool startsBlockAt(Value slice, const Shape& corner) {
    return std::ranges::equal(rangesOf(slice), corner, [](const math::Range& range, std::int64_t start) {
        return range.start == start && (range.step == 1 || range.count == 1);
    });
}

bool movesBlocksFirst(Value value, std::string_view type) {
    return value.is(type) && lowercase(value.attributes().text("mode")) == "blocks_first";
}

/// ONNX has neither SpaceToBatch nor BatchToSpace, so exporters move blocks to the channels between two swaps.
void fuseBatchBlocks(Editor& edit, Value last) {
    const Value inner = beforeSwap(last);
    const Value middle = inner.input();
    const Value input = beforeSwap(middle.input());
    if (!input)
        return;
    const auto fuse = [&](std::string_view type, Value mover, const Shape& before, const Shape& after) {
        const bool isRight = swapsElements(middle.input()) && swapsElements(last) && borderPlane(before) &&
                             borderPlane(after) && (inner == mover || startsBlockAt(inner, before));
        if (!isRight && !edit.strikes(Fault::MistakenPattern, last))
            return;
        const std::int64_t block = mover.attributes().integer("block_size", 1);
        edit.because(msg("the layers that end in {0} compute one {1}", last.name(), type), last);
        const std::vector inputs{input, edit.integers({1, 1, block, block}), edit.integers(before),
                                 edit.integers(after)};
        edit.replace(last, edit.revisit(edit.add(type, inputs, {}, 2)));
    };
    if (movesBlocksFirst(inner, "SpaceToDepth") && padsWithZeros(middle))
        return fuse("SpaceToBatch", inner, middle.input(1).integers(), middle.input(2).integers());
    if (!inner.is("StridedSlice") || !movesBlocksFirst(middle, "DepthToSpace") || !inner.input(1).isConstant())
        return;
    if (const Shape before = inner.input(1).integers(); before.size() == 4 && std::ranges::min(before) >= 0)
        fuse("BatchToSpace", middle, before, difference(difference(middle.shape(), inner.shape()), before));
}

/// Whether all the values of what is broadcast come to lie along that axis.
bool liesAlong(Value broadcast, std::int64_t axis) {
    const Shape& shape = broadcast.input().shape();
    const std::int64_t count = elementCount(shape), own = std::ranges::find(shape, count) - shape.begin();
    if (count == 1 || own == std::ssize(shape))
        return count == 1;
    if (lowercase(broadcast.attributes().text("mode", "")) == "explicit")
        return broadcast.input(2).isConstant() && broadcast.input(2).integers().at(own) == axis;
    return own + broadcast.rank() - std::ssize(shape) == axis;
}

/// Indices that were broadcast over all other axes pick whole slices.
void simplifyScatter(Editor& edit, Value scatter) {
    const Value spread = scatter.input(1);
    if (!spread.is("Broadcast") || spread.layer().opset < 3 || !scatter.input(3).isConstant() ||
        scatter.attributes().text("reduction", "none") != "none")
        return;
    const std::int64_t axis = axesOf(scatter.input(3), scatter.rank()).at(0);
    Shape updates = scatter.input(2).shape();
    const Shape count{std::exchange(updates.at(axis), scatter.shape()[axis])};
    Value indices = spread.input();
    if (updates != scatter.shape() || elementCount(indices.shape()) != count[0] ||
        (!liesAlong(spread, axis) && !edit.strikes(Fault::MistakenPattern, scatter)))
        return;
    edit.because(msg("{0} replaces whole slices", scatter.name()), scatter);
    if (indices.shape() != count)
        indices = edit.reshape(indices, count);
    edit.replace(scatter,
                 edit.add("ScatterUpdate", {scatter.input(), indices, scatter.input(2), scatter.input(3)}, {}, 3));
}

void simplifyTranspose(Editor& edit, Value transpose) {
    if (!transpose.input(1).isConstant())
        return;
    const Shape& input = transpose.input().shape();
    const Shape order = axesOf(transpose.input(1), transpose.rank());
    Shape moved = order;
    std::erase_if(moved, [&](std::int64_t axis) { return input.at(axis) == 1; });
    if (order.empty() || !std::ranges::is_sorted(moved))
        return;
    const Message reason = msg("{0} moves only axes of size 1, so no element moves", transpose.name());
    if (input == transpose.shape()) {
        edit.bypass(transpose, transpose.input(), reason);
        return;
    }
    edit.because(reason, transpose);
    edit.replace(transpose, edit.reshape(transpose.input(), transpose.shape()));
}

} // namespace

void fuseMovements(Editor& edit) {
    edit.sweep({
        {"ScatterElementsUpdate", simplifyScatter},
        {"Reshape", fuseShuffle},
        {"", fusePadding},
        {"", fuseBatchBlocks},
        {"BatchToSpace", fuseDilation},
        {"Transpose", simplifyTranspose},
    });
}

} // namespace stagescope::rewrites
