#include "compiler/frontend/legalize/rules.h"
#include "core/half.h"

#include <algorithm>
#include <cmath>

namespace stagescope::legalize {
namespace {

using enum Precision;

bool givesIntegers(const Editor& edit, Value value) {
    return !isFloating(value.precision()) && value.precision() != Q78 && !value.layer().isLegacy() &&
           !strikes(edit, Fault::UnsupportedType, value);
}

Message takesNoIntegers(Value value) {
    return msg("the device's {0} takes no integers, so {1} is spelt out", value.layer().type, value.name());
}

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

void spellOutBounds(Editor& edit, Value value) {
    if (!givesIntegers(edit, value))
        return;
    constexpr float kLargest = 0x1p31F - 128;
    Spelling spelling(edit, value, takesNoIntegers(value));
    const Term raised =
        spelling.input().with("Maximum", std::max(std::ceil(value.attributes().real("min", 0)), -kLargest));
    spelling.replaceBy(value.is("Clamp")
                           ? raised.with("Minimum", std::min(std::floor(value.attributes().real("max")), kLargest))
                           : raised);
}

void spellOutSquaredDifference(Editor& edit, Value value) {
    if (!givesIntegers(edit, value))
        return;
    Spelling spelling(edit, value, takesNoIntegers(value));
    const Term difference = spelling.input(0) - spelling.input(1);
    spelling.replaceBy(difference * difference);
}

/// Products are exact. Only an exponent that varies needs FP16.
void spellOutPower(Editor& edit, Value power) {
    if (!givesIntegers(edit, power))
        return;
    constexpr float kMostFactors = 31;
    Spelling spelling(edit, power, takesNoIntegers(power));
    const Term x = spelling.input();
    const float exponent = power.input(1).uniform().value_or(0);
    if (!(exponent >= 1 && exponent <= kMostFactors))
        return spelling.replaceBy(x.asReal().with("Power", spelling.input(1).asReal()).then("Round", {}, {}, 5));
    Term product = x;
    for (int factors = 1; factors < static_cast<int>(exponent); ++factors)
        product = product * x;
    spelling.replaceBy(product.broadcast(power.shape()));
}

void rankInFloats(Editor& edit, Value topK) {
    if (!topK.input(1).isConstant() || !givesIntegers(edit, topK))
        return;
    Spelling spelling(edit, topK, msg("the device computes {0} only in FP16", topK.name()));
    const Term best =
        spelling.input().asReal().then("TopK", {spelling.input(1)}, topK.attributes(), topK.layer().opset);
    spelling.replaceBy(Terms{best, best.sibling(1)});
}

/// FP16 would not hold large indices.
void repeatByGathering(Editor& edit, Value value) {
    if (value.input().shape() == value.shape() || value.input(2) || !value.input(1).isConstant() ||
        !givesIntegers(edit, value))
        return;
    Spelling spelling(edit, value, takesNoIntegers(value));
    Term x = spelling.input().widened(value.rank());
    for (std::int64_t axis = 0; axis < value.rank(); ++axis) {
        const std::int64_t size = x.size(axis);
        if (size != value.shape()[axis])
            x = x.gathered(axis, x.indices({value.shape()[axis]}, [&](std::int64_t index) { return index % size; }));
    }
    spelling.replaceBy(x);
}

void reverseInFloats(Editor& edit, Value value) {
    if (isFloating(value.input(1).precision()) || strikes(edit, Fault::UnsupportedType, value))
        return;
    Spelling spelling(edit, value, msg("the device takes the lengths of {0} in FP16", value.name()));
    edit.setInput(value, 1, spelling.valueOf(spelling.input(1).asReal()));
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
    const auto isOutput = [](Value reader) { return reader.is("Result"); };
    if (converts && !edit.isNew(value) && !isFloating(value.input().precision()) &&
        std::ranges::all_of(value.readers(), isOutput))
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
    const auto isOutput = [](Value reader) { return reader.is("Result"); };
    const bool writesFloats =
        source.is("Convert") ? type == U8 || type == Bool : type == Bool && isFloating(source.input().precision());
    if ((writesFloats && std::ranges::all_of(source.readers(), isOutput)) ||
        strikes(edit, Fault::UnsupportedType, source))
        return;
    Spelling spelling(edit, result, msg("the device hands out {0} in FP16", source.name()));
    edit.setInput(result, 0, spelling.valueOf(spelling.input().asReal()));
}

Rules integerRules() {
    return {
        {"Broadcast", repeatByGathering},
        {"Tile", repeatByGathering},
        {"Clamp", spellOutBounds},
        {"ReLU", spellOutBounds},
        {"Convert", legalizeConvert},
        {"Power", spellOutPower},
        {"ReverseSequence", reverseInFloats},
        {"SquaredDifference", spellOutSquaredDifference},
        {"TopK", rankInFloats},
    };
}

} // namespace stagescope::legalize
