#include "compiler/frontend/rewrites/decompositions.h"

#include "compiler/faults/table.h"
#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/require_counted.h"
#include "network/math/axes.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

void decomposeSubtract(Editor& edit, Value difference) {
    edit.because(msg("{0} adds the negative of what it subtracted", difference.name()), difference);
    const Value negative = withNumber(edit, "Multiply", difference.input(1), -1);
    edit.replace(difference, edit.add("Add", {difference.input(), negative}));
}

void decomposeDivide(Editor& edit, Value quotient) {
    if (!isFloating(quotient.precision()) || (inverseMayOverflow(quotient.input(0), quotient.input(1)) &&
                                              !edit.strikes(Fault::OverflowingFormula, quotient)))
        return;
    edit.because(msg("{0} multiplies by the inverse of its divisor", quotient.name()), quotient);
    const Value inverse = withNumber(edit, "Power", quotient.input(1), -1);
    edit.replace(quotient, edit.add("Multiply", {quotient.input(), inverse}));
}

void decomposeNegative(Editor& edit, Value negative) {
    edit.because(msg("{0} multiplies by -1", negative.name()), negative);
    edit.replace(negative, withNumber(edit, "Multiply", negative.input(), -1));
}

void decomposeHardSigmoid(Editor& edit, Value value) {
    explainDecomposition(edit, value);
    const Value ramp = withNumber(edit, "Minimum", edit.add("ReLU", {withNumber(edit, "Add", value.input(), 3)}), 6);
    edit.replace(value, withNumber(edit, "Multiply", ramp, 1.0F / 6));
}

void decomposeLogSoftmax(Editor& edit, Value value) {
    explainDecomposition(edit, value);
    const auto reduced = [&](std::string_view type, Value input) {
        return edit.add(type, {input, edit.integers({value.attributes().integer("axis", 1)})}, {{"keep_dims", "true"}});
    };
    const Value shifted = edit.add("Subtract", {value.input(), reduced("ReduceMax", value.input())});
    const Value total = edit.add("Log", {reduced("ReduceSum", edit.add("Exp", {shifted}))});
    edit.replace(value, edit.add("Subtract", {shifted, total}));
}

void decomposeLength(Editor& edit, Value value) {
    explainDecomposition(edit, value);
    const Value sum =
        edit.add("ReduceSum", {withNumber(edit, "Power", value.input(), 2), value.input(1)}, value.attributes());
    edit.replace(value, edit.add("Sqrt", {edit.revisit(sum)}));
}

void decomposeBatchNorm(Editor& edit, Value value) {
    std::vector<Value> inputs = value.inputs();
    requireCounted(inputs.size() == 5, "it needs {0} input", "it needs {0} inputs", 5);
    // The first version has the data third.
    if (inputs[0].rank() == 1)
        std::rotate(inputs.begin(), inputs.begin() + 2, inputs.begin() + 3);
    explainDecomposition(edit, value);
    const Value deviation = edit.add("Sqrt", {withNumber(edit, "Add", inputs[4], value.attributes().real("epsilon"))});
    const Shape shape = perChannelShape(value.shape().at(1), value.rank());
    const Value factor = edit.reshape(edit.add("Divide", {inputs[1], deviation}), shape);
    const Value shift = edit.reshape(inputs[2], shape);
    const Value centred = edit.revisit(edit.add("Subtract", {inputs[0], edit.reshape(inputs[3], shape)}));
    edit.replace(value, edit.add("Add", {edit.add("Multiply", {centred, factor}), shift}));
}

/// Whether the stage takes the axes as the height and the width of the images that it has.
bool poolsInPlace(const Shape& input, const Shape& axes) {
    return input.size() == 4 && axes.front() >= 2;
}

std::optional<Fault> faultOfPooling(Value reduction, const Shape& axes) {
    constexpr std::int64_t kLargestWindow = 1 << 15;
    const Shape& input = reduction.input().shape();
    const std::int64_t count = formulas::lengthAlong(input, axes);
    const bool sums = reduction.is("ReduceSum"), inPlace = poolsInPlace(input, axes);
    if (!isFloating(reduction.precision()))
        return sums ? Fault::InexactInteger : Fault::UnsupportedType;
    if ((inPlace ? std::max(input[axes.front()], input[axes.back()]) : count) > kLargestWindow)
        return Fault::LargeReduction;
    if (sums && static_cast<double>(count) > formulas::kExactInHalf)
        return Fault::SumAsAverage;
    if ((inPlace ? input[0] : elementCount(math::subShape(input, 0, axes.front()))) > formulas::kMostRepeats)
        return Fault::StagesPerRow;
    return std::nullopt;
}

/// Pools over neighbouring axes, which become the height of an image unless they are already its height or width.
void poolInstead(Editor& edit, Value reduction, const Shape& axes) {
    Value value = reduction.input();
    const Shape input = value.shape();
    const std::int64_t count = elementCount(math::subShape(input, axes.front(), axes.back() + 1));
    edit.because(counted("{1} becomes a pooling over {0} value", "{1} becomes a pooling over {0} values", count,
                         reduction.name()),
                 reduction);

    Shape kernel{count, 1};
    const Shape image{elementCount(math::subShape(input, 0, axes.front())), 1, count,
                      elementCount(math::subShape(input, axes.back() + 1))};
    if (poolsInPlace(input, axes))
        kernel = {axes.front() == 2 ? input[2] : 1, axes.back() == 3 ? input[3] : 1};
    else if (image != input)
        value = edit.named(reduction.name() + "/reshape_begin", edit.reshape(value, image));

    const bool sumsIntegers = reduction.is("ReduceSum") && !isFloating(reduction.precision());
    if (sumsIntegers)
        value = edit.add("Convert", {value}, {{"destination_type", "f32"}});
    Attributes window{{"strides", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}, {"rounding_type", "floor"}};
    window.set("kernel", kernel);
    if (!reduction.is("ReduceMax"))
        window.set("exclude-pad", true);
    value = edit.named(reduction.name() + "/pool",
                       edit.add(reduction.is("ReduceMax") ? "MaxPool" : "AvgPool", {value}, window));
    if (reduction.is("ReduceSum"))
        value = edit.named(reduction.name() + "/mul", withNumber(edit, "Multiply", value, static_cast<float>(count)));
    if (sumsIntegers)
        value = edit.add("Convert", {value}, {{"destination_type", std::string(toString(reduction.precision()))}});
    edit.replace(reduction, value.shape() == reduction.shape() ? value : edit.reshape(value, reduction.shape()));
}

/// A blob cannot hold an empty list of axes.
void dropIdleReduction(Editor& edit, Value reduction) {
    const Value axes = reduction.input(1);
    if (!axes.isConstant() || elementCount(axes.shape()) > 0 || edit.strikes(Fault::MissingLayer, reduction))
        return;
    edit.because(msg("{0} changes nothing", reduction.name()), reduction);
    edit.replace(reduction, edit.reshape(reduction.input(), reduction.shape()));
}

void decomposeReduction(Editor& edit, Value reduction) {
    if (!reduction.input(1).isConstant())
        return;
    const Value input = reduction.input();
    Shape axes = axesOf(reduction.input(1), input.rank());
    std::ranges::sort(axes);
    const auto apart = [](std::int64_t axis, std::int64_t next) { return next != axis + 1; };
    if (axes.empty()) {
        if (!edit.bypass(reduction, input, msg("{0} changes nothing", reduction.name())))
            dropIdleReduction(edit, reduction);
    } else if (elementCount(input.shape()) == elementCount(reduction.shape())) {
        edit.because(msg("{0} reduces only axes of size 1", reduction.name()), reduction);
        edit.replace(reduction, edit.reshape(input, reduction.shape()));
    } else if (std::ranges::adjacent_find(axes, apart) == axes.end()) {
        if (const auto fault = faultOfPooling(reduction, axes); !fault || edit.strikes(*fault, reduction))
            poolInstead(edit, reduction, axes);
    }
}

} // namespace

Value withNumber(Editor& edit, std::string_view type, Value input, float number) {
    return edit.add(type, {input, edit.scalar(number, input.precision())});
}

void explainDecomposition(Editor& edit, Value value) {
    edit.because(msg("the device has no {0}, so {1} is spelt out in simpler layers", value.layer().type, value.name()),
                 value);
}

void decompose(Editor& edit) {
    edit.sweep({
        {"LSTMSequence", splitDirections},
        {"ReduceL2", decomposeLength, kAlsoOpen},
        {"HSigmoid", decomposeHardSigmoid, kAlsoOpen},
        {"LogSoftmax", decomposeLogSoftmax, kAlsoOpen},
        {"ReduceMean", decomposeReduction},
        {"ReduceMax", decomposeReduction},
        {"ReduceSum", decomposeReduction},
        {"ReduceMin", dropIdleReduction},
        {"ReduceLogicalAnd", dropIdleReduction},
        {"Broadcast", broadcastByTiling},
        {"Subtract", decomposeSubtract, kAlsoOpen},
        {"Divide", decomposeDivide, kAlsoOpen},
        {"Negative", decomposeNegative, kAlsoOpen},
        {"DepthToSpace", decomposeDepthMove},
        {"SpaceToDepth", decomposeDepthMove},
        {"BatchNormInference", decomposeBatchNorm, kAlsoOpen},
        {"Einsum", decomposeEinsum},
    });
}

void decomposeArithmetic(Editor& edit) {
    edit.sweep({{"Subtract", decomposeSubtract}, {"Divide", decomposeDivide}});
}

} // namespace stagescope::rewrites
