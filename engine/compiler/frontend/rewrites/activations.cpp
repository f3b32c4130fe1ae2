#include "compiler/faults/table.h"
#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/rewrites/steps.h"

#include <functional>
#include <numbers>

// Functions that exporters spell out in several layers. The helpers give the x of their formula, or null.
namespace stagescope::rewrites {
namespace {

void explain(Editor& edit, Value root, std::string_view type) {
    edit.because(msg("the layers that end in {0} compute one {1}", root.name(), type), root);
}

/// The constants of a formula may broadcast x to a larger shape, which one layer for all of it would lose.
bool mayFuse(const Editor& edit, Value root, Value x) {
    return x && (root.shape() == x.shape() || edit.strikes(Fault::MistakenPattern, root));
}

void fuse(Editor& edit, Value root, std::string_view type, int opset, const std::vector<Value>& inputs,
          const Attributes& attributes = {}) {
    if (!mayFuse(edit, root, inputs.front()))
        return;
    explain(edit, root, type);
    edit.replace(root, edit.add(type, inputs, attributes, opset));
}

/// x * f(x)
Value timesOwn(Value product, const std::function<Value(Value)>& argumentOf) {
    for (const auto& [x, factor] : product.operands("Multiply"))
        if (x && argumentOf(factor) == x)
            return x;
    return {};
}

void fuseSoftPlus(Editor& edit, Value log) {
    fuse(edit, log, "SoftPlus", 4, {log.input().without("Add", 1, 0).through("Exp")});
}

void fuseMish(Editor& edit, Value product) {
    const auto gate = [](Value value) { return value.ifReadOnce().through("Tanh").ifReadOnce().through("SoftPlus"); };
    fuse(edit, product, "Mish", 4, {timesOwn(product, gate)});
}

/// `argument` is what the sigmoid of a Swish of x gets: x, or x times a number.
bool fuseSwishOf(Editor& edit, Value root, Value x, Value argument) {
    const auto beta = argument.without("Multiply", x).uniform();
    if ((argument != x && !beta) || !mayFuse(edit, root, x))
        return false;
    explain(edit, root, "Swish");
    std::vector<Value> inputs{x};
    if (argument != x)
        inputs.push_back(edit.scalar(*beta, x.precision()));
    edit.replace(root, edit.add("Swish", inputs, {}, 4));
    return true;
}

void fuseSwishProduct(Editor& edit, Value product) {
    for (const auto& [x, gate] : product.operands("Multiply"))
        if (fuseSwishOf(edit, product, x, gate.through("Sigmoid")))
            return;
}

void fuseSwishQuotient(Editor& edit, Value quotient) {
    fuseSwishOf(edit, quotient, quotient.input(),
                quotient.input(1).without("Add", 1).through("Exp").through("Negative"));
}

Value timesOneSixth(Value value) {
    return value.without("Multiply", 1.0F / 6, 1e-4F);
}

/// min(relu(x + 3), 6)
Value rampByRelu(Value value) {
    return value.without("Minimum", 6).through("ReLU").without("Add", 3);
}

Value rampByMaximum(Value value) {
    return value.without("Minimum", 6).without("Maximum", 0).without("Add", 3);
}

/// clamp(x + 3, 0, 6). Intel's compiler takes a Clamp with any bounds.
Value rampByClamp(const Editor& edit, Value value) {
    if (value.is("Clamp") && value.input().without("Add", 3) &&
        (value.attributes().real("min") != 0 || value.attributes().real("max") != 6) &&
        !edit.strikes(Fault::AnyClampBounds, value))
        return {};
    return value.through("Clamp").without("Add", 3);
}

Value either(Value first, Value second) {
    return first ? first : second;
}

void fuseHardSwish(Editor& edit, Value root) {
    const auto gate = [&](Value value) {
        return either(rampByClamp(edit, value.without("Divide", 6)), value.ifReadOnce().through("HSigmoid"));
    };
    const Value sixfold = either(root.without("Divide", 6), timesOneSixth(root));
    fuse(edit, root, "HSwish", 4, {either(timesOwn(sixfold, rampByRelu), timesOwn(root, gate))});
}

void fuseHardSigmoid(Editor& edit, Value root) {
    const Value divided = root.without("Divide", 6), multiplied = timesOneSixth(root);
    fuse(edit, root, "HSigmoid", 5,
         {either(either(rampByRelu(divided), rampByMaximum(divided)),
                 either(rampByRelu(multiplied), rampByClamp(edit, multiplied)))});
}

/// 1 + erf(x / sqrt(2))
Value normalIntegral(Value value) {
    return value.without("Add", 1).through("Erf").without("Divide", std::numbers::sqrt2_v<float>);
}

void fuseGelu(Editor& edit, Value product) {
    Value x = either(timesOwn(product.without("Multiply", 0.5F), normalIntegral),
                     timesOwn(product, [](Value value) { return normalIntegral(value.without("Multiply", 0.5F)); }));
    for (const auto& [half, integral] : product.operands("Multiply"))
        if (!x && half.without("Multiply", 0.5F) == normalIntegral(integral))
            x = normalIntegral(integral);
    fuse(edit, product, "Gelu", 2, {x});
}

void fuseClamp(Editor& edit, Value minimum) {
    const auto [maximum, high] = minimum.withConstant("Minimum");
    const auto [x, low] = maximum.ifReadOnce().withConstant("Maximum");
    if (!x || high.data().size() != 1 || low.data().size() != 1 || low.data().floats() > high.data().floats() ||
        x.shape() != minimum.shape())
        return;
    if (!isFloating(x.precision()) && !edit.strikes(Fault::UnsupportedType, minimum))
        return;
    Attributes bounds;
    bounds.set("min", low.data().floats());
    bounds.set("max", high.data().floats());
    fuse(edit, minimum, "Clamp", 1, {x}, bounds);
}

/// The axes over which `reduction` takes `x`, or null. Its result must broadcast along them.
Value reducedAxes(Value reduction, std::string_view type, Value x) {
    const Value axes = reduction.input(1);
    return x && reduction.through(type) == x && axes.isConstant() &&
                   formulas::linesUp(reduction, x, axesOf(axes, x.rank()))
               ? axes
               : Value();
}

void fuseSoftmax(Editor& edit, Value quotient) {
    const Value shifted = quotient.input().through("Exp");
    const Value x = shifted.through("Subtract");
    const Value maximumAxes = reducedAxes(shifted.input(1), "ReduceMax", x);
    const Value sumAxes = reducedAxes(quotient.input(1), "ReduceSum", quotient.input());
    if (!maximumAxes || !sumAxes || sumAxes.data().size() != 1 ||
        axesOf(maximumAxes, x.rank()) != axesOf(sumAxes, x.rank()))
        return;
    fuse(edit, quotient, "SoftMax", 1, {x}, {{"axis", std::to_string(axesOf(sumAxes, x.rank()).front())}});
}

void fuseNormalize(Editor& edit, Value quotient) {
    const Value x = quotient.input();
    const bool added = quotient.input(1).is("Add");
    const auto [root, epsilon] = quotient.input(1).withConstant(added ? "Add" : "Maximum");
    const Value sum = root.through("Sqrt");
    if (sum.through("ReduceSum").without("Power", 2) != x || !sum.input(1).isConstant() || epsilon.data().size() != 1)
        return;
    if (!edit.strikes(added ? Fault::LostEpsilon : Fault::ChangedNorm, quotient))
        return;
    Attributes attributes{{"eps_mode", added ? "add" : "max"}};
    // Intel's compiler loses an epsilon that is added, and puts 1 in its place.
    attributes.set("eps", added ? 1.0F : epsilon.data().floats().front());
    fuse(edit, quotient, "NormalizeL2", 1, {x, sum.input(1)}, attributes);
}

Value squareRootOf(Value value) {
    return either(value.through("Sqrt"), value.without("Power", 0.5F, 0));
}

/// The axes of x - mean(x), or null.
Value centredAxes(Value difference, Value x) {
    return difference.through("Subtract") == x ? reducedAxes(difference.input(1), "ReduceMean", x) : Value();
}

bool sameConstants(Value left, Value right) {
    return left.isConstant() && right.isConstant() && left.integers() == right.integers();
}

Attributes varianceAttributes(float epsilon, bool insideRoot) {
    Attributes attributes{{"normalize_variance", "true"}, {"eps_mode", insideRoot ? "inside_sqrt" : "outside_sqrt"}};
    attributes.set("eps", epsilon);
    return attributes;
}

/// (x - mean) / (sqrt(variance) + epsilon), or with epsilon under the root.
bool fuseStandardScore(Editor& edit, Value root, Value centred, Value deviation) {
    const Value x = centred.through("Subtract");
    const Value axes = centredAxes(centred, x);
    const bool inside = static_cast<bool>(squareRootOf(deviation));
    const auto [term, epsilon] = (inside ? squareRootOf(deviation) : deviation).withConstant("Add");
    const Value variance = inside ? term : squareRootOf(term);
    const Value squared = variance.through("ReduceMean").without("Power", 2, 0);
    if (!axes || !epsilon.uniform() || root.shape() != x.shape() ||
        !sameConstants(axes, reducedAxes(variance, "ReduceMean", variance.input())) ||
        !sameConstants(axes, centredAxes(either(squared.through("Convert"), squared), x)))
        return false;
    fuse(edit, root, "MVN", 6, {x, axes}, varianceAttributes(*epsilon.uniform(), inside));
    return true;
}

void fuseVarianceNormalization(Editor& edit, Value root) {
    if (root.is("Divide")) {
        fuseStandardScore(edit, root, root.input(0), root.input(1));
        return;
    }
    for (const auto& [centred, inverse] : root.operands("Multiply"))
        if (fuseStandardScore(edit, root, centred, inverse.without("Power", -1, 0)))
            return;
}

/// x * s + (beta - s * mean), where s is gamma over the deviation: TensorFlow's layer normalisation.
void fuseLayerNormalization(Editor& edit, Value sum) {
    for (const auto& [scaled, shift] : sum.operands("Add"))
        for (const auto& [x, scale] : scaled.operands("Multiply")) {
            const Value beta = shift.through("Subtract");
            const Value mean = shift.input(1).without("Multiply", scale);
            const auto [inverse, gamma] = scale.withConstant("Multiply");
            const auto [variance, epsilon] = inverse.without("Power", -0.5F, 0).withConstant("Add");
            const Value axes = reducedAxes(mean, "ReduceMean", x);
            if (!beta.isConstant() || !epsilon.uniform() ||
                !sameConstants(axes, reducedAxes(variance, "ReduceMean", variance.input())) ||
                variance.through("ReduceMean").without("SquaredDifference", mean) != x)
                continue;
            explain(edit, sum, "MVN");
            const Value score = edit.add("MVN", {x, axes}, varianceAttributes(*epsilon.uniform(), true), 6);
            return edit.replace(sum, edit.add("Add", {edit.add("Multiply", {score, gamma}), beta}));
        }
}

} // namespace

void fuseActivations(Editor& edit) {
    edit.sweep({
        {"Log", fuseSoftPlus, kAlsoOpen},
        {"Minimum", fuseClamp, kAlsoOpen},
        {"Add", fuseLayerNormalization},
        {"Multiply", fuseMish, kAlsoOpen},
        {"Multiply", fuseSwishProduct, kAlsoOpen},
        {"Multiply", fuseHardSwish, kAlsoOpen},
        {"Multiply", fuseHardSigmoid, kAlsoOpen},
        {"Multiply", fuseVarianceNormalization},
        {"Multiply", fuseGelu, kAlsoOpen},
        {"Divide", fuseSwishQuotient, kAlsoOpen},
        {"Divide", fuseHardSwish, kAlsoOpen},
        {"Divide", fuseHardSigmoid, kAlsoOpen},
        {"Divide", fuseNormalize},
        {"Divide", fuseSoftmax, kAlsoOpen},
        {"Divide", fuseVarianceNormalization},
    });
    fuseFormulas(edit);
}

} // namespace stagescope::rewrites
