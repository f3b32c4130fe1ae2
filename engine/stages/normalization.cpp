#include "stages/normalization.h"

#include "core/half.h"
#include "network/math/elementwise.h"
#include "network/math/movement.h"
#include "network/math/normalization.h"
#include "stages/definition.h"

namespace stagescope::stages {
namespace {

void describeHalf(Fields& fields, const std::string& name, float& value) {
    const Half bits = toConstantHalf(value);
    int low = bits & 0xff;
    int high = bits >> 8;
    fields.note(name, detail::argument(toFloat(bits)).text());
    fields.byte(name + " low byte", low);
    fields.byte(name + " high byte", high);
    value = toFloat(static_cast<Half>((high << 8) | (low & 0xff)));
}

void runSoftMax(const KernelCall& call) {
    const int axis = axisOf(call.input().desc, call.stage.params<SoftMaxParams>().axis);
    call.output().store(math::softmax(call.input().load(), axis));
}

void runLrn(const KernelCall& call) {
    const auto& params = call.stage.params<LrnParams>();
    const auto stored = [](float value) { return toFloat(toConstantHalf(value)); };
    const math::Lrn lrn{call.stage.is(LRN) ? math::Axes{1} : math::Axes{2, 3}, params.size, stored(params.alpha),
                        stored(params.beta), stored(params.k)};
    call.output().store(math::lrn(loadImages(call.input()), lrn));
}

void runGrn(const KernelCall& call) {
    call.output().store(math::normalizeL2(loadImages(call.input()), {1}, call.stage.params<GrnParams>().bias));
}

void runMvn(const KernelCall& call) {
    const auto& params = call.stage.params<MvnParams>();
    math::Axes axes = params.acrossWidth ? math::Axes{3} : math::Axes{2, 3};
    if (params.acrossChannels)
        axes.push_back(1);
    call.output().store(math::mvn(loadImages(call.input()), axes, params.normalizeVariance, params.epsilon,
                                  math::Epsilon::OutsideRoot));
}

void runNormalize(const KernelCall& call) {
    const auto& params = call.stage.params<NormalizeParams>();
    const Tensor unit =
        math::normalizeL2(loadImages(call.input()), math::axisRange(1, params.acrossSpatial ? 4 : 2), params.epsilon);
    const Tensor scales = math::strided(call.input(1).load(), {params.channelShared ? 1 : unit.shape()[1]}, {1});
    call.output().store(math::scaleShift(unit, scales, {}));
}

template <typename P>
constexpr StageType imageNormalization(std::string_view name, int code, void (*kernel)(const KernelCall&)) {
    StageType type = shaveStage<P>(name, code, kernel);
    type.orders = outputsFollowInput;
    type.batch = splitBatch;
    type.buffers = kBuffersInTurn<1, 1>;
    type.cost = perOutput<Unit::Normalized>;
    return type;
}

constexpr StageType responseNormalization(std::string_view name, int code) {
    StageType type = imageNormalization<LrnParams>(name, code, runLrn);
    type.strides = [](StageRef stage, PortValues<StrideRules>& strides) {
        const bool alignRows = stage.is(LRN) && stage.input().order().at(0) != Dim::C;
        strides.inputs.at(0) = strides.outputs.at(0) =
            StrideRules::compact().with(1, alignRows ? StrideRule::Aligned : StrideRule::Compact);
    };
    return type;
}

} // namespace

void SoftMaxParams::describe(Fields& fields) {
    fields.position("axis", axis, fields.stage().input().order());
}

void LrnParams::describe(Fields& fields) {
    fields.word("size", size);
    describeHalf(fields, "k", k);
    describeHalf(fields, "alpha", alpha);
    describeHalf(fields, "beta", beta);
    for (int padding : {0, 0})
        fields.byte("unused", padding);
}

void GrnParams::describe(Fields& fields) {
    fields.real("bias", bias);
}

void MvnParams::describe(Fields& fields) {
    fields.flag("normalizeVariance", normalizeVariance);
    fields.flag("acrossChannels", acrossChannels);
    fields.flag("acrossWidth", acrossWidth);
    fields.real("epsilon", epsilon);
}

void NormalizeParams::describe(Fields& fields) {
    fields.flag("acrossSpatial", acrossSpatial);
    fields.flag("channelShared", channelShared);
    fields.real("epsilon", epsilon);
}

constinit const StageType SoftMax = [] {
    StageType type = shaveStage<SoftMaxParams>("SoftMax", 3, runSoftMax);
    type.cost = perOutput<Unit::SoftMaxed>;
    type.orders = outputsFollowInput;
    return type;
}();

constinit const StageType LRN = responseNormalization("LRN", 11);
constinit const StageType InnerLRN = responseNormalization("InnerLRN", 18);
constinit const StageType GRN = imageNormalization<GrnParams>("GRN", 61, runGrn);

constinit const StageType MVN = [] {
    StageType type = imageNormalization<MvnParams>("MVN", 62, runMvn);
    // The layer's list of axes stays an input, and so takes room among the constants, but is not among the buffers.
    type.initialCheck = [](StageRef stage) {
        std::vector<Accepted> inputs{{Precision::FP16}};
        if (stage.inputCount() > 1)
            inputs.push_back({Precision::I32});
        expectPorts(stage, inputs, {{Precision::FP16}});
    };
    return type;
}();

constinit const StageType Normalize = [] {
    StageType type = imageNormalization<NormalizeParams>("Normalize", 35, runNormalize);
    type.strides = compactIfChannelMinor;
    type.buffers = kOutputSecond;
    return type;
}();

} // namespace stagescope::stages
