#include "onnx/operator.h"

#include <limits>

namespace stagescope::onnx {
namespace {

constexpr float kUsualEpsilon = 1e-5F;
/// Leaves a vector of zeros as it is, and changes no other.
constexpr float kNearZero = std::numeric_limits<float>::min();

Value standardized(Value x, const math::Axes& axes, float epsilon, const char* place = "inside_sqrt") {
    return x.then("MVN", {x.list(axes)},
                  {attribute("eps", epsilon), {"eps_mode", place}, {"normalize_variance", "true"}}, 6);
}

Results softmax(const Call& call) {
    return alongAxis(call, [](Value x, std::int64_t axis) { return x.then("SoftMax", {}, {attribute("axis", axis)}); });
}

Results logSoftmax(const Call& call) {
    return alongAxis(call,
                     [](Value x, std::int64_t axis) { return x.then("LogSoftmax", {}, {attribute("axis", axis)}, 5); });
}

/// With the input's own statistics. That is how PyTorch exports weights that are standardised, as in NFNet and BiT.
Results trainingNormalization(const Call& call) {
    const Value x = call.input().converted(Precision::FP32);
    math::Axes axes = math::axisRange(0, x.rank());
    std::erase(axes, 1);
    const Value mean = x.reduced("ReduceMean", axes), centred = x - mean;
    const Value variance = (centred * centred).reduced("ReduceMean", axes);
    const Value scores = centred / (variance + call.real("epsilon", kUsualEpsilon)).then("Sqrt");
    const auto running = [&](int input, Value own) {
        const double momentum = call.real("momentum", 0.9F);
        const Value old = call.input(input);
        return old * momentum + own.reshaped(old.shape()).converted(old.precision()) * (1 - momentum);
    };
    const auto perChannel = [&](int input) { return call.input(input).converted(Precision::FP32).perChannelOf(x); };
    return Values{(scores * perChannel(1) + perChannel(2)).converted(call.input().precision()), running(3, mean),
                  running(4, variance)};
}

Results batchNormalization(const Call& call) {
    if (call.flag("training_mode") || call.node.outputs.size() > 1) {
        require<Unsupported>(!call.wants(3) && !call.wants(4), "it is in training mode");
        return trainingNormalization(call);
    }
    const Value x = call.input().rank() == 1 ? call.input().unsqueezed(1) : call.input();
    // FP16 would lose the epsilon.
    const auto wide = [&](int index) { return call.input(index).converted(Precision::FP32); };
    const Value factors = wide(1) / (wide(4) + call.real("epsilon", kUsualEpsilon)).then("Sqrt");
    const Value terms = wide(2) - wide(3) * factors;
    const Value scaled = x * factors.converted(x.precision()).perChannelOf(x);
    return (scaled + terms.converted(x.precision()).perChannelOf(x)).reshaped(call.input().shape());
}

Results instanceNormalization(const Call& call) {
    const Value x = call.input();
    const Value scores = standardized(x, math::axisRange(x.axis(2), x.rank()), call.real("epsilon", kUsualEpsilon));
    return scores * call.input(1).perChannelOf(x) + call.input(2).perChannelOf(x);
}

/// Opset 18 has a scale and a bias for each group, and opset 21 for each channel.
Results groupNormalization(const Call& call) {
    const Value x = call.input();
    const auto perChannel = [&](Value list) {
        const std::int64_t repeats = x.size(1) / std::max<std::int64_t>(list.count(), 1);
        return list.unsqueezed(1).broadcast({list.count(), repeats}).reshaped({x.size(1)});
    };
    const Attributes attributes{attribute("num_groups", call.integer("num_groups")),
                                attribute("epsilon", call.real("epsilon", kUsualEpsilon))};
    return x.then("GroupNormalization", {perChannel(call.input(1)), perChannel(call.input(2))}, attributes, 12);
}

Results layerNormalization(const Call& call) {
    const Value x = call.input();
    const math::Axes axes = math::axisRange(x.axis(call.integer("axis", -1)), x.rank());
    const float epsilon = call.real("epsilon", kUsualEpsilon);
    const Value scaled = standardized(x, axes, epsilon) * call.input(1);
    Values results{call.has(2) ? scaled + call.input(2) : scaled};
    if (call.wants(1) || call.wants(2)) {
        const Value mean = x.reduced("ReduceMean", axes), centred = x - mean;
        results.push_back(mean);
        results.push_back(((centred * centred).reduced("ReduceMean", axes) + epsilon).with("Power", -0.5));
    }
    return results;
}

/// The front end recognises this form, and stores no square.
Results rmsNormalization(const Call& call) {
    const Value x = call.input();
    const Value mean = (x * x).reduced("ReduceMean", math::axisRange(x.axis(call.integer("axis", -1)), x.rank()));
    const Value scaled = x / (mean + call.real("epsilon", kUsualEpsilon)).then("Sqrt");
    return scaled.converted(call.input(1).precision()) * call.input(1);
}

Results meanVarianceNormalization(const Call& call) {
    return standardized(call.input(), call.has("axes") ? call.integers("axes") : Shape{0, 2, 3},
                        call.real("epsilon", 1e-9F), "outside_sqrt");
}

Results lpNormalization(const Call& call) {
    const Value x = call.input();
    const math::Axes axes{x.axis(call.integer("axis", -1))};
    if (call.integer("p", 2) == 1)
        return x / x.reduced("ReduceL1", axes).clamped(kNearZero, std::numeric_limits<float>::max());
    return x.then("NormalizeL2", {x.list(axes)}, {attribute("eps", kNearZero), {"eps_mode", "max"}});
}

Results responseNormalization(const Call& call) {
    const Value x = call.input();
    require<Unsupported>(call.integer("size") % 2 == 1, "the stick needs an odd size");
    return x.then("LRN", {x.list({1})},
                  {attribute("size", call.integer("size")), attribute("beta", call.real("beta", 0.75F)),
                   attribute("alpha", call.real("alpha", 1e-4F)), attribute("bias", call.real("bias", 1))});
}

} // namespace

Value alongAxis(const Call& call, Value (*formula)(Value, std::int64_t)) {
    const Value x = call.input();
    const bool early = call.opset < 13;
    const std::int64_t axis = x.axis(call.integer("axis", early ? 1 : -1));
    return formula(early ? x.reshaped(math::flattenedShape(x.shape(), axis, -1)) : x, axis).reshaped(x.shape());
}

Family normalizationOperators() {
    return {
        {"BatchNormalization", batchNormalization, "epsilon is_test momentum spatial training_mode"},
        {"GroupNormalization", groupNormalization, "epsilon num_groups stash_type"},
        {"InstanceNormalization", instanceNormalization, "epsilon"},
        {"LayerNormalization", layerNormalization, "axis epsilon stash_type"},
        {"LogSoftmax", logSoftmax, "axis"},
        {"LpNormalization", lpNormalization, "axis p"},
        {"LRN", responseNormalization, "alpha beta bias size"},
        {"MeanVarianceNormalization", meanVarianceNormalization, "axes epsilon"},
        {"RMSNormalization", rmsNormalization, "axis epsilon stash_type"},
        {"Softmax", softmax, "axis"},
    };
}

} // namespace stagescope::onnx
