#include "stages/eltwise.h"

#include "graph/rewriter.h"
#include "network/math/elementwise.h"
#include "stages/definition.h"
#include "stages/view_endings.h"
#include "stages/view_loops.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

using enum Precision;

void checkTypes(StageRef stage) {
    static constexpr std::array kTakeIntegers{&Sum,   &Prod,         &Max,        &Div,        &Min,
                                              &Equal, &GreaterEqual, &LogicalNot, &LogicalAnd, &Select};
    const bool takesIntegers = std::ranges::count(kTakeIntegers, &typeOf(stage)) != 0;
    const Precision first = takesIntegers && stage.input()->desc.type == I32 ? I32 : FP16;
    const bool mayGiveIntegers = stage.is(Greater) || stage.is(Less) || stage.is(Equal);

    if (stage.is(Select) && first == I32) {
        const Precision values = stage.input(1)->desc.type == I32 ? I32 : FP16;
        expectPorts(stage, {{I32}, {values}, {values}}, {{values}});
    } else {
        expectPorts(stage, {{first}, {first}, {first}},
                    {mayGiveIntegers && first == FP16 ? Accepted{FP16, I32} : Accepted{first}});
    }
}

/// Of the inputs' orders, interleaved channels (HCW) win over planar ones (CHW), and those over any other.
void agreeOnOrder(StageRef stage, PortValues<DimsOrder>& orders) {
    const DimsOrder first = stage.input(0).order();
    const DimsOrder second = stage.input(1).order();
    const DimsOrder third = stage.input(2).order();
    const bool firstLeads = first.rank() >= second.rank();

    DimsOrder agreed = firstLeads ? first : second;
    for (const DimsOrder rival : {firstLeads ? second : first, first.rank() >= third.rank() ? third : first}) {
        const int channels = rival.rank() >= 3 ? rival.position(Dim::C) : 0;
        if (channels == 1 || (channels == 2 && agreed.position(Dim::C) != 1))
            agreed = rival;
    }
    if (stage.output().rank() > agreed.rank())
        agreed = stage.output().order();

    for (int port = 0; port < stage.inputCount(); ++port)
        if (stage.input(port).rank() == agreed.rank())
            orders.inputs[port] = agreed;
    orders.outputs.at(0) = agreed;
}

using Formula = Tensor (*)(const std::vector<Tensor>& inputs, const EltwiseParams& params);

template <math::Binary Operation>
Tensor binary(const std::vector<Tensor>& inputs, const EltwiseParams& /*params*/) {
    return math::binary(Operation, inputs[0], inputs[1]);
}

Tensor weightedSum(const std::vector<Tensor>& inputs, const EltwiseParams& params) {
    const auto weighted = [](const Tensor& values, float coeff) {
        const Tensor factor = Tensor::fromFloats({}, {coeff}).converted(values.precision());
        return coeff == 1 ? values : math::binary(math::Binary::Multiply, values, factor);
    };
    return math::binary(math::Binary::Add, weighted(inputs[0], params.coeff1), weighted(inputs[1], params.coeff2));
}

Tensor negation(const std::vector<Tensor>& inputs, const EltwiseParams& /*params*/) {
    return math::unary(math::Unary::Not, inputs[0]);
}

Tensor selection(const std::vector<Tensor>& inputs, const EltwiseParams& /*params*/) {
    return math::select(inputs[0], inputs[1], inputs[2]);
}

Tensor activated(const Tensor& values, const EltwiseParams& params) {
    using enum EltwiseParams::PostOperation;
    if (params.postOperation == Relu || params.postOperation == LeakyRelu)
        return math::relu(values, params.negativeSlope);
    if (params.postOperation == Clamp)
        return math::clamp(values, params.min, params.max);
    require(params.postOperation == None, "it has the unknown post-operation {0}",
            static_cast<int>(params.postOperation));
    return values;
}

/// The usual sum needs no dense copies. False if this is another.
bool addsDirectly(const KernelCall& call) {
    using enum EltwiseParams::PostOperation;
    const auto& params = call.stage.params<EltwiseParams>();
    math::Ending ending;
    if (params.postOperation == Relu || params.postOperation == LeakyRelu)
        ending = rectifying(params.negativeSlope);
    else if (params.postOperation == Clamp)
        ending = {.low = params.min, .high = params.max};
    else if (params.postOperation != None)
        return false;
    return params.coeff1 == 1 && params.coeff2 == 1 &&
           applyEndings(call.input(0), &call.input(1), call.output(), {&ending, 1});
}

template <Formula Compute, int Operands>
void combine(const KernelCall& call) {
    if (call.stage.is(Sum) && addsDirectly(call))
        return;
    std::vector<StridedView> views;
    views.reserve(Operands + 1);
    for (int port = 0; port < Operands; ++port)
        views.push_back(call.input(port));
    views.push_back(call.output());
    // Broadcasting does not mind the order of the axes if all share it, and memory order spares the transpositions.
    if (std::ranges::all_of(views, [&](const StridedView& view) { return view.desc.order == views[0].desc.order; }))
        for (StridedView& view : views)
            view = view.inMemoryOrder();

    std::vector<Tensor> inputs(Operands);
    for (int port = 0; port < Operands; ++port)
        inputs[port] = borrow(views[port]);
    const auto& params = call.stage.params<EltwiseParams>();
    views.back().store(activated(Compute(inputs, params), params));
}

template <Formula Compute, int Operands = 2>
constexpr StageType eltwise(std::string_view name, int code, Scaling scaling = Scaling::Blocks) {
    StageType type = shaveStage<EltwiseParams>(name, code, combine<Compute, Operands>);
    type.cost = perOutput<Unit::Combined>;
    type.initialCheck = checkTypes;
    type.orders = agreeOnOrder;
    type.shaves = ShaveNeed::CanBeLimited;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    return type;
}

} // namespace

void EltwiseParams::describe(Fields& fields) {
    const bool integers = fields.stage().input()->desc.type == I32;
    const auto number = [&](std::string_view name, float& value) {
        if (!integers)
            return fields.real(name, value);
        int whole = static_cast<int>(std::clamp(value, -2.0e9F, 2.0e9F));
        fields.word(name, whole);
        value = static_cast<float>(whole);
    };
    static constexpr auto kOperations = [] {
        std::array<std::string_view, static_cast<int>(PostOperation::Clamp) + 1> names;
        names.fill("");
        names[static_cast<int>(PostOperation::Relu)] = "Relu";
        names[static_cast<int>(PostOperation::LeakyRelu)] = "LeakyRelu";
        names[static_cast<int>(PostOperation::Clamp)] = "Clamp";
        return names;
    }();
    number("coeff1", coeff1);
    number("coeff2", coeff2);
    fields.enumeration("postOperation", postOperation, kOperations);
    number("negativeSlope", negativeSlope);
    number("min", min);
    number("max", max);
}

constinit const StageType Sum = eltwise<weightedSum>("Sum", 12, Scaling::Passes);
constinit const StageType Prod = eltwise<binary<math::Binary::Multiply>>("Prod", 13, Scaling::Multiplies);
constinit const StageType Max = eltwise<binary<math::Binary::Maximum>>("Max", 14, Scaling::Passes);
constinit const StageType Div = costing(eltwise<binary<math::Binary::Divide>>("Div", 75), perOutput<Unit::Combined, 2>);
constinit const StageType Min = eltwise<binary<math::Binary::Minimum>>("Min", 76, Scaling::Passes);
constinit const StageType SquaredDiff = eltwise<binary<math::Binary::SquaredDifference>>("Squared_diff", 77);
constinit const StageType Equal = eltwise<binary<math::Binary::Equal>>("Equal", 78);
constinit const StageType NotEqual = eltwise<binary<math::Binary::NotEqual>>("Not_equal", 79);
constinit const StageType Greater = eltwise<binary<math::Binary::Greater>>("Greater", 80);
constinit const StageType GreaterEqual = eltwise<binary<math::Binary::GreaterEqual>>("Greater_equal", 81);
constinit const StageType Less = eltwise<binary<math::Binary::Less>>("Less", 82);
constinit const StageType LessEqual = eltwise<binary<math::Binary::LessEqual>>("Less_equal", 83);
constinit const StageType LogicalNot = eltwise<negation, 1>("Logical_NOT", 84);
constinit const StageType LogicalAnd = eltwise<binary<math::Binary::And>>("Logical_AND", 85);
constinit const StageType LogicalOr = eltwise<binary<math::Binary::Or>>("Logical_OR", 86);
constinit const StageType LogicalXor = eltwise<binary<math::Binary::Xor>>("Logical_XOR", 87);
constinit const StageType Pow =
    costing(eltwise<binary<math::Binary::Power>>("Pow", 88), perOutput<Unit::Exponential, 2>);
constinit const StageType FloorMod =
    costing(eltwise<binary<math::Binary::FloorMod>>("Floor_mod", 89), perOutput<Unit::Combined, 3>);
constinit const StageType Select = eltwise<selection, 3>("Select", 90);

StageRef addEltwise(Rewriter& edit, const StageType& type, std::string name, DataRef left, DataRef right,
                    DataRef output, const EltwiseParams& params) {
    return edit.addStage(type, std::move(name), {left, right, edit.addFake()}, {output}, params);
}

StageRef addSum(Rewriter& edit, std::string name, DataRef left, DataRef right, DataRef output) {
    return addEltwise(edit, Sum, std::move(name), left, right, output);
}

} // namespace stagescope::stages
