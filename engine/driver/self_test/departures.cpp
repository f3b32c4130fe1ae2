// The stages, and the forms of stages, that we emit where Intel's compiler goes wrong. No device has run these blobs.
#include "driver/self_test/probe.h"

namespace stagescope::self_test {
namespace {

using building::Value;

/// Integers that FP16 cannot tell apart.
Value large(Sketch& s) {
    return s.integers({2, 3}, {4097, 4099, 4098, -70001, 5, -70000});
}

Value resized(Sketch& s, const char* mode) {
    const Value x = s.reals({1, 4, 6, 6});
    return x.then("Interpolate", {x.list({9, 4}), s.constant(Tensor::fromFloats({2}, {1, 1})), x.list({2, 3})},
                  {{"mode", mode}, {"shape_calculation_mode", "sizes"}}, 4);
}

Value normalized(Value x, const Shape& axes, const char* epsilon) {
    return x.then("MVN", {x.list(axes)},
                  {{"normalize_variance", "true"}, {"eps", epsilon}, {"eps_mode", "inside_sqrt"}}, 6);
}

Value sequence(Sketch& s, const char* type, std::int64_t gates, Attributes attributes) {
    const Value x = s.reals({1, 3, 5});
    building::Values others{s.reals({1, 1, 4})};
    if (gates == 4)
        others.push_back(s.reals({1, 1, 4}));
    others.insert(others.end(),
                  {x.list({3}), s.weights({1, 4 * gates, 5}), s.weights({1, 4 * gates, 4}), s.weights({1, 4 * gates})});
    attributes.set("hidden_size", 4);
    attributes.set("direction", "forward");
    return x.then(type, others, attributes, 5);
}

Value filtered(Sketch& s, const char* type, const Shape& input, const Shape& kernel, const Attributes& attributes,
               float peak = 0.5F) {
    const Value x = s.reals(input);
    return x.then(type, {s.weights(kernel, peak)}, attributes);
}

} // namespace

std::vector<Probe> departureProbes() {
    // clang-format off
    std::vector<Probe> probes{
        {"lost-batch", [](Sketch& s) { const Value x = s.reals({2, 2, 4, 4}); return x - x.reduced("ReduceMean", {0}); }},
        {"missing-layer/abs", [](Sketch& s) { return s.reals().then("Abs"); }},
        {"missing-layer/running-sum", [](Sketch& s) {
            const Value x = s.reals();
            return x.then("CumSum", {s.constant(Tensor::fromIntegers({}, {3}))}, {}, 3); }},
        {"missing-layer/stacks", [](Sketch& s) { const Value x = s.reals({1, 2, 1, 3, 4}); return x.then("MatMul", {s.reals({3, 4, 2})}); }},
        {"missing-layer/cubic", [](Sketch& s) { return resized(s, "cubic"); }},
        {"missing-layer/gru", [](Sketch& s) { return sequence(s, "GRUSequence", 3, {}); }},
        {"missing-layer/scatter", [](Sketch& s) {
            const Value x = s.reals({3, 4, 2});
            return x.then("ScatterNDUpdate", {s.integers({2, 2}, {2, 3, 0, 1}), s.reals({2, 2})}, {}, 4); }},
        {"missing-layer/integer-pad", [](Sketch& s) {
            const Value x = large(s);
            return x.then("Pad", {x.list({1, 0}), x.list({0, 2})}, {{"pad_mode", "constant"}}); }},
        {"unsupported-type/greater", [](Sketch& s) { const Value x = large(s); return x.with("Greater", s.integers({2, 1}, {4098, -70001})); }},
        {"unsupported-type/modulo", [](Sketch& s) { const Value x = large(s); return x.with("FloorMod", s.integers({2, 1}, {7, -13})); }},
        {"unsupported-type/best", [](Sketch& s) {
            const Value x = large(s);
            return x.then("TopK", {s.constant(Tensor::fromIntegers({}, {2}))}, {{"axis", "1"}, {"mode", "max"}, {"sort", "value"}}, 3); }},
        {"plain-conversion", [](Sketch& s) {
            return s.reals({1, 64}, 200).then("Convert", {}, {{"destination_type", "u8"}}).then("Convert", {}, {{"destination_type", "f32"}}); }},
        {"many-rows", [](Sketch& s) { return filtered(s, "MatMul", {1, 40, 6}, {6, 5}, {}); }},
        {"changed-resize", [](Sketch& s) { return resized(s, "linear"); }},
        {"misplaced-slope", [](Sketch& s) { return filtered(s, "PReLU", {1, 3, 6, 6}, {1, 3, 6, 6}, {}); }},
        {"exact-gelu", [](Sketch& s) { return s.reals().then("Gelu", {}, {{"approximation_mode", "tanh"}}, 7); }},
        {"patches-as-reorg", [](Sketch& s) {
            return s.reals().then("ExtractImagePatches", {}, {{"sizes", "2,2"}, {"strides", "2,2"}, {"rates", "1,1"}, {"auto_pad", "valid"}}, 3); }},
        {"lost-lstm-attribute", [](Sketch& s) { return sequence(s, "LSTMSequence", 4, {{"clip", "0.3"}}); }},
        {"counted-overhang", [](Sketch& s) {
            return s.reals().then("AvgPool", {}, window(2, 0, {{"kernel", "3,3"}, {"rounding_type", "ceil"}, {"exclude-pad", "false"}})); }},
        {"pad-before-maximum", [](Sketch& s) {
            const Value x = s.reals();
            return x.padded({0, 0, 1, 1}, {0, 0, 1, 1}, x.number(0)).then("MaxPool", {}, window(2, 0, {{"kernel", "2,2"}})); }},
        {"epsilon-outside-root", [](Sketch& s) { return normalized(s.reals({1, 8, 8, 8}, 0.125F), {2, 3}, "0.01"); }},
        {"stages-per-row", [](Sketch& s) { return s.reals({1, 100, 16}).reduced("ReduceMax", {2}); }},
        {"large-reduction", [](Sketch& s) { return s.reals({1, 40000}).then("ReLU").reduced("ReduceMean", {1}); }},
        {"inexact-integer/sum", [](Sketch& s) { return large(s).reduced("ReduceSum", {1}); }},
        {"inexact-integer/quotient", [](Sketch& s) {
            const Value quotient = large(s).then("Convert", {}, {{"destination_type", "f32"}}).with("Divide", 3);
            return quotient.then("Convert", {}, {{"destination_type", "i32"}}); }},
        {"overflowing-formula", [](Sketch& s) {
            const Value x = s.reals({1, 8, 64}, 400);
            return x.then("ReduceL2", {x.list({2})}, {{"keep_dims", "true"}}, 4); }},
        {"sum-as-average", [](Sketch& s) { return s.reals({1, 2, 64, 64}, 0x1p-6F).reduced("ReduceSum", {2, 3}); }},
        {"lost-constant/scaled", [](Sketch& s) {
            const Value x = s.reals({1, 8, 8, 8}, 1024);
            return x.then("Convolution", {s.weights({8, 8, 1, 1}, 0x1p-16F)}, window(1, 0)); }},
        {"lost-constant/subnormal", [](Sketch& s) { const Value x = s.reals({1, 8, 8, 8}, 0x1p-16F); return x.with("Maximum", s.weights(x.shape(), 0x1p-16F)); }},
        {"sequence-deconvolution", [](Sketch& s) { return filtered(s, "ConvolutionBackpropData", {1, 4, 12}, {4, 4, 3}, {{"strides", "2"}}); }},
        {"padded-average-pool", [](Sketch& s) { return s.reals().then("AvgPool", {}, window(1, 1, {{"kernel", "3,3"}, {"exclude-pad", "true"}})); }},
        {"uneven-pool-padding", [](Sketch& s) {
            return s.reals().then("AvgPool", {}, {{"kernel", "3,3"}, {"strides", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "1,1"}, {"exclude-pad", "false"}}); }},
        {"grouped-deconvolution", [](Sketch& s) { return filtered(s, "GroupConvolutionBackpropData", {1, 4, 6, 6}, {2, 2, 3, 2, 2}, window(2, 0)); }},
        {"halved-kernel", [](Sketch& s) { return filtered(s, "Convolution", {1, 4, 4, 24}, {8, 4, 1, 16}, window(1, 0)).then("ReLU"); }},
        {"dilated-deconvolution", [](Sketch& s) {
            return filtered(s, "ConvolutionBackpropData", {1, 4, 6, 6}, {4, 4, 3, 3}, window(2, 0, {{"dilations", "2,2"}})); }},
        {"volume-without-biases", [](Sketch& s) { return filtered(s, "Convolution", {1, 2, 5, 5, 5}, {4, 2, 3, 3, 3}, {{"strides", "1,1,1"}}); }},
    };
    // clang-format on
    for (Probe& probe : probes)
        probe.topic = Topic::Departure;
    return probes;
}

} // namespace stagescope::self_test
