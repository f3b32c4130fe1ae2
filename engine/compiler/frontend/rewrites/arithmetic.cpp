#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/half.h"
#include "network/math/movement.h"

#include <cmath>

namespace stagescope::rewrites {
namespace {

/// In rising order of generality.
enum class Spread { OneNumber, PerChannel, Other };

/// How a constant operand, or an absent one, varies over `x`.
Spread spreadOver(Value x, Value constant) {
    if (!constant)
        return Spread::OneNumber;
    if (!fitsInto(constant.shape(), x.shape()))
        return Spread::Other;
    if (constant.data().size() == 1)
        return constant.uniform() ? Spread::OneNumber : Spread::Other;
    const bool perChannel = x.rank() >= 4 && fitsInto(constant.shape(), perChannelShape(x.shape()[1], x.rank()));
    return perChannel ? Spread::PerChannel : Spread::Other;
}

bool isNearly(Value constant, float number) {
    const auto value = constant.uniform();
    return value && std::abs(*value - number) < 1e-5F;
}

/// A factor that near to 1 changes no FP16 number, but such a term does.
bool addsNothing(const Editor& edit, Value sum, Value term) {
    return isNearly(term, 0) && (term.uniform() == 0.0F || edit.strikes(Fault::DroppedSmallTerm, sum));
}

void convertToPower(Editor& edit, Value value, Value x, float power, float scale, float shift) {
    edit.because(msg("{0} has one number for all elements, and becomes ({1} x + {2}) to the power {3}", value.name(),
                     scale, shift, power),
                 value);
    Attributes attributes{{"scale", preciseText(scale)}};
    attributes.set("power", power);
    attributes.set("shift", shift);
    edit.convert(value, "Power", {x}, throughText(edit, value, attributes));
}

/// x * factor + term, of which either constant may be absent.
void convertLinear(Editor& edit, Value value, Value x, Value factor, Value term) {
    const Spread spread = std::max(spreadOver(x, factor), spreadOver(x, term));
    if (spread == Spread::OneNumber)
        return convertToPower(edit, value, x, 1, factor.uniform().value_or(1), term.uniform().value_or(0));
    if (spread == Spread::Other)
        return;
    const auto perChannel = [&](Value constant, float neutral) {
        const Tensor values = constant ? constant.data() : Tensor::fromFloats({}, {neutral}).converted(x.precision());
        return math::broadcast(flat(values), {x.shape()[1]});
    };
    edit.because(msg("{0} has a factor or a term for each channel, and becomes a ScaleShift", value.name()), value);
    edit.convert(value, "ScaleShift", {x}, {}, {{"weights", perChannel(factor, 1)}, {"biases", perChannel(term, 0)}});
}

void convertMultiplyAdd(Editor& edit, Value sum) {
    const auto [product, term] = sum.withConstant("Add");
    const auto [x, factor] = product.withConstant("Multiply");
    if (!x || !isFloating(sum.precision()))
        return;
    if (isNearly(factor, 1) && x.shape() == sum.shape() && (!sum.isNetworkOutput() || x.ifReadOnce()) &&
        addsNothing(edit, sum, term)) {
        edit.because(msg("{0} and {1} multiply by 1 and add 0", product.name(), sum.name()), sum);
        const bool keepsName = x.is("Parameter");
        return edit.skip(sum, keepsName ? x : edit.named(sum.name(), x));
    }
    // A ScaleShift holds its terms as FP16 constants, and a Power holds its one in 32 bits.
    const float size = std::abs(term.uniform().value_or(0));
    if (size > 0 && size < kHalfMinNormal && spreadOver(x, factor) == Spread::PerChannel &&
        !edit.strikes(Fault::DroppedSmallTerm, sum))
        return;
    convertLinear(edit, sum, x, factor, term);
}

void convertMultiplyOrAdd(Editor& edit, Value value) {
    const bool adds = value.is("Add");
    const auto [x, constant] = value.withConstant(adds ? "Add" : "Multiply");
    if (!x || !isFloating(value.precision()))
        return;
    if (x.shape() == value.shape() && (adds ? addsNothing(edit, value, constant) : isNearly(constant, 1)) &&
        edit.bypass(value, x, msg("{0} changes nothing", value.name())))
        return;
    convertLinear(edit, value, x, adds ? Value() : constant, adds ? constant : Value());
}

void convertPower(Editor& edit, Value power) {
    if (const auto exponent = power.input(1).uniform();
        exponent && fitsInto(power.input(1).shape(), power.input().shape()))
        convertToPower(edit, power, power.input(), *exponent, 1, 0);
}

void convertRoot(Editor& edit, Value root) {
    convertToPower(edit, root, root.input(), 0.5F, 1, 0);
}

void convertToEltwise(Editor& edit, Value value) {
    static constexpr std::pair<std::string_view, const char*> kOperations[]{
        {"Add", "sum"},
        {"Multiply", "prod"},
        {"Divide", "div"},
        {"Maximum", "max"},
        {"Minimum", "min"},
        {"Power", "pow"},
        {"FloorMod", "floor_mod"},
        {"SquaredDifference", "squared_diff"},
        {"Equal", "equal"},
        {"NotEqual", "not_equal"},
        {"Less", "less"},
        {"LessEqual", "less_equal"},
        {"Greater", "greater"},
        {"GreaterEqual", "greater_equal"},
        {"LogicalAnd", "logical_and"},
        {"LogicalOr", "logical_or"},
        {"LogicalXor", "logical_xor"},
    };
    if (value.layer().inputs.size() != 2)
        return;
    for (const auto& [type, operation] : kOperations)
        if (value.is(type))
            return convertPlainly(edit, value, "Eltwise", value.inputs(), {{"operation", operation}});
}

} // namespace

void convertArithmetic(Editor& edit) {
    edit.sweep({{"Add", convertMultiplyAdd}});
    edit.sweep({
        {"Add", convertMultiplyOrAdd},
        {"Multiply", convertMultiplyOrAdd},
        {"Power", convertPower},
        {"Sqrt", convertRoot},
        {"", convertToEltwise},
    });
}

} // namespace stagescope::rewrites
