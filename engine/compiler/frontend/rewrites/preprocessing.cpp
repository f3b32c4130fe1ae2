#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/decompositions.h"
#include "compiler/frontend/rewrites/steps.h"
#include "compiler/frontend/rewrites/windows.h"
#include "core/text.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

using math::Binary;

/// Channel c becomes factors[c] * input[c] + terms[c], and then the channels may be reversed.
struct Formula {
    Value input;
    /// The last of the layers that compute it.
    Value result;
    std::int64_t axis = 1;
    bool reverses = false;
    Tensor factors, terms;

    /// A value for each channel, from the result's order to the input's or back.
    Tensor swapped(const Tensor& values, std::int64_t along = 0) const {
        return reverses ? math::gather(values, Tensor::fromIntegers({3}, {2, 1, 0}), along) : values;
    }
};

bool allEqual(const Tensor& values, float number) {
    return std::ranges::count(values.floats(), number) == std::ssize(values);
}

Shape channelsAlong(Value value, std::int64_t axis) {
    Shape shape(value.rank(), 1);
    shape[axis] = value.shape()[axis];
    return shape;
}

/// The device has FP16 on both sides of it.
bool isFloatingCast(Value layer) {
    return layer.is("Convert") && isFloating(layer.precision()) && isFloating(layer.input().precision());
}

Value castLike(Editor& edit, Value value, Value model) {
    return value.precision() == model.precision() ? value : formulas::converted(edit, value, model.precision());
}

/// Takes in a layer that adds, or multiplies by, a number for each channel. False if it is none, or if the factors
/// would come to one that FP16 loses.
bool absorb(Formula& formula, Value layer) {
    if (isFloatingCast(layer))
        return true;
    const auto [operand, constant] = layer.withConstant(layer.is("Add") ? "Add" : "Multiply");
    if (operand != formula.result || !fitsInto(constant.shape(), channelsAlong(operand, formula.axis)))
        return false;
    const Tensor values = formula.swapped(
        math::broadcast(constant.data().reshaped({std::ssize(constant.data())}), formula.terms.shape()));
    if (layer.is("Multiply")) {
        const Tensor merged = math::binary(Binary::Multiply, formula.factors, values);
        if (!allEqual(formula.factors, 1) && isLostByRounding(merged, layer.precision(), Judged::OneByOne))
            return false;
        formula.factors = merged;
    }
    formula.terms = math::binary(layer.is("Add") ? Binary::Add : Binary::Multiply, formula.terms, values);
    return true;
}

/// From the first of the layers that addPreprocessing() made. The network's own mean and scale after them count too.
Formula formulaFrom(Value first) {
    const std::int64_t axis = first.attributes().integer(kPreprocessingAxis);
    const Tensor zeros(Precision::FP32, {first.shape().at(axis)});
    Formula formula{first.input(), first.input(), axis, first.is("Gather"), math::power(zeros, 1, 1), zeros};
    for (Value layer = first; (layer == first && formula.reverses) || absorb(formula, layer);) {
        formula.result = layer;
        layer = layer.ifReadOnce() ? layer.readers().front() : Value();
    }
    return formula;
}

/// The way from the formula's result to a convolution, and what that can take over exactly.
struct Route {
    /// Layers that only move or pad the pixels.
    std::vector<Value> passed;
    Value convolution;
    /// Empty where there is nothing in the way.
    Message againstTerms, againstFactors;
};

Tensor weightsOf(Value convolution) {
    if (convolution.is("Convolution"))
        return convolution.input(1).isConstant() ? convolution.input(1).data() : Tensor();
    const NamedTensors& blobs = convolution.layer().blobs;
    const bool plain = convolution.isLegacy("Convolution") && convolution.attributes().integer("group", 1) == 1;
    return plain && blobs.contains("weights") ? blobs.at("weights") : Tensor();
}

bool pads(Value convolution) {
    const auto any = [](const Shape& amounts) { return std::ranges::any_of(amounts, std::identity()); };
    if (convolution.is("Convolution"))
        return any(windowOf(convolution).padsBegin) || any(windowOf(convolution).padsEnd);
    const Attributes& attributes = convolution.attributes();
    return lowercase(attributes.text("auto_pad", "")).starts_with("same") || any(attributes.integers("pads_begin")) ||
           any(attributes.integers("pads_end"));
}

/// Whether it pads no channels, and with zeros if with a constant.
bool padsPixels(Value pad, std::int64_t axis) {
    return pad.is("Pad") && pad.input(1).isConstant() && pad.input(2).isConstant() &&
           pad.input(1).integers().at(axis) == 0 && pad.input(2).integers().at(axis) == 0 &&
           (!pad.input(3) || pad.input(3).equals(0, 0));
}

std::optional<Route> routeThrough(Value layer, std::int64_t axis) {
    Route route;
    const auto noteZeros = [&] {
        route.againstTerms = msg("{0} pads with zeros, which would no longer stand for the mean", layer.name());
    };
    for (; !weightsOf(layer); layer = layer.readers().front()) {
        if (layer.is("Transpose") && layer.input(1).isConstant()) {
            const Shape order = layer.input(1).integers();
            axis = std::ranges::find(order, axis) - order.begin();
        } else if (padsPixels(layer, axis)) {
            if (equalsIgnoringCase(layer.attributes().text("pad_mode"), "constant"))
                noteZeros();
        } else if (!isFloatingCast(layer)) {
            return std::nullopt;
        }
        if (!layer.ifReadOnce() || axis >= layer.rank())
            return std::nullopt;
        route.passed.push_back(layer);
    }
    if (pads(layer))
        noteZeros();
    route.convolution = layer;
    return axis == 1 ? std::optional(route) : std::nullopt;
}

/// As outputs x channels x taps, with the channels in the input's order.
Tensor weightsFor(const Formula& formula, Value convolution) {
    const Tensor weights = weightsOf(convolution);
    const std::int64_t outputs = convolution.shape()[1], channels = std::ssize(formula.factors);
    return formula.swapped(weights.reshaped({outputs, channels, std::ssize(weights) / (outputs * channels)}), 1);
}

Tensor timesChannels(const Tensor& weights, const Tensor& factors) {
    return math::scaleShift(weights, factors, {});
}

bool survivesHalf(const Tensor& weights) {
    // Ordinary rounding loses about a tenth of this.
    constexpr float kMostLost = 0.002F;
    const auto length = [](const Tensor& values) {
        return math::reduce(math::Reduction::L2, values, {0, 1, 2}).floats()[0];
    };
    return length(math::binary(Binary::Subtract, weights, weights.converted(Precision::FP16))) <=
           kMostLost * length(weights);
}

/// Empty unless every reader of the formula's result leads to a convolution.
std::vector<Route> routesOf(const Formula& formula) {
    std::vector<Route> routes;
    for (const Value reader : formula.result.readers()) {
        std::optional<Route> route = routeThrough(reader, formula.axis);
        if (!route)
            return {};
        if (!survivesHalf(timesChannels(weightsFor(formula, route->convolution), formula.factors)))
            route->againstFactors = msg("the weights of {0} would no longer fit in FP16", route->convolution.name());
        routes.push_back(*route);
    }
    return routes;
}

void addBiases(Editor& edit, Value convolution, const Tensor& biases) {
    if (convolution.isLegacy("Convolution")) {
        NamedTensors& blobs = edit.change(convolution).blobs;
        blobs["biases"] = blobs.contains("biases")
                              ? math::binary(Binary::Add, biases, blobs.at("biases").reshaped(biases.shape()))
                              : biases;
        return;
    }
    const Value product = edit.named(convolution.name() + "/weighted",
                                     edit.add("Convolution", convolution.inputs(), convolution.attributes()));
    const Tensor terms = biases.reshaped(perChannelShape(std::ssize(biases), convolution.rank()));
    edit.replace(convolution, edit.add("Add", {product, edit.constant(terms.converted(convolution.precision()))}));
}

/// The biases go by the weights as the device holds them, so that their rounding does not meet the mean.
void foldInto(Editor& edit, const Route& route, const Formula& formula, bool withArithmetic) {
    const Value convolution = route.convolution;
    edit.because(withArithmetic ? msg("the preprocessing of {0} is folded into the weights of {1}, which is exact",
                                      formula.input.name(), convolution.name())
                                : msg("the weights of {0} take the channels of {1} in reverse", convolution.name(),
                                      formula.input.name()),
                 convolution);
    for (const Value passed : route.passed)
        edit.change(passed).outputs[0].sourceTensor.clear();
    Tensor weights = weightsFor(formula, convolution);
    // As FP32 they would lose their subnormal values on the way into the blob.
    if (withArithmetic && !allEqual(formula.factors, 1))
        weights = timesChannels(weights, formula.factors).converted(Precision::FP16);
    const Tensor stored = weights.reshaped(weightsOf(convolution).shape());
    if (convolution.isLegacy("Convolution"))
        edit.change(convolution).blobs["weights"] = stored;
    else
        edit.setInput(convolution, 1, edit.constant(stored));
    if (withArithmetic && !allEqual(formula.terms, 0)) {
        const Tensor shifts = math::binary(Binary::Divide, formula.terms, formula.factors);
        addBiases(edit, convolution,
                  math::reduce(math::Reduction::Sum, timesChannels(toConstantHalf(weights), shifts), {1, 2}, false));
    }
}

/// The layers that compute the formula, which later become one stage.
Value arithmeticOf(Editor& edit, const Formula& formula) {
    Value value = formula.input;
    const auto apply = [&](std::string_view type, const Tensor& numbers, const char* suffix) {
        const float first = numbers.floats().front();
        const Tensor operand = allEqual(numbers, first) ? Tensor::fromFloats({}, {first})
                                                        : numbers.reshaped(channelsAlong(value, formula.axis));
        value = edit.named(formula.input.name() + suffix,
                           edit.add(type, {value, edit.constant(operand.converted(value.precision()))}));
    };
    if (!allEqual(formula.factors, 1))
        apply("Multiply", formula.factors, "/scale");
    if (!allEqual(formula.terms, 0))
        apply("Add", formula.terms, "/mean");
    return value;
}

/// Why the factors and terms cannot go into the weights; empty if they can. Where the terms stay, so do the factors:
/// one stage applies both.
Message obstacleTo(const Formula& formula, const std::vector<Route>& routes) {
    if (std::ranges::count(formula.factors.floats(), 0.0F) > 0)
        return msg("it multiplies a channel by zero");
    for (const Route& route : routes)
        if (const bool padded = !allEqual(formula.terms, 0) && !route.againstTerms.empty();
            padded || !route.againstFactors.empty())
            return padded ? route.againstTerms : route.againstFactors;
    return {};
}

void placePreprocessing(Editor& edit, Value first) {
    if (!first.attributes().has(kPreprocessingAxis))
        return;
    const Formula formula = formulaFrom(first);
    const std::vector<Route> routes = routesOf(formula);
    const Message obstacle = routes.empty() ? msg("not only plain convolutions read it") : obstacleTo(formula, routes);
    for (const Route& route : routes)
        if (obstacle.empty() || formula.reverses)
            foldInto(edit, route, formula, obstacle.empty());

    const std::string name = formula.input.name();
    if (obstacle.empty()) {
        edit.because(msg("the weights of the first layers now do the preprocessing of {0}", name), formula.result);
        return edit.skip(formula.result, castLike(edit, formula.input, formula.result));
    }
    edit.because(msg("the preprocessing of {0} stays outside the weights, because {1}", name, obstacle),
                 formula.result);
    Value value = arithmeticOf(edit, formula);
    if (formula.reverses && routes.empty())
        value = edit.named(name + "/reverse_channels", picked(edit, value, formula.axis, {2, 1, 0}));
    value = castLike(edit, value, formula.result);
    if (value == formula.input || (formula.reverses && !routes.empty()))
        edit.skip(formula.result, value);
    else
        edit.redirect(formula.result, value);
}

} // namespace

void foldPreprocessing(Editor& edit) {
    edit.sweep({{"", placePreprocessing}});
}

} // namespace stagescope::rewrites
