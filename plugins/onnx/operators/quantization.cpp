#include "onnx/operator.h"

#include <limits>

// The stick computes in nothing but FP16, so quantised values are whole numbers in floating tensors. That gains no
// speed. Those of 16 bits are integers, since FP16 does not hold them.
namespace stagescope::onnx {
namespace {

/// A scale or a zero point of x: one number, one for each index along the axis, or one for each block along it.
Value termOf(const Call& call, Value x, int input, std::int64_t axis) {
    const Value term = call.input(input).converted(x.precision());
    if (term.count() == 1)
        return term.reshaped({});
    if (const std::int64_t block = call.integer("block_size", 0); block > 0)
        return term.gathered(axis, x.indices({x.size(axis)}, [&](std::int64_t index) { return index / block; }));
    Shape shape(x.rank(), 1);
    shape[x.axis(axis)] = term.count();
    return term.rank() == 1 ? term.reshaped(shape) : term;
}

/// Input `index` less its zero point.
Value centred(const Call& call, int index, int zeroPoint, std::int64_t axis, Precision precision = Precision::FP32) {
    const Value x = call.input(index).converted(precision);
    return call.has(zeroPoint) ? x - termOf(call, x, zeroPoint, axis) : x;
}

/// For an input that its scale and zero point follow.
Value restored(const Call& call, int index, std::int64_t axis) {
    const Precision precision = call.input(index + 1).precision();
    if (const Value given = call.input(index);
        !given.isConstant() && !given.isFloating() && sizeOf(given.precision()) > 1) {
        // The whole could pass the largest FP16 number.
        const Value steps = centred(call, index, index + 2, axis, Precision::I32), half = steps / steps.number(2);
        const Value first = half.converted(precision), scale = termOf(call, first, index + 1, axis);
        return first * scale + (steps - half).converted(precision) * scale;
    }
    const Value x = centred(call, index, index + 2, axis, precision);
    return x * termOf(call, x, index + 1, axis);
}

/// For the scale in that input, and the zero point in the next.
Value quantized(Value x, const Call& call, int scale, std::int64_t axis) {
    const Value zeroPoint = call.optional(scale + 1);
    const std::int64_t named = call.integer("output_dtype", 0);
    const Precision type = zeroPoint ? zeroPoint.precision() : named != 0 ? precisionOf(named) : Precision::U8;
    const NarrowType* narrow = zeroPoint ? call.builder.narrowTypeOf(zeroPoint) : narrowType(named);
    require<Unsupported>(type != Precision::Unspecified && (narrow || !isFloating(type)),
                         "its result is of a type that is not supported");
    const auto moved = [&](Value steps) { return zeroPoint ? steps + termOf(call, steps, scale + 1, axis) : steps; };
    const Value steps = x / termOf(call, x, scale, axis);
    if (isFloating(type))
        return roundedToNarrow(moved(steps), *narrow, call.flag("saturate", true));
    constexpr float kLargest = std::numeric_limits<float>::max();
    const std::vector<float> range = narrow ? std::vector{narrow->lowest, narrow->highest}
                                            : Tensor::fromFloats({2}, {-kLargest, kLargest}).converted(type).floats();
    if (narrow || sizeOf(type) != 2)
        return moved(rounded(steps)).clamped(range[0], range[1]);
    const float span = range[1] - range[0];
    return moved(rounded(steps).clamped(-span, span).converted(Precision::I32).clamped(-span, span))
        .clamped(range[0], range[1]);
}

Results quantize(const Call& call) {
    return quantized(call.input().asReal(), call, 1, call.integer("axis", 1));
}

Results dequantize(const Call& call) {
    const Value values = restored(call, 0, call.integer("axis", 1));
    const Precision type = precisionOf(call.integer("output_dtype", 0));
    return isFloating(type) ? values.converted(type) : values;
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

// ONNX Runtime's quantiser also writes operators of its own. Each is one of ONNX's, between real numbers.

Values appliedTo(Call call, std::string_view type, Values inputs) {
    require<Unsupported>(!call.flag("channels_last"), "Stagescope does not support its {0}, {1}", "channels_last", 1);
    call.opset = static_cast<int>(call.integer("opset", call.opset));
    call.inputs = std::move(inputs);
    return operators().at(type).build(call).values;
}

/// Without a zero point, the type of the steps is not known.
Value requantized(const Call& call, std::string_view type, Values inputs, int scale) {
    require<Unsupported>(call.has(scale + 1), "its result is of a type that is not supported");
    return quantized(appliedTo(call, type, std::move(inputs)).front(), call, scale, 1);
}

template <TypeName Type, int Operands = 1>
Results betweenSteps(const Call& call) {
    Values inputs;
    for (int operand = 0; operand < Operands; ++operand)
        inputs.push_back(restored(call, 3 * operand, 1));
    return requantized(call, Type, inputs, 3 * Operands);
}

Results quantizedConcat(const Call& call) {
    Values inputs;
    for (int index = 2; index < std::ssize(call.inputs); index += 3)
        inputs.push_back(restored(call, index, 1));
    return requantized(call, "Concat", inputs, 0);
}

Results quantizedGemm(const Call& call) {
    Values inputs{restored(call, 0, 0), restored(call, 3, call.flag("transB") ? 0 : 1)};
    if (call.has(6))
        inputs.push_back(call.input(6).asReal() * call.input(1) * call.input(4) * call.real("alpha", 1));
    return call.has(7) ? Results(requantized(call, "Gemm", inputs, 7)) : appliedTo(call, "Gemm", inputs);
}

/// Only the weights keep their steps: the data and the state are not rounded at each turn.
Results quantizedLstm(const Call& call) {
    constexpr int kLstmInputs = 8;
    Values inputs = call.inputs;
    inputs.resize(kLstmInputs);
    for (const int index : {1, 2}) {
        const Value steps = call.input(index).asReal();
        const auto term = [&](int offset) {
            const Value given = call.input(kLstmInputs + 2 * (index - 1) + offset).asReal();
            return given.reshaped({steps.size(0), 1, given.rank() == 2 ? given.size(1) : 1});
        };
        const Value centredSteps = steps - term(1);
        inputs[index] = (centredSteps * term(0)).swapped(1, 2);
    }
    return appliedTo(call, "LSTM", inputs);
}

} // namespace

Family quantizationOperators() {
    return {
        {"ConvInteger", integerConvolution, "auto_pad dilations group kernel_shape pads strides"},
        {"DequantizeLinear", dequantize, "axis block_size output_dtype"},
        {"DynamicQuantizeLinear", quantizeDynamically},
        {"MatMulInteger", integerProduct},
        {"QLinearConv", quantizedConvolution, "auto_pad dilations group kernel_shape pads strides"},
        {"QLinearMatMul", quantizedProduct},
        {"QuantizeLinear", quantize, "axis block_size output_dtype precision saturate"},
        {"com.microsoft.DynamicQuantizeLSTM", quantizedLstm,
         "activation_alpha activation_beta activations clip direction hidden_size input_forget"},
        {"com.microsoft.QGemm", quantizedGemm, "alpha transA transB"},
        {"com.microsoft.QLinearAdd", betweenSteps<"Add", 2>},
        {"com.microsoft.QLinearAveragePool", betweenSteps<"AveragePool">,
         "auto_pad ceil_mode channels_last count_include_pad kernel_shape pads strides"},
        {"com.microsoft.QLinearConcat", quantizedConcat, "axis"},
        {"com.microsoft.QLinearGlobalAveragePool", betweenSteps<"GlobalAveragePool">, "channels_last"},
        {"com.microsoft.QLinearLeakyRelu", betweenSteps<"LeakyRelu">, "alpha"},
        {"com.microsoft.QLinearMul", betweenSteps<"Mul", 2>},
        {"com.microsoft.QLinearSigmoid", betweenSteps<"Sigmoid">},
        {"com.microsoft.QLinearSoftmax", betweenSteps<"Softmax">, "axis opset"},
    };
}

} // namespace stagescope::onnx
