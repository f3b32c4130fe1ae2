#include "compiler/frontend/rewrites/quantization.h"

#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/decompositions.h"
#include "network/math/elementwise.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites {
namespace {

using math::Binary;

/// A network with coarser steps than those of seven bits was trained to rely on them.
constexpr double kLeastSteps = 126, kMostSteps = 65535;

/// Constants are not folded yet, and a quantiser's are a few layers deep at most.
bool isKnown(Value value, int depth = 5) {
    return value.isConstant() || (depth > 0 && value.input() && std::ranges::all_of(value.inputs(), [&](Value input) {
                                      return isKnown(input, depth - 1);
                                  }));
}

std::optional<double> numberOf(const Tensor& constant) {
    const std::vector<float> values = constant.floats();
    const bool isUniform = !values.empty() && std::ranges::count(values, values[0]) == std::ssize(values);
    return isUniform ? std::optional<double>(values[0]) : std::nullopt;
}

bool isFloatingConvert(Value value) {
    return value.is("Convert") && isFloating(value.precision());
}

bool keepsValues(Value value) {
    return value.is("Reshape", "Squeeze", "Unsqueeze", "Transpose", "MaxPool");
}

/// Whether a few layers lead from that reduction of all of x to the value.
bool comesOf(Value value, std::string_view reduction, Value x, int depth = 10) {
    return elementCount(value.shape()) == 1 &&
           (value.through(reduction) == x || (depth > 0 && std::ranges::any_of(value.inputs(), [&](Value input) {
                                                  return comesOf(input, reduction, x, depth - 1);
                                              })));
}

Value addClamp(Editor& edit, Value x, double low, double high) {
    Attributes limits;
    limits.set("min", static_cast<float>(low));
    limits.set("max", static_cast<float>(high));
    return edit.add("Clamp", {x}, limits);
}

/// result = x * factor + term
struct Line {
    Value x;
    double factor = 1, term = 0;
};

/// Goes back through the layers that have one number for all elements.
Line lineTo(Value result) {
    for (Line line{result};;) {
        const Value layer = line.x;
        if (isFloatingConvert(layer) && isFloating(layer.input().precision())) {
            line.x = layer.input();
            continue;
        }
        if (!layer.is("Add", "Subtract", "Multiply", "Divide") || !isFloating(layer.precision()) ||
            layer.shape() != layer.input().shape() || !isKnown(layer.input(1)))
            return line;
        const std::optional<double> number = numberOf(computed(layer.input(1)));
        if (!number || (layer.is("Multiply", "Divide") && !(*number > 0)))
            return line;
        if (layer.is("Add", "Subtract"))
            line.term += line.factor * (layer.is("Add") ? *number : -*number);
        else
            line.factor = layer.is("Multiply") ? line.factor * *number : line.factor / *number;
        line.x = layer.input();
    }
}

class Dropper {
public:
    explicit Dropper(Editor& edit) : edit_(edit) {}

    void dropFakeQuantize(Value value) {
        const std::vector<Value> inputs = value.inputs();
        if (inputs.size() != 5 || isKnown(inputs[0]) || !isFloating(value.precision()) ||
            static_cast<double>(value.attributes().integer("levels")) - 1 < kLeastSteps ||
            !std::all_of(inputs.begin() + 1, inputs.end(), [](Value limit) { return isKnown(limit); }))
            return;
        const auto limit = [&](int index) { return computed(inputs[index]).converted(Precision::FP32); };
        const Tensor low = limit(1), high = limit(2), range = math::binary(Binary::Subtract, high, low);
        const std::optional<std::vector<Value>> widenings = wideningsOf(value);
        if (!widenings || std::ranges::any_of(range.floats(), [](float span) { return span <= 0; }))
            return;
        explain(value);
        const auto with = [&](const char* type, Value x, const Tensor& operand, double neutral) {
            const std::optional<double> number = numberOf(operand);
            return number == neutral ? x : edit_.add(type, {x, edit_.constant(operand.converted(x.precision()))});
        };
        Value result = inputs[0];
        if (numberOf(low) && numberOf(high)) {
            result = addClamp(edit_, result, *numberOf(low), *numberOf(high));
            limiters_.insert(result.id());
        } else {
            result = numberOf(low) == 0.0 ? edit_.add("ReLU", {result}) : with("Maximum", result, low, HUGE_VAL);
            result = with("Minimum", result, high, HUGE_VAL);
        }
        const Tensor factor = math::binary(Binary::Divide, math::binary(Binary::Subtract, limit(4), limit(3)), range);
        result = with("Multiply", result, factor, 1);
        result = with("Add", result,
                      math::binary(Binary::Subtract, limit(3), math::binary(Binary::Multiply, low, factor)), 0);
        edit_.replace(value, result);
        for (const Value widening : *widenings)
            edit_.setInput(widening, 0, result);
    }

    /// QuantizeLinear is read as a Round, the sum with a zero point, and a Clamp.
    void dropRound(Value round) {
        Value clamp = round;
        for (int step = 0; step < 2 && (clamp == round || clamp.is("Add")) && clamp.ifReadOnce(); ++step)
            clamp = clamp.readers().front();
        if (!clamp.is("Clamp") || !isFloating(round.precision()) || isKnown(round))
            return;
        const double steps = clamp.attributes().real("max") - clamp.attributes().real("min");
        if (steps < kLeastSteps || steps > kMostSteps || !standsForReals(clamp))
            return;
        if (dropMeasuredSteps(round, clamp))
            return;
        explain(round);
        limiters_.insert(clamp.id());
        edit_.skip(round, round.input());
    }

    /// Dividing by the scale, limiting and multiplying again is limiting alone.
    void cancelScales(Value product) {
        const Line after = lineTo(product);
        if (after.x == product || !limiters_.contains(after.x.id()))
            return;
        const Line before = lineTo(after.x.input());
        const double low = after.x.attributes().real("min") * after.factor + after.term;
        const double high = after.x.attributes().real("max") * after.factor + after.term;
        // Ranges of FP16 hold the scale and the zero point less exactly.
        const double slack = product.precision() == Precision::FP16 ? 1e-3 : 1e-6;
        const double factor = before.factor * after.factor, term = before.term * after.factor + after.term;
        edit_.because(msg("without the rounding, {0} only limits its values to the range from {1} to {2}",
                          product.name(), static_cast<float>(low), static_cast<float>(high)),
                      product);
        Value x = before.x;
        if (x.precision() != product.precision())
            x = formulas::converted(edit_, x, product.precision());
        if (std::fabs(factor - 1) > slack)
            x = withNumber(edit_, "Multiply", x, static_cast<float>(factor));
        if (std::fabs(term) > slack * (high - low))
            x = withNumber(edit_, "Add", x, static_cast<float>(term));
        const Value clamp = addClamp(edit_, x, std::fabs(low) > slack * (high - low) ? low : 0, high);
        limiters_.insert(clamp.id());
        edit_.replace(product, clamp);
    }

    void simplify(Value clamp) {
        if (!limiters_.contains(clamp.id()))
            return;
        const float low = clamp.attributes().real("min"), high = clamp.attributes().real("max");
        Value earlier = clamp.input();
        while (keepsValues(earlier) && earlier.port().index == 0)
            earlier = earlier.input();
        if (earlier.is("Clamp") && earlier.attributes().real("min") >= low &&
            earlier.attributes().real("max") <= high) {
            edit_.bypass(clamp, clamp.input(), msg("{0} changes nothing", clamp.name()));
        } else if (const Value x = clamp.input().ifReadOnce().through("ReLU"); x && high >= 0) {
            edit_.because(msg("{0} does the work of {1} too", clamp.name(), clamp.input().name()), clamp);
            edit_.change(clamp).attributes.set("min", std::max(low, 0.0F));
            edit_.setInput(clamp, 0, x);
        }
    }

private:
    /// DynamicQuantizeLinear measures its input, and so never limits it. What reads the steps undoes the scale and the
    /// zero point, whatever they are, so they may as well be 1 and 0.
    bool dropMeasuredSteps(Value round, Value clamp) {
        const Value x = round.input().through("Divide");
        const Value zeroPoint = formulas::beforeReshapes(clamp.input().without("Add", round));
        const Value scale = formulas::beforeReshapes(round.input().input(1));
        if (!x || !scale.is("Select") || !zeroPoint.is("Round") || scale.isNetworkOutput() ||
            zeroPoint.isNetworkOutput() || !comesOf(scale, "ReduceMax", x) || !comesOf(zeroPoint, "ReduceMin", x))
            return false;
        edit_.because(msg("{0} measures and rounds its input only to imitate integers", clamp.name()), clamp);
        for (const auto& [value, number] : {std::pair(scale, 1.0F), std::pair(zeroPoint, 0.0F)})
            edit_.skip(value, edit_.constant(Tensor::fromFloats(value.shape(), {number}).converted(value.precision())));
        edit_.skip(clamp, x);
        return true;
    }

    void explain(Value value) {
        edit_.because(msg("{0} rounds only to imitate integers, so its limits are all that is kept", value.name()),
                      value);
    }

    /// The Convert layers that make floats again of the integers that the value is converted to. Empty if such
    /// integers are read in another way.
    static std::optional<std::vector<Value>> wideningsOf(Value value) {
        std::vector<Value> widenings;
        for (const Value reader : value.readers()) {
            if (!reader.is("Convert") || isFloating(reader.precision()))
                continue;
            if (!std::ranges::all_of(reader.readers(), isFloatingConvert))
                return std::nullopt;
            std::ranges::copy(reader.readers(), std::back_inserter(widenings));
        }
        return widenings;
    }

    /// Whether the steps are scaled back or weighted on every way, and so never serve as whole numbers.
    static bool standsForReals(Value steps, int depth = 8) {
        return depth > 0 && std::ranges::all_of(steps.readers(), [&](Value reader) {
                   if (!isFloating(reader.is("Result") ? Precision::Unspecified : reader.precision()))
                       return false;
                   if (reader.is("Multiply", "Convolution", "GroupConvolution", "MatMul"))
                       return true;
                   return (keepsValues(reader) || reader.is("Subtract", "Add", "Concat", "Pad", "Convert")) &&
                          standsForReals(reader, depth - 1);
               });
    }

    Editor& edit_;
    /// The Clamp layers that hold a quantiser's limits.
    std::set<LayerId> limiters_;
};

} // namespace

void dropQuantization(Editor& edit) {
    Dropper dropper(edit);
    const auto rule = [&](std::string_view type, void (Dropper::*work)(Value)) {
        return Rule{type, [&dropper, work](Editor&, Value value) { (dropper.*work)(value); }, kAlsoOpen};
    };
    edit.sweep({rule("FakeQuantize", &Dropper::dropFakeQuantize), rule("Round", &Dropper::dropRound)});
    if (edit.history().rewrites.empty())
        return;
    edit.sweep({rule("Multiply", &Dropper::cancelScales)});
    edit.sweep({rule("Clamp", &Dropper::simplify)});
}

std::set<std::string> quantizingLayers(const Network& network) {
    Numbering numbering(0);
    FaultLog faults(false);
    const Progress progress;
    Editor edit(network, numbering, faults, progress);
    dropQuantization(edit);
    std::set<std::string> layers;
    for (const auto& [id, rewrite] : edit.history().rewrites)
        if (network.contains(id) && !edit.network().contains(id))
            layers.insert(network.layer(id).sourceLayers.begin(), network.layer(id).sourceLayers.end());
    return layers;
}

} // namespace stagescope::rewrites
