#include "compiler/frontend/rewrites/imported_layers.h"

#include "compiler/frontend/rewrites/exact_forms.h"
#include "compiler/frontend/rewrites/windows.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "stages/stubs.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

/// With zeros between the taps along one axis.
Tensor spread(const Tensor& weights, std::int64_t axis, std::int64_t dilation) {
    const std::int64_t taps = weights.shape()[axis];
    Shape after(weights.rank()), sources;
    after[axis] = 1;
    for (std::int64_t place = 0; place < elementCount({taps - 1, dilation}) + 1; ++place)
        sources.push_back(place % dilation == 0 ? place / dilation : taps);
    return math::gather(math::pad(weights, Shape(weights.rank()), after),
                        Tensor::fromIntegers({std::ssize(sources)}, sources), axis);
}

void removeDilation(Editor& edit, Value value) {
    if (!isDeconvolution(value) || !value.input(1).isConstant())
        return;
    const Shape dilations = windowOf(value).dilations;
    if (elementCount(dilations) == 1)
        return;
    edit.because(msg("the device's deconvolution has no dilation, so the kernel of {0} gets zeros between its weights",
                     value.name()),
                 value);
    Tensor weights = value.input(1).data();
    for (std::int64_t axis = 0; axis < std::ssize(dilations); ++axis)
        weights = spread(weights, weights.rank() - std::ssize(dilations) + axis, dilations[axis]);
    edit.setInput(value, 1, edit.constant(weights));
    edit.change(value).attributes.set("dilations", Shape(dilations.size(), 1));
}

/// The pass splitLargeKernelConv halves a kernel of one row that is just too wide, and applies its biases twice.
void widenHalvedKernel(Editor& edit, Value value) {
    if (!value.is("Convolution", "GroupConvolution") || !value.input(1).isConstant())
        return;
    math::Window window = windowOf(value);
    if (window.kernel.back() != stages::kMaxHardwareKernel + 1 || elementCount(window.kernel) != window.kernel.back())
        return;
    edit.because(msg("a later pass would halve the kernel of {0} wrongly, so it gets a column of zeros", value.name()),
                 value);
    const Tensor& weights = value.input(1).data();
    Shape after(weights.rank());
    after.back() = 1;
    edit.setInput(value, 1, edit.constant(math::pad(weights, Shape(weights.rank()), after)));
    window.padsEnd.back() += window.dilations.back();
    setPadding(edit.change(value).attributes, window);
}

/// The device's Tile takes no integers, and FP16 would not hold large indices.
void repeatByGathering(Editor& edit, Value tile) {
    if (isFloating(tile.precision()) || tile.input().rank() != tile.rank() || tile.input().shape() == tile.shape())
        return;
    explainDecomposition(edit, tile);
    Value result = tile.input();
    for (std::int64_t axis = 0; axis < tile.rank(); ++axis) {
        const std::int64_t size = result.shape()[axis], repeats = tile.shape()[axis] / size;
        if (repeats > 1)
            result = picked(edit, result, axis,
                            math::tile(Tensor::fromIntegers({size}, math::axisRange(0, size)), {repeats}).integers());
    }
    edit.replace(tile, result);
}

Value halves(Editor& edit, Value value) {
    return edit.add("Convert", {value}, {{"destination_type", "f16"}});
}

/// Few stages take bytes, and FP16 holds them all. A quotient stays as it is, because it would not be rounded.
void holdBytesInHalves(Editor& edit, Value value) {
    const auto holdsBytes = [](const Port& port) { return port.precision() == Precision::U8; };
    if (value.is("Parameter", "Divide") || std::ranges::none_of(value.layer().outputs, holdsBytes))
        return;
    edit.because(msg("the device computes with the bytes of {0} in FP16", value.name()), value);
    if (value.is("Convert"))
        return edit.replace(value, edit.add("Floor", {halves(edit, value.input())}));
    for (int index = 0; value.input(index); ++index)
        if (value.input(index).precision() == Precision::U8)
            edit.setInput(value, index, halves(edit, value.input(index)));
    for (Port& port : edit.change(value).outputs)
        if (holdsBytes(port))
            port.setPrecision(Precision::FP16);
}

/// Only signed integers of 32 and 64 bits are handed out as they are.
void convertOutput(Editor& edit, Value result) {
    const Value source = result.input();
    require(elementCount(source.shape()) > 0, "the stick cannot give an output that has no elements");
    const Precision type = source.precision();
    if (isFloating(type) || type == Precision::I32 || type == Precision::I64 || source.is("Parameter"))
        return;
    edit.because(msg("the device hands out {0} in FP16", source.name()), result);
    edit.setInput(result, 0, halves(edit, source));
}

} // namespace

void adaptImportedLayers(Editor& edit) {
    if (edit.asIntel())
        return;
    edit.sweep({{"", removeDilation}, {"", widenHalvedKernel}});
    edit.sweep({{"", holdBytesInHalves}});
    edit.sweep({{"Tile", repeatByGathering}, {"Result", convertOutput}});
}

} // namespace stagescope::rewrites
