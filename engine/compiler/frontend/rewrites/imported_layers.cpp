#include "compiler/frontend/rewrites/imported_layers.h"

#include "compiler/frontend/rewrites/exact_forms.h"
#include "compiler/frontend/rewrites/windows.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "stages/stubs.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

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
    edit.sweep({{"", holdBytesInHalves}});
    edit.sweep({{"Tile", repeatByGathering}, {"Result", convertOutput}});
}

} // namespace stagescope::rewrites
