#include "compiler/frontend/legalize/rules.h"
#include "network/operations.h"
#include "network/views/padding.h"
#include "network/views/window.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

bool hasConstantSettings(Value value) {
    const std::vector<Value> inputs = value.inputs();
    return std::all_of(inputs.begin() + 1, inputs.end(), std::mem_fn(&Value::isConstant));
}

Tensor counting(std::int64_t size) {
    return Tensor::fromIntegers({size}, math::axisRange(0, size));
}

Message gathers(Value value) {
    return msg("the device has no such {0}, so {1} gathers what it needs along each axis", value.layer().type,
               value.name());
}

/// For a layer that reorders the slices along each axis by itself. Running it on the indices of one axis shows how.
void pickAlongEachAxis(Editor& edit, Value value) {
    if (!hasConstantSettings(value) || strikes(edit, Fault::MissingLayer, value))
        return;
    std::vector<Tensor> inputs(1);
    for (int index = 1; value.input(index); ++index)
        inputs.push_back(value.input(index).data());
    const Shape& shape = value.shape();
    Layer onIndices = value.layer();
    onIndices.outputs.clear();
    Spelling spelling(edit, value, gathers(value));
    Term x = spelling.input();
    for (std::int64_t axis = 0; axis < value.rank(); ++axis) {
        Shape line(shape.size(), 1);
        line[axis] = shape[axis];
        inputs[0] = math::broadcast(counting(shape[axis]).reshaped(line), shape);
        const Tensor moved = evaluate(onIndices, inputs).at(0);
        x = picked(x, axis, math::strided(moved, {shape[axis]}, {math::denseStrides(shape)[axis]}).integers());
    }
    spelling.replaceBy(x);
}

/// The stage takes the axis as the height of an image. It has no integers, and no filler that varies.
Term filledAlong(Term x, std::int64_t axis, std::int64_t before, std::int64_t after, Term filler) {
    const auto withSize = [&](std::int64_t size) {
        Shape shape = x.shape();
        shape[axis] = size;
        return shape;
    };
    if (x.isFloating() && filler.isConstant()) {
        const math::AroundAxis around(x.shape(), axis);
        const Term image = x.reshaped({1, around.outer, around.size, around.inner});
        return image.padded({0, 0, before, 0}, {0, 0, after, 0}, filler)
            .reshaped(withSize(before + around.size + after));
    }
    const Term one = filler.reshaped({});
    return concatenated({one.broadcast(withSize(before)), x, one.broadcast(withSize(after))}, axis);
}

Term paddedAlong(Term x, std::int64_t axis, const layers::Padding& padding, Term filler) {
    const std::int64_t before = padding.before[axis], after = padding.after[axis], size = x.size(axis);
    if (padding.mode != math::PadMode::Constant)
        return picked(x, axis, math::pad(counting(size), {before}, {after}, padding.mode).integers());
    if (before > 0 || after > 0)
        x = filledAlong(x, axis, std::max<std::int64_t>(before, 0), std::max<std::int64_t>(after, 0), filler);
    return x.sliced(axis, {std::max<std::int64_t>(-before, 0), before + size + after});
}

void legalizePad(Editor& edit, Value pad) {
    const layers::Call call = callOf(pad);
    if (pad.rank() == 0 || (!pad.layer().isLegacy() && !(call.isKnown(1) && call.isKnown(2))))
        return;
    const layers::Padding padding = layers::paddingOf(call);
    const bool crops = std::ranges::min(math::chained({padding.before, padding.after})) < 0;
    const bool isImage = pad.rank() == 3 || (pad.rank() == 4 && padding.before[0] == 0 && padding.after[0] == 0);
    if (!crops && isImage && isFloating(pad.precision()) && (!call.has(3) || call.isKnown(3)))
        return;
    // Cropping is newer than Intel's compiler.
    if (!(crops && pad.layer().opset >= 12) && strikes(edit, Fault::MissingLayer, pad))
        return;
    Spelling spelling(edit, pad,
                      padding.mode == math::PadMode::Constant
                          ? msg("the device pads only images, and only outwards, so {0} is taken apart", pad.name())
                          : gathers(pad));
    Term x = spelling.input();
    const Term filler = call.has(3) ? spelling.input(3) : x.number(pad.attributes().real("pad_value", 0));
    for (std::int64_t axis = 0; axis < pad.rank(); ++axis)
        x = paddedAlong(x, axis, padding, filler);
    spelling.replaceBy(x);
}

/// Intel's compiler takes patches that tile the image for a ReorgYolo, and has no stage for others.
void gatherPatches(Editor& edit, Value patches) {
    const math::Window window = layers::patchWindowOf(callOf(patches));
    const bool tiles = window.kernel == window.strides && elementCount(window.dilations) == 1;
    if (patches.rank() != 4 || strikes(edit, tiles ? Fault::PatchesAsReorg : Fault::MissingLayer, patches))
        return;
    Spelling spelling(edit, patches, gathers(patches));
    Term x = spelling.input();
    x = x.padded(math::chained({{0, 0}, window.padsBegin}), math::chained({{0, 0}, window.padsEnd}), x.number(0));
    for (const int side : {0, 1}) {
        Shape places;
        for (std::int64_t tap = 0; tap < window.kernel[side]; ++tap)
            for (std::int64_t position = 0; position < window.outputSize[side]; ++position)
                places.push_back(position * window.strides[side] + tap * window.dilations[side]);
        x = picked(x, 2 + side, places);
    }
    const Shape apart{x.size(0),        x.size(1),           window.kernel[0], window.outputSize[0],
                      window.kernel[1], window.outputSize[1]};
    spelling.replaceBy(x.reshaped(apart).transposed({0, 2, 4, 1, 3, 5}));
}

void removeIdentity(Editor& edit, Value identity) {
    Spelling spelling(edit, identity, msg("{0} changes nothing", identity.name()));
    spelling.replaceBy(spelling.input());
}

void convertPlainly(Editor& edit, Value value) {
    Spelling spelling(edit, value);
    spelling.replaceBy(spelling.input());
}

} // namespace

Rules movementRules() {
    return {
        {"ConvertLike", convertPlainly}, {"ExtractImagePatches", gatherPatches},
        {"Identity", removeIdentity},    {"Pad", legalizePad},
        {"Reverse", pickAlongEachAxis},  {"Roll", pickAlongEachAxis},
    };
}

} // namespace stagescope::legalize
