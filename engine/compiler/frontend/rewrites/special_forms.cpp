#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/decompositions.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/slices.h"
#include "compiler/frontend/rewrites/steps.h"
#include "network/math/axes.h"

#include <algorithm>
#include <cmath>

// Operations whose legacy layers hold, as attributes or blobs, what they took as constant inputs.
namespace stagescope::rewrites {
namespace {

Attributes oneNumber(std::string_view key, float number) {
    Attributes attributes;
    attributes.set(key, number);
    return attributes;
}

void convertNormalize(Editor& edit, Value root, Value normalize, const Tensor& weights) {
    Attributes attributes = throughText(edit, normalize, {{"eps", normalize.attributes().text("eps")}});
    attributes.set("across_spatial", normalize.input(1).integers() != Shape{1});
    attributes.set("channel_shared", weights.rank() == 1);
    edit.because(msg("{0} becomes a Normalize layer, which also scales its result", normalize.name()), normalize);
    edit.replace(root, edit.addLegacy({}, "Normalize", {normalize.input()}, attributes, {normalize.shape()},
                                      {{"weights", flat(weights)}}));
}

void convertScaledNormalize(Editor& edit, Value product) {
    const Value normalize = product.input(0);
    if (!normalize.is("NormalizeL2") || !normalize.input(1).isConstant() || !product.input(1).isConstant() ||
        product.shape() != normalize.shape())
        return;
    // The stage takes the first of a list for all channels, and of any other shape one factor for each channel.
    const Shape& factors = product.input(1).shape();
    const bool perChannel = product.rank() > 1 && product.rank() != 3 && factors.size() != 1 &&
                            widened(factors, product.rank()) == perChannelShape(product.shape()[1], product.rank());
    if (factors == Shape{1} || perChannel || edit.strikes(Fault::ChangedNorm, product))
        convertNormalize(edit, product, normalize, product.input(1).data());
}

void convertPlainNormalize(Editor& edit, Value normalize) {
    if (normalize.input(1).isConstant())
        convertNormalize(edit, normalize, normalize, Tensor::fromFloats({1}, {1}).converted(normalize.precision()));
}

void convertProposal(Editor& edit, Value proposal) {
    const Attributes defaults{{"clip_before_nms", "1"},
                              {"clip_after_nms", "0"},
                              {"normalize", "0"},
                              {"box_size_scale", "1"},
                              {"box_coordinate_scale", "1"}};
    convertPlainly(edit, proposal, "Proposal", proposal.inputs(), legacyAttributes(proposal, defaults));
    const Value sizes = proposal.input(2);
    const Shape row{1, elementCount(sizes.shape())};
    const Value source = sizes.through("Reshape");
    edit.setInput(proposal, 2, source && source.shape() == row ? source : edit.reshape(sizes, row));
}

/// A legacy Tile repeats one axis, so there is one for each, from the last.
void convertTile(Editor& edit, Value tile) {
    Value last = tile.input();
    if (!tile.input(1).isConstant())
        return;
    const Shape repeats = widened(tile.input(1).integers(), tile.rank());
    const std::int64_t axes = tile.rank() - std::ranges::count(repeats, 1);
    edit.because(counted("{1} becomes {0} layer that repeats one axis",
                         "{1} becomes {0} layers that each repeat one axis", axes, tile.name()),
                 tile);
    if (last.rank() != tile.rank())
        last = edit.reshape(last, widened(last.shape(), tile.rank()));
    std::string name = tile.name() + ":";
    for (std::int64_t axis = tile.rank() - 1; axis >= 0; --axis) {
        if (repeats[axis] == 1)
            continue;
        Shape shape = last.shape();
        shape[axis] *= repeats[axis];
        last = edit.addLegacy(name, "Tile", {last},
                              {{"axis", std::to_string(axis)}, {"tiles", std::to_string(repeats[axis])}}, {shape});
        name += "_" + std::to_string(axis);
    }
    if (last.is("Parameter"))
        edit.skip(tile, last);
    else
        edit.replace(tile, last);
}

void convertResponseNormalization(Editor& edit, Value value) {
    if (!value.input(1).isConstant())
        return;
    Shape axes = axesOf(value.input(1), value.rank());
    const bool acrossChannels = axes == Shape{1};
    const bool leavesPlane = std::erase_if(axes, [](std::int64_t axis) { return axis < 2; }) > 0;
    if (!acrossChannels &&
        (std::ssize(axes) != value.rank() - 2 || (leavesPlane && !edit.strikes(Fault::MistakenPattern, value))))
        return;
    const Attributes given = legacyAttributes(value);
    convertPlainly(edit, value, "Norm", {value.input()},
                   {{"alpha", given.text("alpha")},
                    {"beta", given.text("beta")},
                    {"k", given.text("bias")},
                    {"local-size", given.text("size")},
                    {"region", acrossChannels ? "across" : "same"}});
}

void convertPad(Editor& edit, Value pad) {
    const Value filler = pad.input(3);
    if (!pad.input(1).isConstant() || !pad.input(2).isConstant() || (filler && !filler.isConstant()))
        return;
    Attributes attributes{{"pad_mode", legacyAttributes(pad).text("pad_mode")}};
    attributes.set("pads_begin", pad.input(1).integers());
    attributes.set("pads_end", pad.input(2).integers());
    if (attributes.text("pad_mode") == "constant")
        attributes.set("pad_value", filler ? filler.data().floats().at(0) : 0);
    convertPlainly(edit, pad, "Pad", {pad.input()}, attributes);
}

/// The whole number by which all spatial axes grow, or 0.
std::int64_t commonFactor(const Shape& input, const Shape& output) {
    const std::int64_t factor = output[2] / std::max<std::int64_t>(input[2], 1);
    for (std::size_t axis = 2; axis < input.size(); ++axis)
        if (input[axis] * factor != output[axis])
            return 0;
    return factor;
}

void convertEarlyInterpolate(Editor& edit, Value resize) {
    const Shape& input = resize.input().shape();
    const Shape& output = resize.shape();
    if (resize.layer().opset >= 4 || input.size() != 4 || output.size() != 4 || input[0] != output[0] ||
        input[1] != output[1])
        return;
    const Attributes given = legacyAttributes(resize, {{"align_corners", "1"}, {"antialias", "0"}});
    const auto firstPad = [&](const char* key) {
        return given.integers(key).empty() ? 0 : given.integers(key).front();
    };
    Attributes attributes;
    if (given.text("mode") == "linear") {
        attributes.set("align_corners", given.flag("align_corners"));
        attributes.set("height", output[2]);
        attributes.set("width", output[3]);
        attributes.set("pad_beg", firstPad("pads_begin"));
        attributes.set("pad_end", firstPad("pads_end"));
        convertPlainly(edit, resize, "Interp", {resize.input()}, attributes);
    } else if (firstPad("pads_begin") == 0 && firstPad("pads_end") == 0 && !given.flag("align_corners")) {
        // Intel's compiler passes the mode under a key that nothing reads, so cubic and area run as nearest.
        attributes.set("mode", given.text("mode"));
        attributes.set("antialias", given.flag("antialias"));
        attributes.set("factor", commonFactor(input, output));
        convertPlainly(edit, resize, "Resample", {resize.input()}, attributes);
    }
}

void convertPrelu(Editor& edit, Value prelu) {
    const Value slopes = prelu.input(1);
    // Without weights, the slope is taken to be the usual one, since it decides whether the engine does the work.
    constexpr float kUsualSlope = 0.1F;
    if (const auto slope = slopes.uniform())
        convertPlainly(edit, prelu, "ReLU", {prelu.input()},
                       oneNumber("negative_slope", std::isnan(*slope) ? kUsualSlope : *slope));
    else if (slopes.isConstant())
        convertPlainly(edit, prelu, "PReLU", {prelu.input()}, {}, {{"weights", flat(slopes.data())}});
}

void convertSwish(Editor& edit, Value swish) {
    if (const std::optional<float> beta = swish.input(1) ? swish.input(1).uniform() : 1.0F)
        convertPlainly(edit, swish, "Swish", {swish.input()}, oneNumber("alpha", *beta));
}

bool hasHalfConstants(const Network& network) {
    return std::ranges::any_of(network.layers(), [&](LayerId id) {
        const Layer& layer = network.layer(id);
        return layer.blobs.empty() ? layer.type == "Const" && layer.outputs[0].precision() == Precision::FP16
                                   : layer.blobs.begin()->second.precision() == Precision::FP16;
    });
}

void convertOneHot(Editor& edit, Value oneHot) {
    const auto on = oneHot.input(2).uniform(), off = oneHot.input(3).uniform();
    if (!oneHot.input(1).isConstant() || !on || !off)
        return;
    Attributes attributes{
        {"axis", oneHot.attributes().text("axis")}, {"on_value", listText({*on})}, {"off_value", listText({*off})}};
    attributes.set("depth", oneHot.input(1).integers().at(0));
    // The legacy layer's result is always floating.
    const Precision type = hasHalfConstants(edit.network()) ? Precision::FP16 : Precision::FP32;
    if (type == oneHot.precision())
        return convertPlainly(edit, oneHot, "OneHot", {oneHot.input()}, attributes);
    edit.because(msg("{0} is computed in {1}, and then converted", oneHot.name(), toString(type)), oneHot);
    const Value floating = edit.addLegacy(oneHot.name(), "OneHot", {oneHot.input()}, attributes, {oneHot.shape()});
    edit.change(floating).outputs[0].setPrecision(type);
    edit.replace(oneHot,
                 edit.add("Convert", {floating}, {{"destination_type", std::string(toString(oneHot.precision()))}}));
}

void convertTopK(Editor& edit, Value topK) {
    if (!topK.input(1).isConstant())
        return;
    const Attributes given = legacyAttributes(topK);
    Attributes attributes{{"mode", given.text("mode")}, {"sort", given.text("sort")}};
    attributes.set("axis", math::axisIndex(given.integer("axis"), topK.rank()));
    convertPlainly(edit, topK, "TopK", topK.inputs(), attributes);
    if (topK.input(1).rank() == 0)
        edit.setInput(topK, 1, edit.integers(topK.input(1).integers()));
}

} // namespace

void convertSpecialForms(Editor& edit) {
    edit.sweep({
        {"Multiply", convertScaledNormalize},
        {"Proposal", convertProposal},
        {"Broadcast", broadcastByTiling},
        {"Tile", convertTile},
        {"LRN", convertResponseNormalization},
        {"Pad", convertPad},
        {"Interpolate", convertEarlyInterpolate},
        {"StridedSlice", convertSlice},
        {"PReLU", convertPrelu},
        {"Swish", convertSwish},
        {"OneHot", convertOneHot},
        {"TopK", convertTopK},
    });
    edit.sweep({{"NormalizeL2", convertPlainNormalize}});
}

} // namespace stagescope::rewrites
