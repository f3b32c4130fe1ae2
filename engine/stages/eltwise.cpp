#include "stages/eltwise.h"

#include "graph/rewriter.h"
#include "stages/answers.h"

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

constexpr StageType eltwise(std::string_view name, int code, Scaling scaling = Scaling::Blocks) {
    StageType type{{name, code}};
    type.initialCheck = checkTypes;
    type.orders = agreeOnOrder;
    type.shaves = ShaveNeed::CanBeLimited;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    type.blankParams = blank<EltwiseParams>;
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

constexpr StageType Sum = eltwise("Sum", 12, Scaling::Passes);
constexpr StageType Prod = eltwise("Prod", 13, Scaling::Multiplies);
constexpr StageType Max = eltwise("Max", 14, Scaling::Passes);
constexpr StageType Div = eltwise("Div", 75);
constexpr StageType Min = eltwise("Min", 76, Scaling::Passes);
constexpr StageType SquaredDiff = eltwise("Squared_diff", 77);
constexpr StageType Equal = eltwise("Equal", 78);
constexpr StageType NotEqual = eltwise("Not_equal", 79);
constexpr StageType Greater = eltwise("Greater", 80);
constexpr StageType GreaterEqual = eltwise("Greater_equal", 81);
constexpr StageType Less = eltwise("Less", 82);
constexpr StageType LessEqual = eltwise("Less_equal", 83);
constexpr StageType LogicalNot = eltwise("Logical_NOT", 84);
constexpr StageType LogicalAnd = eltwise("Logical_AND", 85);
constexpr StageType LogicalOr = eltwise("Logical_OR", 86);
constexpr StageType LogicalXor = eltwise("Logical_XOR", 87);
constexpr StageType Pow = eltwise("Pow", 88);
constexpr StageType FloorMod = eltwise("Floor_mod", 89);
constexpr StageType Select = eltwise("Select", 90);

StageRef addEltwise(Rewriter& edit, const StageType& type, std::string name, DataRef left, DataRef right,
                    DataRef output, const EltwiseParams& params) {
    return edit.addStage(type, std::move(name), {left, right, edit.addFake()}, {output}, params);
}

StageRef addSum(Rewriter& edit, std::string name, DataRef left, DataRef right, DataRef output) {
    return addEltwise(edit, Sum, std::move(name), left, right, output);
}

} // namespace stagescope::stages
