#include "onnx/operator.h"

#include <limits>

// The stick computes in nothing but FP16, so quantised values are whole numbers in floating tensors. That gains no
// speed.
namespace stagescope::onnx {
namespace {

/// A scale or a zero point of x: one number, or one for each index along the axis.
Value termOf(Value x, Value term, std::int64_t axis) {
    if (term.count() == 1)
        return term.converted(x.precision()).reshaped({});
    Shape shape(x.rank(), 1);
    shape[x.axis(axis)] = term.count();
    return (term.rank() == 1 ? term.reshaped(shape) : term).converted(x.precision());
}

/// Input `index` less its zero point.
Value centred(const Call& call, int index, int zeroPoint, std::int64_t axis, Precision precision = Precision::FP32) {
    const Value x = call.input(index).converted(precision);
    return call.has(zeroPoint) ? x - termOf(x, call.input(zeroPoint), axis) : x;
}

/// For an input that its scale and zero point follow.
Value restored(const Call& call, int index, std::int64_t axis) {
    const Value x = centred(call, index, index + 2, axis, call.input(index + 1).precision());
    return x * termOf(x, call.input(index + 1), axis);
}

Value rounded(Value x) {
    return x.then("Round", {}, {}, 5);
}

/// For the scale in that input, and the zero point in the next.
Value quantized(Value x, const Call& call, int scale, std::int64_t axis) {
    const Precision type = call.has(scale + 1) ? call.input(scale + 1).precision() : Precision::U8;
    require<Unsupported>(!call.has("output_dtype") && !isFloating(type), "only quantisation to integers is supported");
    constexpr float kLargest = std::numeric_limits<float>::max();
    const std::vector<float> range = Tensor::fromFloats({2}, {-kLargest, kLargest}).converted(type).floats();
    const Value steps = rounded(x / termOf(x, call.input(scale), axis));
    return (call.has(scale + 1) ? steps + termOf(x, call.input(scale + 1), axis) : steps).clamped(range[0], range[1]);
}

std::int64_t axisOf(const Call& call) {
    require<Unsupported>(call.integer("block_size", 0) == 0, "quantisation in blocks is not supported");
    return call.integer("axis", 1);
}

Results quantize(const Call& call) {
    return quantized(call.input().asReal(), call, 1, axisOf(call));
}

Results dequantize(const Call& call) {
    return restored(call, 0, axisOf(call));
}

Results quantizeDynamically(const Call& call) {
    constexpr float kSteps = 255;
    const Value x = call.input();
    const auto extreme = [&](std::string_view type) {
        return x.reduced(type, math::axisRange(0, x.rank())).reshaped({});
    };
    const Value low = extreme("ReduceMin").with("Minimum", 0), range = extreme("ReduceMax").with("Maximum", 0) - low;
    const Value scale = selected(equal(range, x.number(0)), x.number(1), range / x.number(kSteps));
    const Value zeroPoint = rounded((low / scale * -1).clamped(0, kSteps));
    return Values{(rounded(x / scale) + zeroPoint).clamped(0, kSteps), scale, zeroPoint};
}

Results quantizedConvolution(const Call& call) {
    const Value biases = call.has(8) ? call.input(8).asReal() * call.input(1) * call.input(4) : Value();
    return quantized(convolved(call, restored(call, 0, 1), restored(call, 3, 0), biases), call, 6, 1);
}

Results quantizedProduct(const Call& call) {
    return quantized(restored(call, 0, -2).times(restored(call, 3, -1)), call, 6, -2);
}

Results integerConvolution(const Call& call) {
    return convolved(call, centred(call, 0, 2, 1), centred(call, 1, 3, 0), {});
}

Results integerProduct(const Call& call) {
    return centred(call, 0, 2, -2).times(centred(call, 1, 3, -1));
}

} // namespace

Family quantizationOperators() {
    return {
        {"ConvInteger", integerConvolution, "auto_pad dilations group kernel_shape pads strides"},
        {"DequantizeLinear", dequantize, "axis block_size"},
        {"DynamicQuantizeLinear", quantizeDynamically},
        {"MatMulInteger", integerProduct},
        {"QLinearConv", quantizedConvolution, "auto_pad dilations group kernel_shape pads strides"},
        {"QLinearMatMul", quantizedProduct},
        {"QuantizeLinear", quantize, "axis block_size output_dtype saturate"},
    };
}

} // namespace stagescope::onnx
