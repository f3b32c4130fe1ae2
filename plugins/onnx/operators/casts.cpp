// A value of a narrow type is held in a wider one, so a cast to that type only rounds.

#include "onnx/operator.h"

#include <cmath>
#include <numbers>

namespace stagescope::onnx {
namespace {

/// The spacing comes from a logarithm. If that errs next to a power of two, both spacings give that power.
Value toFewBits(Value x, const NarrowType& type) {
    const float leastNormal = std::ldexp(1.0F, 1 - type.exponentBias);
    const Value octave =
        (absolute(x).clamped(leastNormal, type.highest).then("Log") * std::numbers::log2e).then("Floor");
    const Value spacing = x.number(2).with("Power", octave.with("Maximum", 1 - type.exponentBias) + -type.mantissaBits);
    return rounded(x / spacing) * spacing;
}

Value castTo(const Call& call, Precision target, const NarrowType* narrow) {
    const Value x = call.input();
    require<Unsupported>(target != Precision::Unspecified, "its result is of a type that is not supported");
    if (narrow == nullptr)
        return x.converted(target);
    if (isFloating(target))
        return roundedToNarrow(x.converted(target), *narrow, call.flag("saturate", true));
    const Value whole = x.converted(Precision::I32);
    const Value wrapped = (whole + -narrow->lowest).with("FloorMod", 1 << narrow->bits) + narrow->lowest;
    // ONNX leaves open what becomes of a float that does not fit, and its own tests expect 0.
    return (x.isFloating() ? selected(equal(whole, wrapped), whole, whole.number(0)) : wrapped).converted(target);
}

Results cast(const Call& call) {
    return castTo(call, precisionOf(call.integer("to")), narrowType(call.integer("to")));
}

Results castLike(const Call& call) {
    return castTo(call, call.input(1).precision(), call.builder.narrowTypeOf(call.input(1)));
}

} // namespace

Value roundedToNarrow(Value x, const NarrowType& type, bool saturates) {
    require<Unsupported>(type.mantissaBits > 0, "its result is of a type that is not supported");
    if (saturates || type.specials == NarrowType::Specials::None)
        return toFewBits(x.clamped(type.lowest, type.highest), type);
    // The device's constants are finite, so what overflows is divided by zero.
    const Value result = toFewBits(x, type);
    const Value fits = absolute(result).with("LessEqual", type.highest).converted(x.precision());
    return (type.specials == NarrowType::Specials::Ieee ? result : result * fits) / fits;
}

const NarrowType* narrowResultOf(const Call& call, Value result) {
    const std::string& type = call.node.type;
    const auto like = [&](int index) {
        return call.has(index) ? call.builder.narrowTypeOf(call.input(index)) : nullptr;
    };
    const auto named = [&](const char* key) { return narrowType(call.integer(key, 0)); };
    if (!call.node.domain.empty() || type == "If" || type == "Loop" || type == "Scan")
        return call.builder.narrowTypeOf(result);
    if (type == "Cast" || type == "CastLike")
        return type == "Cast" ? named("to") : like(1);
    if (type == "QuantizeLinear")
        return call.has(2) ? like(2) : named("output_dtype");
    if (type.starts_with("Constant"))
        return call.has("value") ? narrowType(call.get("value").tensorType) : nullptr;
    // The other operators that take these types only move values.
    return type == "DequantizeLinear" || type == "Shape" || type == "Size" ? nullptr : like(0);
}

Family castOperators() {
    return {{"Cast", cast, "round_mode saturate to", 6}, {"CastLike", castLike, "round_mode saturate"}};
}

} // namespace stagescope::onnx
