#include "network/math/elementwise.h"
#include "compiler/faults/table.h"
#include "compiler/frontend/lowering/rules.h"
#include "core/require_counted.h"
#include "core/text.h"
#include "network/math/movement.h"
#include "stages/eltwise.h"
#include "stages/movement.h"
#include "stages/post_ops.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::lowering {
namespace {

struct Operation {
    std::string_view name;
    const StageType* type;
    /// Zero for two or more.
    int inputs;
};

constexpr Operation kOperations[] = {
    {"sum", &stages::Sum, 0},
    {"sub", &stages::Sum, 2},
    {"mean", &stages::Sum, 2},
    {"prod", &stages::Prod, 0},
    {"mul", &stages::Prod, 0},
    {"max", &stages::Max, 0},
    {"min", &stages::Min, 0},
    {"div", &stages::Div, 2},
    {"pow", &stages::Pow, 2},
    {"floor_mod", &stages::FloorMod, 2},
    {"squared_diff", &stages::SquaredDiff, 2},
    {"equal", &stages::Equal, 2},
    {"not_equal", &stages::NotEqual, 2},
    {"less", &stages::Less, 2},
    {"less_equal", &stages::LessEqual, 2},
    {"greater", &stages::Greater, 2},
    {"greater_equal", &stages::GreaterEqual, 2},
    {"logical_not", &stages::LogicalNot, 1},
    {"logical_and", &stages::LogicalAnd, 0},
    {"logical_or", &stages::LogicalOr, 0},
    {"logical_xor", &stages::LogicalXor, 0},
};

/// The stick takes the outermost axis of a tensor of rank 3 for its channels, and reads a value for each of those.
Tensor forChannels(const Lowering& layer, const Tensor& values, bool shared = false) {
    const int channels = layer.output().dim(Dim::C);
    requireCounted(shared || std::cmp_greater_equal(values.size(), channels), "it has {0} weight for {1} channels",
                   "it has {0} weights for {1} channels", values.size(), channels);
    return math::strided(values, {channels}, {shared ? 0 : 1});
}

/// A layer has its channels on axis 1, but a stage only in tensors of rank 2, 4 and 5. Lowers the layer between two
/// reshapes if it has to, and says whether it did.
bool lowerAsImage(const Lowering& layer, void (*lower)(const Lowering&)) {
    layer.expectPorts(1, 1);
    const Shape shape = layer.input()->desc.shape();
    if (shape.size() < 3 || dimOfAxis(1, layer.input().rank()) == Dim::C || !layer.layer.blobs.contains("weights") ||
        std::ssize(layer.blob("weights")) != shape[1] || (shape[1] == 1 && layer.input().dim(Dim::C) == 1) ||
        layer.strikes(Fault::MisplacedChannels))
        return false;
    const std::int64_t rows = elementCount(shape) / shape[0] / shape[1] / shape.back();
    const DataDesc desc = DataDesc::fromShape(layer.input()->desc.type, {shape[0], shape[1], rows, shape.back()});
    Lowering inner = layer;
    inner.inputs = {layer.edit.addData(layer.name() + "@image-input", desc)};
    inner.outputs = {layer.edit.addData(layer.name() + "@image-output", desc)};
    stages::addReshape(layer.edit, layer.name() + "@to-image", layer.input(), inner.input());
    lower(inner);
    stages::addReshape(layer.edit, layer.name() + "@from-image", inner.output(), layer.output());
    return true;
}

void lowerNot(const Lowering& layer) {
    layer.expectPorts(1, 1);
    stages::addEltwise(layer.edit, stages::LogicalNot, layer.name(), layer.input(), layer.edit.addFake(),
                       layer.output());
}

std::vector<float> coefficients(const Lowering& layer, const Operation& operation) {
    std::vector<float> coeffs = layer.attributes().reals("coeff");
    require(coeffs.empty() || operation.type == &stages::Sum, "only a sum can have coefficients");
    coeffs.resize(layer.inputs.size(), 1);
    if (operation.name == "sub")
        coeffs[1] = -coeffs[1];
    return operation.name == "mean" ? std::vector{0.5F, 0.5F} : coeffs;
}

} // namespace

void lowerRelu(const Lowering& layer) {
    layer.expectPorts(1, 1);
    stages::addRelu(layer.edit, layer.name(), layer.input(), layer.output(),
                    layer.attributes().real("negative_slope", 0));
}

void lowerPRelu(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const bool shared = layer.attributes().flag("channel_shared", false);
    if (!shared && lowerAsImage(layer, lowerPRelu))
        return;
    const Tensor slopes = forChannels(layer, layer.blob("weights"), shared);
    layer.edit.addStage(stages::PRelu, layer.name(), {layer.input(), layer.addList("@weights", slopes)},
                        {layer.output()});
}

void lowerClamp(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::Clamp, stages::ClampParams{layer.attributes().real("min"), layer.attributes().real("max")});
}

void lowerPower(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const Attributes& attributes = layer.attributes();
    layer.addStage(stages::Power, stages::PowerParams{attributes.real("scale", 1), attributes.real("power", 1),
                                                      attributes.real("shift", 0)});
}

void lowerElu(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::Elu, stages::EluParams{layer.attributes().real("alpha", 1)});
}

void lowerSwish(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::Swish, stages::SwishParams{layer.attributes().real("alpha", 1)});
}

void lowerRound(const Lowering& layer) {
    using stages::RoundParams;
    layer.expectPorts(1, 1);
    layer.addStage(stages::Round,
                   RoundParams{layer.choice("mode", RoundParams::kModeNames, RoundParams::Mode::HalfToEven)});
}

void lowerScaleShift(const Lowering& layer) {
    if (lowerAsImage(layer, lowerScaleShift))
        return;
    require(layer.integer("broadcast", 0) == 0, "the stick cannot broadcast its weights");
    std::vector inputs{layer.input(), layer.weights()};
    if (layer.layer.blobs.contains("biases"))
        inputs.push_back(layer.biases());
    layer.edit.addStage(inputs.size() == 3 ? stages::ScaleShift : stages::Scale, layer.name(), inputs,
                        {layer.output()});
}

/// The weights are the variances and the biases the means. Each step works on what FP16 kept of the one before.
void lowerBatchNormalization(const Lowering& layer) {
    if (lowerAsImage(layer, lowerBatchNormalization))
        return;
    const float epsilon = layer.attributes().real("epsilon");
    const auto factorsOf = [&](const Tensor& variances) {
        Tensor factors = variances.converted(Precision::FP32).clone();
        for (float& factor : factors.values<float>())
            factor = 1.0F / std::sqrt(factor + epsilon);
        return factors;
    };
    const Tensor variances = forChannels(layer, layer.blob("weights"));
    Tensor factors = factorsOf(toConstantHalf(variances));
    const auto isClose = [](float kept, float exact) { return !(std::fabs(kept - exact) > 0.005F * exact); };
    if (!std::ranges::equal(factors.floats(), factorsOf(variances).floats(), isClose) &&
        !layer.strikes(Fault::LostConstant))
        factors = factorsOf(variances);
    factors = toConstantHalf(factors);
    const DataRef scales = layer.addList("@weights@batch-norm", factors);

    DataRef scaled = layer.output();
    if (layer.layer.blobs.contains("biases")) {
        const Tensor means = halfContent(forChannels(layer, layer.blob("biases"))).values();
        const Tensor shifts = math::binary(math::Binary::Subtract, Tensor::fromFloats({}, {0}),
                                           math::binary(math::Binary::Multiply, factors, means));
        const DataRef biases = layer.addList("@biases@batch-norm", shifts);
        scaled = layer.edit.duplicate(layer.output(), "@temp");
        stages::addBias(layer.edit, layer.name(), scaled, biases, layer.output());
    }
    stages::addScale(layer.edit, layer.name(), layer.input(), scales, scaled);
}

void lowerEltwise(const Lowering& layer) {
    const std::string name = lowercase(layer.attributes().text("operation", ""));
    const auto* operation = std::ranges::find(kOperations, name.empty() ? "sum" : name, &Operation::name);
    require(operation != std::end(kOperations), "the stick has no element-wise operation {0}", name);
    if (operation->inputs == 1)
        return lowerNot(layer);
    const int count = operation->inputs != 0 ? operation->inputs : std::max(2, static_cast<int>(layer.inputs.size()));
    layer.expectPorts(count, 1);

    const std::vector<float> coeffs = coefficients(layer, *operation);
    DataRef soFar = layer.input();
    DataRef absent;
    for (int port = 1; port < count; ++port) {
        const std::string suffix = "@temp@" + std::to_string(port) + "/" + std::to_string(count - 2);
        const DataRef result = port + 1 == count ? layer.output() : layer.edit.duplicate(layer.output(), suffix);
        absent = absent ? absent : layer.edit.addFake();
        layer.edit.addStage(*operation->type, port == 1 ? layer.name() : layer.name() + "@" + std::to_string(port - 1),
                            {soFar, layer.input(port), absent}, {result},
                            stages::EltwiseParams{port == 1 ? coeffs[0] : 1, coeffs[port]});
        soFar = result;
    }
}

void lowerActivation(const Lowering& layer) {
    const std::string type = layer.attributes().text("type");
    require(equalsIgnoringCase(type, "not"), "the stick has no stage for the activation {0}", type);
    lowerNot(layer);
}

void lowerSelect(const Lowering& layer) {
    layer.expectPorts(3, 1);
    layer.addStage(stages::Select, stages::EltwiseParams{});
}

void lowerConvert(const Lowering& layer) {
    using enum Precision;
    layer.expectPorts(1, 1);
    const Precision target = layer.layer.outputs[0].precision();
    require(target != I8 && target != I16 && target != U16, "the stick has no type {0}", toString(target));
    layer.addStage(stages::Convert, stages::ConvertParams{});
}

} // namespace stagescope::lowering
