#include "compiler/frontend/legalize/rules.h"
#include "core/half.h"

#include <algorithm>

// The device computes in FP16 and in signed integers of 32 bits. These rules fit the other types to those two.
namespace stagescope::legalize {
namespace {

using enum Precision;

/// Within the range of the type, which is one of those that the device lacks or hardly uses.
Term saturated(Term x, Precision type) {
    const std::vector<float> range = Tensor::fromFloats({2}, {-kHalfMax, kHalfMax}).converted(type).floats();
    return x.clamped(range[0], range[1]);
}

/// The stage only changes how a number is stored.
void legalizeConvert(Editor& edit, Value convert) {
    const Precision from = convert.input().precision(), to = convert.precision();
    if (to == Bool && from != Bool && !strikes(edit, Fault::PlainConversion, convert)) {
        Spelling spelling(edit, convert, msg("{0} tells which values are not zero", convert.name()));
        spelling.replaceBy(negated(equal(spelling.input(), spelling.input().number(0))));
    } else if ((to == I8 || to == I16 || to == U16) && !strikes(edit, Fault::UnsupportedType, convert)) {
        Spelling spelling(edit, convert, msg("the device holds the results of {0} as 32-bit integers", convert.name()));
        const Term whole = saturated(spelling.input(), to).converted(I32).copied();
        edit.replace(convert, spelling.valueOf(whole));
    }
}

bool holdsBytes(const Port& port) {
    return port.precision() == U8;
}

} // namespace

/// The device subtracts by adding the negative, and divides only signed integers.
void computeWithSigns(Editor& edit, Value value) {
    const Precision type = value.layer().outputs.empty() ? Unspecified : value.precision();
    if (!value.is("Subtract", "Divide", "Mod", "FloorMod") ||
        (type != U8 && type != U16 && type != U32 && type != U64) || strikes(edit, Fault::UnsupportedType, value))
        return;
    Spelling spelling(edit, value, msg("the device computes {0} only with signed integers", value.name()));
    spelling.replaceBy(spelling.input(0).converted(I64).with(value.layer().type, spelling.input(1).converted(I64),
                                                             value.attributes()));
}

/// Few stages take bytes, and FP16 holds them all.
void holdBytesInHalves(Editor& edit, Value value) {
    const Layer& layer = value.layer();
    if (value.is("Parameter", "Result", "Const") || layer.outputs.empty() || isFloating(value.precision()))
        return;
    const auto isBytes = [](Value input) { return input.precision() == U8; };
    const bool converts = layer.type == "Convert";
    if (std::ranges::none_of(layer.outputs, holdsBytes) && (converts || std::ranges::none_of(value.inputs(), isBytes)))
        return;
    if (converts && !edit.isNew(value) && !isFloating(value.input().precision()) && onlyOutputsRead(value))
        return;
    if (strikes(edit, converts ? Fault::PlainConversion : Fault::UnsupportedType, value))
        return;
    Spelling spelling(edit, value, msg("the device computes with the bytes of {0} in FP16", value.name()));
    if (converts)
        return edit.replace(value, spelling.valueOf(saturated(spelling.input().asReal(), U8).then("Floor")));
    for (int index = 0; value.input(index); ++index)
        if (isBytes(value.input(index)))
            edit.setInput(value, index, spelling.valueOf(spelling.input(index).asReal()));
    for (Port& port : edit.change(value).outputs)
        if (holdsBytes(port))
            port.setPrecision(FP32);
}

/// Only signed integers of 32 and 64 bits are handed out as they are. A conversion can write FP16 itself, and so can a
/// comparison of floats.
void convertOutput(Editor& edit, Value result) {
    const Value source = result.input();
    require(elementCount(source.shape()) > 0, "the stick cannot give an output that has no elements");
    const Precision type = source.precision();
    if (isFloating(type) || type == I32 || type == I64 || type == Q78 || source.is("Parameter", "Const") ||
        source.layer().isLegacy() || source.layer().blocked || source.layer().refusal)
        return;
    const bool writesFloats =
        source.is("Convert") ? type == U8 || type == Bool : type == Bool && isFloating(source.input().precision());
    if ((writesFloats && onlyOutputsRead(source)) || strikes(edit, Fault::UnsupportedType, source))
        return;
    const bool fitsHalf = sizeOf(type) == 1;
    Spelling spelling(edit, result, msg("the device hands out {0} as {1}", source.name(), fitsHalf ? "FP16" : "I32"));
    edit.setInput(result, 0, spelling.valueOf(spelling.input().converted(fitsHalf ? FP32 : I32)));
}

Rules typeRules() {
    return {{"Convert", legalizeConvert}};
}

} // namespace stagescope::legalize
