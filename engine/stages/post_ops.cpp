#include "stages/post_ops.h"

#include "graph/rewriter.h"
#include "stages/answers.h"

#include <cmath>
#include <limits>

namespace stagescope::stages {
namespace {

void thirdDimensionCompact(StageRef /*stage*/, PortValues<StrideRules>& strides) {
    strides.inputs.at(0) = strides.outputs.at(0) = StrideRules().with(2, StrideRule::Compact);
}

constexpr StageType postOp(std::string_view name, int code, Scaling scaling = Scaling::Blocks,
                           Params (*blankParams)() = nullptr) {
    StageType type{{name, code}};
    type.initialCheck = allFp16;
    type.orders = outputsFollowInput;
    type.strides = thirdDimensionCompact;
    type.shaves = ShaveNeed::TwoOrOne;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    type.blankParams = blankParams;
    return type;
}

constexpr StageType onAllShaves(StageType type) {
    type.shaves = ShaveNeed::NeedMax;
    return type;
}

} // namespace

void ReluParams::describe(Fields& fields) {
    bool hasBias = fields.stage().inputCount() == 2;
    fields.flag("hasBias", hasBias);
    fields.real("negativeSlope", negativeSlope);
}

void PowerParams::describe(Fields& fields) {
    fields.real("shift", shift);
    fields.real("scale", scale);
    fields.real("power", power);
}

void ClampParams::describe(Fields& fields) {
    fields.real("min", min);
    fields.real("max", max);
}

void EluParams::describe(Fields& fields) {
    fields.real("alpha", alpha);
}

void SwishParams::describe(Fields& fields) {
    fields.real("beta", beta);
}

void RoundParams::describe(Fields& fields) {
    static constexpr std::array<std::string_view, 2> kModes{"half_to_even", "half_away_from_zero"};
    fields.enumeration("mode", mode, kModes);
}

void ScReluParams::describe(Fields& fields) {
    fields.real("negativeSlope", negativeSlope);
    fields.position("axis", axis, fields.stage().input().order());
}

constexpr StageType Relu = postOp("Relu", 6, Scaling::Passes, blank<ReluParams>);
constexpr StageType LeakyRelu = postOp("LeakyRelu", 44, Scaling::Passes, blank<ReluParams>);
constexpr StageType BiasRelu = postOp("BiasRelu", 45, Scaling::PassesWithConstants, blank<ReluParams>);
constexpr StageType BiasLeakyRelu = postOp("BiasLeakyRelu", 46, Scaling::PassesWithConstants, blank<ReluParams>);
constexpr StageType Bias = postOp("Bias", 9, Scaling::PassesWithConstants);
constexpr StageType Scale = postOp("Scale", 15, Scaling::Absorbs);
constexpr StageType ScaleShift = postOp("ScaleShift", 47, Scaling::Absorbs);
constexpr StageType PRelu = postOp("PRelu", 10, Scaling::Passes);
constexpr StageType Power = postOp("Power", 26, Scaling::Absorbs, blank<PowerParams>);
constexpr StageType Clamp = postOp("Clamp", 57, Scaling::PassesWithConstants, blank<ClampParams>);
constexpr StageType Elu = postOp("Elu", 23, Scaling::Blocks, blank<EluParams>);
constexpr StageType Swish = postOp("Swish", 135, Scaling::Blocks, blank<SwishParams>);
constexpr StageType Round = postOp("Round", 140, Scaling::Blocks, blank<RoundParams>);
constexpr StageType Sigmoid = postOp("Sigmoid", 20);
constexpr StageType Tanh = postOp("Tanh", 21);
constexpr StageType Log = postOp("Log", 92);
constexpr StageType Exp = postOp("Exp", 101);
constexpr StageType Floor = postOp("Floor", 102);
constexpr StageType Ceiling = postOp("Ceiling", 138);
constexpr StageType Erf = postOp("Erf", 110);
constexpr StageType Mish = onAllShaves(postOp("Mish", 131));
constexpr StageType Gelu = postOp("Gelu", 132);
constexpr StageType SoftPlus = postOp("SoftPlus", 134);
constexpr StageType HSwish = postOp("HSwish", 137);

constexpr StageType SCRelu = [] {
    StageType type = onAllShaves(postOp("SCRelu", 109, Scaling::Blocks, blank<ScReluParams>));
    type.strides = nullptr;
    return type;
}();

StageRef addRelu(Rewriter& edit, std::string name, DataRef input, DataRef output, float negativeSlope, DataRef biases) {
    const bool leaky = std::abs(negativeSlope) >= std::numeric_limits<float>::epsilon();
    const ReluParams params{negativeSlope};
    if (biases)
        return edit.addStage(leaky ? BiasLeakyRelu : BiasRelu, std::move(name), {input, biases}, {output}, params);
    return edit.addStage(leaky ? LeakyRelu : Relu, std::move(name), {input}, {output}, params);
}

StageRef addBias(Rewriter& edit, std::string name, DataRef input, DataRef biases, DataRef output) {
    return edit.addStage(Bias, std::move(name), {input, biases}, {output});
}

StageRef addScale(Rewriter& edit, std::string name, DataRef input, DataRef scales, DataRef output) {
    return edit.addStage(Scale, std::move(name), {input, scales}, {output});
}

StageRef addPower(Rewriter& edit, std::string name, DataRef input, DataRef output, const PowerParams& params) {
    return edit.addStage(Power, std::move(name), {input}, {output}, params);
}

StageRef addClamp(Rewriter& edit, std::string name, DataRef input, DataRef output, const ClampParams& params) {
    return edit.addStage(Clamp, std::move(name), {input}, {output}, params);
}

StageRef addScRelu(Rewriter& edit, std::string name, DataRef input, DataRef scales, DataRef biases, DataRef output,
                   const ScReluParams& params) {
    const DataRef absent = edit.addFake();
    return edit.addStage(SCRelu, std::move(name), {input, scales ? scales : absent, biases ? biases : absent}, {output},
                         params);
}

} // namespace stagescope::stages
