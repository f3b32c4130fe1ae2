#include "stages/post_ops.h"

#include "graph/rewriter.h"
#include "network/math/elementwise.h"
#include "network/math/movement.h"
#include "stages/definition.h"
#include "stages/view_endings.h"

#include <cmath>
#include <limits>

namespace stagescope::stages {
namespace {

/// Input 0 of a stage, for a formula that does not mind the order of its axes.
struct Operand {
    const KernelCall& call;
    Tensor values;
    int channelAxis;

    template <typename P>
    const P& params() const {
        return call.stage.params<P>();
    }
    /// Empty if the port is absent or fake. Values beyond the last channel are not read.
    Tensor perChannel(int port) const {
        if (port >= std::ssize(call.inputs) || !call.input(port))
            return {};
        const Tensor list = call.input(port).load();
        return math::strided(list, {values.shape().at(channelAxis)}, {1});
    }
};

using Formula = Tensor (*)(const Operand&);

using Endings = std::vector<math::Ending>;

/// The endings, with a field taken for each channel from that port, unless it is absent or fake.
Endings withPerChannel(Endings endings, const KernelCall& call, int port, float math::Ending::*field) {
    if (endings.empty() || port >= std::ssize(call.inputs) || !call.input(port))
        return endings;
    const int channels = call.input().desc.dim(Dim::C, 0);
    const std::vector<float> values = call.input(port).load().floats();
    if (channels == 0 || std::ssize(values) < channels)
        return {};
    endings.resize(channels, math::Ending(endings[0]));
    for (int channel = 0; channel < channels; ++channel)
        endings[channel].*field = values[channel];
    return endings;
}

/// The stage's formula as endings, which need no dense copies. There are none if it is not of that kind.
Endings endingsOf(const KernelCall& call) {
    using math::Ending;
    const StageRef stage = call.stage;
    if (stage->params.is<ReluParams>())
        return withPerChannel({rectifying(stage.params<ReluParams>().negativeSlope)}, call, 1, &Ending::bias);
    if (stage.is(Bias))
        return withPerChannel(Endings(1), call, 1, &Ending::bias);
    if (stage.is(Scale) || stage.is(ScaleShift))
        return withPerChannel(withPerChannel(Endings(1), call, 1, &Ending::scale), call, 2, &Ending::shift);
    if (stage.is(PRelu) && call.input(1))
        return withPerChannel(Endings(1), call, 1, &Ending::below);
    if (stage.is(Clamp))
        return {{.low = stage.params<ClampParams>().min, .high = stage.params<ClampParams>().max}};
    if (stage.is(Power) && stage.params<PowerParams>().power == 1)
        return {{.scale = stage.params<PowerParams>().scale, .shift = stage.params<PowerParams>().shift}};
    return {};
}

/// Works in the input's memory order, which spares two transpositions.
template <Formula Compute>
void mapElements(const KernelCall& call) {
    const DataDesc& desc = call.input().desc;
    StridedView output = call.output();
    require(output.desc.dims == desc.dims, "its input and output differ in size");
    if (const Endings endings = endingsOf(call);
        !endings.empty() && applyEndings(call.input(), nullptr, output, endings))
        return;
    output.desc.order = desc.order;
    const int channelAxis = desc.order.has(Dim::C) ? desc.rank() - 1 - desc.order.position(Dim::C) : 0;
    output.inMemoryOrder().store(Compute({call, call.input().inMemoryOrder().load(), channelAxis}));
}

template <math::Unary Operation>
Tensor unary(const Operand& x) {
    return math::unary(Operation, x.values);
}

Tensor bias(const Operand& x) {
    return math::scaleShift(x.values, {}, x.perChannel(1), x.channelAxis);
}

Tensor relu(const Operand& x) {
    return math::relu(x.call.inputs.size() > 1 ? bias(x) : x.values, x.params<ReluParams>().negativeSlope);
}

Tensor scaleShift(const Operand& x) {
    return math::scaleShift(x.values, x.perChannel(1), x.perChannel(2), x.channelAxis);
}

Tensor prelu(const Operand& x) {
    return math::prelu(x.values, x.perChannel(1), x.channelAxis);
}

Tensor power(const Operand& x) {
    const auto& params = x.params<PowerParams>();
    return math::power(x.values, params.scale, params.shift, params.power);
}

Tensor clamp(const Operand& x) {
    return math::clamp(x.values, x.params<ClampParams>().min, x.params<ClampParams>().max);
}

Tensor elu(const Operand& x) {
    return math::elu(x.values, x.params<EluParams>().alpha);
}

Tensor swish(const Operand& x) {
    return math::swish(x.values, x.params<SwishParams>().beta);
}

Tensor roundToWhole(const Operand& x) {
    const bool toEven = x.params<RoundParams>().mode == RoundParams::Mode::HalfToEven;
    return math::unary(toEven ? math::Unary::RoundHalfToEven : math::Unary::RoundHalfAway, x.values);
}

void runScRelu(const KernelCall& call) {
    const auto& params = call.stage.params<ScReluParams>();
    const DataDesc& desc = call.input().desc;
    const Tensor input = call.input().load();
    const Tensor both = math::concat({input, math::unary(math::Unary::Negative, input)}, axisOf(desc, params.axis));
    call.output().store(math::relu(scaleShift({call, both, axisOf(desc, Dim::C)}), params.negativeSlope));
}

template <Formula Compute, typename P = void>
constexpr StageType postOp(std::string_view name, int code, Scaling scaling = Scaling::Blocks) {
    StageType type = shaveStage<P>(name, code, mapElements<Compute>);
    type.cost = perOutput<Unit::Simple>;
    type.orders = outputsFollowInput;
    type.strides = [](StageRef, PortValues<StrideRules>& strides) {
        strides.inputs.at(0) = strides.outputs.at(0) = StrideRules().with(2, StrideRule::Compact);
    };
    type.shaves = ShaveNeed::TwoOrOne;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    return type;
}

/// The usual exponents need no logarithm.
void powerCost(StageRef stage, Work& work) {
    const float exponent = stage->params.is<PowerParams>() ? stage.params<PowerParams>().power : 1;
    const bool simple = exponent == 1 || exponent == 2 || std::isnan(exponent);
    onShaves(stage, work, simple ? Unit::Simple : Unit::Exponential, elementsOf(stage.output()));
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
    fields.enumeration("mode", mode, kModeNames);
}

void ScReluParams::describe(Fields& fields) {
    fields.real("negativeSlope", negativeSlope);
    fields.position("axis", axis, fields.stage().input().order());
}

constinit const StageType Relu = postOp<relu, ReluParams>("Relu", 6, Scaling::Passes);
constinit const StageType LeakyRelu = postOp<relu, ReluParams>("LeakyRelu", 44, Scaling::Passes);
constinit const StageType BiasRelu = postOp<relu, ReluParams>("BiasRelu", 45, Scaling::PassesWithConstants);
constinit const StageType BiasLeakyRelu = postOp<relu, ReluParams>("BiasLeakyRelu", 46, Scaling::PassesWithConstants);
constinit const StageType Bias = postOp<bias>("Bias", 9, Scaling::PassesWithConstants);
constinit const StageType Scale = postOp<scaleShift>("Scale", 15, Scaling::Absorbs);
constinit const StageType ScaleShift = postOp<scaleShift>("ScaleShift", 47, Scaling::Absorbs);
constinit const StageType PRelu = postOp<prelu>("PRelu", 10, Scaling::Passes);
constinit const StageType Power = costing(postOp<power, PowerParams>("Power", 26, Scaling::Absorbs), powerCost);
constinit const StageType Clamp = postOp<clamp, ClampParams>("Clamp", 57, Scaling::PassesWithConstants);
constinit const StageType Elu = costing(postOp<elu, EluParams>("Elu", 23), perOutput<Unit::Exponential>);
constinit const StageType Swish = costing(postOp<swish, SwishParams>("Swish", 135), perOutput<Unit::Swish>);
constinit const StageType Round = postOp<roundToWhole, RoundParams>("Round", 140);
constinit const StageType Sigmoid =
    costing(postOp<unary<math::Unary::Sigmoid>>("Sigmoid", 20), perOutput<Unit::Exponential>);
constinit const StageType Tanh = costing(postOp<unary<math::Unary::Tanh>>("Tanh", 21), perOutput<Unit::Exponential>);
constinit const StageType Log = costing(postOp<unary<math::Unary::Log>>("Log", 92), perOutput<Unit::Exponential>);
constinit const StageType Exp = costing(postOp<unary<math::Unary::Exp>>("Exp", 101), perOutput<Unit::Exponential>);
constinit const StageType Floor = postOp<unary<math::Unary::Floor>>("Floor", 102);
constinit const StageType Ceiling = postOp<unary<math::Unary::Ceiling>>("Ceiling", 138);
constinit const StageType Erf = costing(postOp<unary<math::Unary::Erf>>("Erf", 110), perOutput<Unit::Exponential, 2>);
constinit const StageType Mish =
    costing(onAllShaves(postOp<unary<math::Unary::Mish>>("Mish", 131)), perOutput<Unit::Swish, 3>);
constinit const StageType Gelu = costing(postOp<unary<math::Unary::Gelu>>("Gelu", 132), perOutput<Unit::Swish, 2>);
constinit const StageType SoftPlus =
    costing(postOp<unary<math::Unary::SoftPlus>>("SoftPlus", 134), perOutput<Unit::Exponential, 2>);
constinit const StageType HSwish =
    costing(postOp<unary<math::Unary::HSwish>>("HSwish", 137), perOutput<Unit::HardSwish>);
// Only the firmware of release 2022.1 and later has it.
extern constinit const StageType Abs = postOp<unary<math::Unary::Abs>>("Abs", 142);

constinit const StageType SCRelu = [] {
    StageType type = shaveStage<ScReluParams>("SCRelu", 109, runScRelu);
    type.cost = perOutput<Unit::Simple>;
    type.orders = outputsFollowInput;
    type.buffers = kOutputSecond;
    return type;
}();

StageRef addRelu(Rewriter& edit, std::string name, DataRef input, DataRef output, float negativeSlope, DataRef biases) {
    const bool leaky = std::isnan(negativeSlope) || std::abs(negativeSlope) >= std::numeric_limits<float>::epsilon();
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
