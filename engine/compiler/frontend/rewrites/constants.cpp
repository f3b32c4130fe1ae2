#include "compiler/frontend/rewrites/constants.h"

#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/half.h"
#include "network/operations.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stagescope::rewrites {
namespace {

/// IEEE rounding, but for two slips below the normal range: a mantissa that would round up to 2 doubles the result,
/// and the shift that denormalises it wraps at 32 bits.
Half toFoldedHalf(float value) {
    if (!(std::abs(value) < kHalfMinNormal) || !std::isnormal(value))
        return toHalf(value);
    constexpr std::uint32_t kMantissa = 0x7fffff;
    const bool carries = (std::bit_cast<std::uint32_t>(value) & kMantissa) >= 0x7ff000;
    const int exponent = std::ilogb(value);
    const int shift = -14 - exponent - static_cast<int>(carries);
    return toHalf(shift == 0 ? value : std::ldexp(value, -14 - shift % 32 - exponent));
}

std::vector<Tensor> unroundedOutputsOf(Value value) {
    if (value.is("ShapeOf"))
        return {Tensor::fromIntegers({value.input().rank()}, value.input().shape(), value.precision())};
    if (value.is("Reshape", "Squeeze", "Unsqueeze"))
        return {computed(value.input()).reshaped(value.shape())};
    std::vector<Tensor> inputs;
    for (const Value input : value.inputs())
        inputs.push_back(computed(input));
    return evaluate(value.layer(), inputs);
}

bool canBeFolded(Value value) {
    if (value.is("ShapeOf"))
        return true;
    const Layer& layer = value.layer();
    if (layer.isLegacy() || layer.blocked || layer.refusal || layer.inputs.empty() ||
        !std::ranges::all_of(value.inputs(), &Value::isConstant))
        return false;
    // Intel's compiler leaves these to the device, or folds them once they are spelt out.
    return !value.is("Result", "Convolution", "GroupConvolution", "SquaredDifference", "MVN", "TensorIterator", "Loop",
                     "LSTMSequence", "BatchNormInference", "LogSoftmax") &&
           isKnownLayerType(layer);
}

void fold(Editor& edit, Value value) {
    if (!canBeFolded(value))
        return;
    edit.because(msg("{0} does not depend on the values of the inputs, and is computed now", value.name()), value);
    const std::vector<Tensor> outputs = unroundedOutputsOf(value);
    // A file may declare further outputs, which nothing reads.
    for (int index = 0; index < std::ssize(outputs); ++index) {
        const Value old = value.sibling(index);
        // What stays wide here is stored scaled when it is lowered.
        const bool staysWide = edit.network().hasWeights &&
                               isLostByRounding(outputs[index], old.precision(), Judged::AsAWhole) &&
                               !edit.strikes(Fault::LostConstant, value);
        const Tensor values = staysWide ? outputs[index] : rounded(outputs[index], old.precision());
        edit.redirect(old, edit.named(edit.network().tensorName(old.port()), edit.constant(values)));
    }
}

bool isTooWide(const Port& port) {
    const Precision type = port.precision();
    return type == Precision::I64 || type == Precision::U64 || type == Precision::U32 || type == Precision::Bool;
}

void narrow(Editor& edit, Value value) {
    if (std::ranges::none_of(value.layer().outputs, isTooWide))
        return;
    edit.because(msg("the device holds wide integers and truth values as 32-bit integers"), value);
    Layer& layer = edit.change(value);
    for (Port& port : layer.outputs)
        if (isTooWide(port))
            port.setPrecision(Precision::I32);
    for (const char* key : {"element_type", "destination_type", "index_element_type", "output_type", "precision",
                            "classes_index_type", "sequence_length_type"})
        if (layer.attributes.has(key))
            layer.attributes.set(key, "i32");
}

/// The type that an output had decides the type that it gets on the device.
void rememberOutputType(Editor& edit, Value result) {
    const Precision type = result.input().precision();
    if (!isTooWide(Port(type, {})))
        return;
    edit.because(msg("the output {0} is declared as {1}", result.input().name(), toString(type)), result);
    edit.change(result).attributes.set("declared_precision", toString(type));
}

void removeIdleConvert(Editor& edit, Value convert) {
    const Value input = convert.input();
    if (input.precision() == convert.precision() && input.layer().outputs.size() == 1)
        edit.bypass(convert, input, msg("both sides of {0} now have the same type", convert.name()));
}

} // namespace

Tensor rounded(const Tensor& values, Precision precision) {
    if (precision != Precision::FP16 || values.precision() != Precision::FP32)
        return values.converted(precision);
    Tensor result = Tensor::uninitialized(precision, values.shape());
    const auto from = values.values<float>();
    const auto to = result.values<Half>();
    toHalf(from.data(), to.data(), from.size());
    for (std::size_t index = 0; index < from.size(); ++index)
        if (std::abs(from[index]) < kHalfMinNormal)
            to[index] = toFoldedHalf(from[index]);
    return result;
}

bool isLostByRounding(const Tensor& values, Precision precision, Judged judged) {
    constexpr double kMostLost = 0.005;
    if (precision != Precision::FP16 || values.precision() != Precision::FP32)
        return false;
    double whole = 0, lost = 0;
    for (const float value : values.values<float>()) {
        if (!std::isfinite(value))
            continue;
        const double size = std::fabs(value);
        const double error = size < kHalfMinNormal || size > kHalfMax ? toFloat(toFoldedHalf(value)) - value : 0;
        if (judged == Judged::OneByOne && std::fabs(error) > kMostLost * size)
            return true;
        whole += size * size;
        lost += error * error;
    }
    return lost > kMostLost * kMostLost * whole;
}

Tensor computed(Value value) {
    return value.isConstant() ? value.data()
                              : rounded(unroundedOutputsOf(value).at(value.port().index), value.precision());
}

Tensor flat(const Tensor& values) {
    return values.reshaped({static_cast<std::int64_t>(values.size())});
}

void removeUnreadLayers(Editor& edit) {
    for (const LayerId id : edit.network().layers()) {
        if (!edit.network().contains(id) || !edit.network().readers({id, 0}).empty())
            continue;
        const Value value = edit.valueOf(id);
        edit.because(msg("no output of the network depends on {0}", value.name()), value);
        edit.release(value);
        edit.finishRewrite();
    }
}

void foldConstants(Editor& edit) {
    edit.sweep({{"", fold}});
}

void narrowIntegers(Editor& edit) {
    edit.sweep({{"Result", rememberOutputType}});
    edit.sweep({{"", narrow}});
    edit.sweep({{"Convert", removeIdleConvert}});
}

} // namespace stagescope::rewrites
