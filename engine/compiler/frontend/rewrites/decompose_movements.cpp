#include "compiler/frontend/rewrites/decompositions.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/text.h"
#include "network/math/axes.h"
#include "network/math/shuffles.h"

namespace stagescope::rewrites {
namespace {

Value shuffled(Editor& edit, Value input, const math::Shuffle& shuffle) {
    return edit.reshape(edit.transpose(edit.reshape(input, shuffle.split), shuffle.order), shuffle.result);
}

void decomposeChannelShuffle(Editor& edit, Value value) {
    const std::size_t axis = math::axisIndex(value.attributes().integer("axis", 1), value.rank());
    explainDecomposition(edit, value);
    edit.replace(value, shuffled(edit, value.input(),
                                 math::channelShuffle(value.shape(), axis, value.attributes().integer("group", 1))));
}

// One axis at a time, those with blocks of 1 included, so that no tensor needs more than one extra axis.
void decomposeSpaceToBatch(Editor& edit, Value value) {
    const Shape blocks = value.input(1).integers();
    explainDecomposition(edit, value);
    Value moved = edit.add("Pad", {value.input(), value.input(2), value.input(3)}, {{"pad_mode", "constant"}});
    for (std::size_t axis = blocks.size(); axis-- > 0;)
        moved = shuffled(edit, moved, math::axisToBatch(moved.shape(), axis, blocks[axis]));
    edit.replace(value, moved);
}

void decomposeBatchToSpace(Editor& edit, Value value) {
    const Shape blocks = value.input(1).integers();
    explainDecomposition(edit, value);
    Value moved = value.input();
    for (std::size_t axis = 1; axis < blocks.size(); ++axis)
        moved = shuffled(edit, moved, math::batchToAxis(moved.shape(), axis, blocks[axis]));
    Shape end = value.input(3).integers();
    for (std::size_t axis = 0; axis < end.size(); ++axis)
        end[axis] = moved.shape().at(axis) - end[axis];
    Attributes masks;
    masks.set("begin_mask", Shape(end.size(), 0));
    masks.set("end_mask", Shape(end.size(), 0));
    const std::vector inputs{moved, value.input(2), edit.integers(end), edit.integers(Shape(end.size(), 1))};
    edit.replace(value, edit.add("StridedSlice", inputs, masks));
}

/// Intel's compiler takes the two for the same, though ReorgYolo's definition orders the elements differently.
void decomposePatches(Editor& edit, Value patches) {
    const Attributes& attributes = patches.attributes();
    const Shape sizes = attributes.integers("sizes");
    const Shape& input = patches.input().shape();
    if (sizes != attributes.integers("strides") || attributes.integers("rates") != Shape{1, 1} ||
        sizes.at(0) != sizes.at(1) || input.at(2) % sizes[0] != 0 || input.at(3) % sizes[1] != 0)
        return;
    edit.because(msg("the patches of {0} tile the image, as those of ReorgYolo do", patches.name()), patches);
    edit.replace(patches, edit.add("ReorgYolo", {patches.input()}, {{"stride", std::to_string(sizes[0])}}, 2));
}

void downgradeBroadcast(Editor& edit, Value broadcast) {
    if (broadcast.layer().opset < 3)
        return;
    edit.because(msg("{0} takes the form of opset 1", broadcast.name()), broadcast);
    if (lowercase(broadcast.attributes().text("mode", "numpy")) == "bidirectional") {
        edit.setInput(broadcast, 1, edit.integers(broadcast.shape()));
        edit.change(broadcast).attributes.set("mode", "numpy");
    }
    edit.change(broadcast).opset = 1;
}

/// The device's indices have 32 bits. The Converts that widen them again outlast the narrowing of all integers.
void narrowIndices(Editor& edit, Value topK) {
    const Value indices = topK.sibling(1);
    if (indices.precision() == Precision::I32 || indices.readers().empty())
        return;
    edit.because(msg("the indices of {0} are computed in 32 bits, and then converted", topK.name()), topK);
    Attributes attributes = topK.attributes();
    attributes.set("index_element_type", "i32");
    const Value narrow = edit.add("TopK", topK.inputs(), attributes, 3);
    for (const Value old : {topK, indices}) {
        if (old.readers().empty())
            continue;
        const Value convert = edit.add("Convert", {narrow.sibling(old.port().index)},
                                       {{"destination_type", std::string(toString(old.precision()))}});
        edit.redirect(old, edit.named(edit.network().tensorName(old.port()), convert));
    }
}

} // namespace

Value picked(Editor& edit, Value input, std::int64_t axis, const Shape& indices) {
    return edit.add("Gather", {input, edit.integers(indices), edit.constant(Tensor::fromIntegers({}, {axis}))});
}

void decomposeDepthMove(Editor& edit, Value value) {
    const bool blocksFirst = lowercase(value.attributes().text("mode")) == "blocks_first";
    const auto plan = value.is("DepthToSpace") ? math::blocksIn : math::blocksOut;
    const Shape blocks(value.rank() - 2, value.attributes().integer("block_size", 1));
    explainDecomposition(edit, value);
    edit.replace(value, shuffled(edit, value.input(), plan(value.input().shape(), 2, blocks, blocksFirst)));
}

void broadcastByTiling(Editor& edit, Value broadcast) {
    if (broadcast.layer().opset >= 3 || broadcast.rank() == 0)
        return;
    Value input = broadcast.input();
    // If its shape depends on the data, only the file vouches for it.
    require(input.rank() <= broadcast.rank(), "a tensor of rank {0} has no axis {1}", broadcast.rank(),
            input.rank() - 1);
    Shape shape = widened(input.shape(), broadcast.rank());
    if (lowercase(broadcast.attributes().text("mode", "numpy")) == "explicit") {
        const Shape axes = axesOf(broadcast.input(2), broadcast.rank());
        shape.assign(shape.size(), 1);
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
            shape[axes[axis]] = input.shape().at(axis);
    }
    Shape repeats = broadcast.shape();
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        repeats[axis] = shape[axis] == 1 ? repeats[axis] : 1;
    explainDecomposition(edit, broadcast);
    if (input.shape() != shape)
        input = edit.reshape(input, shape);
    edit.replace(broadcast, edit.revisit(edit.add("Tile", {input, edit.integers(repeats)})));
}

void decomposeMovements(Editor& edit) {
    edit.sweep({{"ExtractImagePatches", decomposePatches},
                {"Broadcast", downgradeBroadcast},
                {"ShuffleChannels", decomposeChannelShuffle},
                {"TopK", narrowIndices}});
    edit.sweep({{"SpaceToBatch", decomposeSpaceToBatch}});
    edit.sweep({{"BatchToSpace", decomposeBatchToSpace}});
}

} // namespace stagescope::rewrites
