#include "core/require_counted.h"
#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/elementwise.h"
#include "network/math/gemm.h"

#include <array>

namespace stagescope::layers {
namespace {

using math::Binary;

/// PaddlePaddle's broadcasting lines a later input up with an axis of the first, instead of with its end.
Shape alignedShape(const Call& call, int input) {
    Shape shape = call.shape(input);
    const bool byAxis = call.choice("auto_broadcast", {"numpy", "none", "explicit", "pdpd"}) == 3;
    const std::int64_t axis = call.attributes.integer("auto_broadcast.auto_broadcast_axis", -1);
    if (byAxis && input > 0 && axis >= 0)
        shape.resize(std::max(shape.size(), math::subShape(call.shape(), axis).size()), 1);
    return shape;
}

Outputs broadcasted(const Call& call) {
    Shape shape = call.shape();
    for (int input = 1; input < std::max(call.inputCount(), 2); ++input)
        shape = math::broadcastShape(shape, alignedShape(call, input));
    return shape;
}

Outputs compared(const Call& call) {
    return {Precision::Bool, broadcasted(call).ports[0].shape()};
}

Outputs selected(const Call& call) {
    return {call.precision(2), broadcasted(call).ports[0].shape()};
}

template <Binary operation>
Values combine(const Call& call) {
    return math::binary(operation, call.input(0), call.input(1).reshaped(alignedShape(call, 1)));
}

Values divide(const Call& call) {
    const bool roundsDown = !isFloating(call.precision()) && call.attributes.flag("m_pythondiv", false);
    return roundsDown ? combine<Binary::FloorDivide>(call) : combine<Binary::Divide>(call);
}

Values select(const Call& call) {
    return math::select(call.input(0), call.input(1), call.input(2));
}

Outputs eltwiseShape(const Call& call) {
    return call.has(1) ? broadcasted(call) : sameShape(call);
}

Values eltwise(const Call& call) {
    using enum Binary;
    const std::string name = call.attributes.text("operation", "sum");
    if (name == "logical_not")
        return math::unary(math::Unary::Not, call.input());
    if (name == "select")
        return select(call);
    constexpr std::array kOperations{Add,       Add,     Subtract,          Multiply, Multiply, Divide,   Maximum,
                                     Minimum,   Power,   SquaredDifference, FloorMod, Equal,    NotEqual, Less,
                                     LessEqual, Greater, GreaterEqual,      And,      Or,       Xor};
    const Binary operation = kOperations.at(call.choice(
        "operation", {"sum",        "mean",    "sub",           "prod",        "mul",        "div",        "max",
                      "min",        "pow",     "squared_diff",  "floor_mod",   "equal",      "not_equal",  "less",
                      "less_equal", "greater", "greater_equal", "logical_and", "logical_or", "logical_xor"}));
    const std::vector<float> coefficients = call.attributes.reals("coeff");
    const auto term = [&](int input) {
        const bool weighted = input < std::ssize(coefficients) && coefficients[input] != 1;
        return weighted ? math::power(call.input(input), coefficients[input], 0) : call.input(input);
    };
    Tensor result = term(0);
    for (int input = 1; input < call.inputCount(); ++input)
        result = math::binary(operation, result, term(input));
    return name == "mean" ? math::power(result, 1 / static_cast<float>(call.inputCount()), 0) : result;
}

/// Legacy layers have their channels on axis 1, unless there is only one axis.
Values scaleShift(const Call& call) {
    return math::scaleShift(call.input(), call.blob("weights", 1), call.blob("biases", 2),
                            call.shape().size() > 1 ? 1 : 0);
}

Values bias(const Call& call) {
    const Tensor biases = call.blob("biases", 1);
    if (biases.rank() > 1 && biases.rank() == std::ssize(call.shape()))
        return math::binary(Binary::Add, call.input(), biases);
    return math::scaleShift(call.input(), {}, biases);
}

Values fakeQuantize(const Call& call) {
    using enum Binary;
    using math::binary;
    const auto steps = static_cast<float>(static_cast<double>(call.attributes.integer("levels")) - 1);
    const Tensor x = call.input(0), low = call.input(1), high = call.input(2);
    const Tensor outputLow = call.input(3), outputHigh = call.input(4);
    const Tensor fraction = binary(Divide, binary(Subtract, x, low), binary(Subtract, high, low));
    const Tensor level = math::unary(math::Unary::RoundHalfToEven, math::power(fraction, steps, 0));
    const Tensor stepSize = math::power(binary(Subtract, outputHigh, outputLow), 1 / steps, 0);
    const Tensor inside = binary(Add, binary(Multiply, level, stepSize), outputLow);
    return math::select(binary(LessEqual, x, binary(Minimum, low, high)), outputLow,
                        math::select(binary(Greater, x, binary(Maximum, low, high)), outputHigh, inside));
}

math::Gemm gemmOptions(const Call& call) {
    const Attributes& attributes = call.attributes;
    return {attributes.flag("transpose_a", false), attributes.flag("transpose_b", false), attributes.real("alpha", 1),
            attributes.real("beta", 1)};
}

Outputs productShape(const Call& call) {
    return math::gemmShape(call.shape(0), call.shape(1), gemmOptions(call));
}

Values product(const Call& call) {
    return math::gemm(call.input(0), call.input(1), call.has(2) ? call.input(2) : Tensor(), gemmOptions(call));
}

/// The weights decide whether a row is the last axis, or all but the batch.
Outputs fullyConnectedShape(const Call& call) {
    const Shape& input = call.shape();
    const std::int64_t outputs = call.attributes.integer("out-size");
    const auto found = call.layer.blobs.find("weights");
    const std::int64_t weights = elementCount(found != call.layer.blobs.end() ? found->second.shape() : call.shape(1));
    if (input.size() == 3 && weights == elementCount({outputs, input[2]}))
        return Shape{input[0], input[1], outputs};
    const std::int64_t length = outputs > 0 ? weights / outputs : 0;
    requireCounted(length > 0 && length * outputs == weights && elementCount(input) % length == 0,
                   "{1} weights do not fit {2} inputs and {0} output",
                   "{1} weights do not fit {2} inputs and {0} outputs", outputs, weights, elementCount(input));
    return Shape{elementCount(input) / length, outputs};
}

Values fullyConnected(const Call& call) {
    return math::fullyConnected(call.input(), call.blob("weights", 1), call.blob("biases", 2),
                                call.attributes.integer("out-size"));
}

/// Items may lie along the stack of matrices, or along the rows of the left one.
bool multipliesItems(const Call& call) {
    const std::size_t rank = call.outputShape().size();
    const bool leftHasItems = rank > 2 || (rank == 2 && !gemmOptions(call).transposeA);
    return !call.has(2) && (call.isKnown(0) || (call.shape(0).size() == rank && leftHasItems)) &&
           (call.isKnown(1) || (call.shape(1).size() == rank && rank > 2));
}

/// Along the rows of the left matrix.
std::optional<BandPlan> productBands(const Call& call, int axis) {
    const int leftRank = static_cast<int>(call.shape().size());
    if (call.has(2) || gemmOptions(call).transposeA || leftRank < 2 || call.shape(1).size() < 2 ||
        axis + 2 != std::ssize(call.outputShape()))
        return std::nullopt;
    return BandPlan{{leftRank - 2}};
}

constexpr std::string_view kBroadcasting =
    "auto_broadcast auto_broadcast.type auto_broadcast.axis auto_broadcast.auto_broadcast_axis";

} // namespace

Family arithmeticLayers() {
    using enum Dialect;
    Family family{
        {"Add", Opset, broadcasted, combine<Binary::Add>, elementByElement, kBroadcasting},
        inBands(elementBands, {"Bias", Legacy, sameShape, bias, onlyDataVaries}),
        {"Divide", Opset, broadcasted, divide, elementByElement,
         "auto_broadcast auto_broadcast.type auto_broadcast.axis auto_broadcast.auto_broadcast_axis m_pythondiv"},
        {"Eltwise", Legacy, eltwiseShape, eltwise, elementByElement, "operation coeff"},
        {"Equal", Opset, compared, combine<Binary::Equal>, elementByElement, kBroadcasting},
        {"FakeQuantize", Both, sameShape, fakeQuantize, elementByElement,
         "auto_broadcast auto_broadcast.type auto_broadcast.axis auto_broadcast.auto_broadcast_axis levels"},
        {"FloorMod", Both, broadcasted, combine<Binary::FloorMod>, elementByElement, kBroadcasting},
        {"FullyConnected", Legacy, fullyConnectedShape, fullyConnected, onlyDataVaries, "out-size"},
        inBands(productBands,
                {"GEMM", Legacy, productShape, product, multipliesItems, "transpose_a transpose_b alpha beta"}),
        {"Greater", Opset, compared, combine<Binary::Greater>, elementByElement, kBroadcasting},
        {"GreaterEqual", Opset, compared, combine<Binary::GreaterEqual>, elementByElement, kBroadcasting},
        {"Less", Opset, compared, combine<Binary::Less>, elementByElement, kBroadcasting},
        {"LessEqual", Opset, compared, combine<Binary::LessEqual>, elementByElement, kBroadcasting},
        {"LogicalAnd", Opset, compared, combine<Binary::And>, elementByElement, kBroadcasting},
        {"LogicalOr", Opset, compared, combine<Binary::Or>, elementByElement, kBroadcasting},
        {"LogicalXor", Opset, compared, combine<Binary::Xor>, elementByElement, kBroadcasting},
        inBands(productBands,
                {"MatMul", Opset, productShape, product, multipliesItems, "transpose_a transpose_b alpha beta"}),
        {"Maximum", Opset, broadcasted, combine<Binary::Maximum>, elementByElement, kBroadcasting},
        {"Minimum", Opset, broadcasted, combine<Binary::Minimum>, elementByElement, kBroadcasting},
        {"Mod", Both, broadcasted, combine<Binary::Mod>, elementByElement, kBroadcasting},
        {"Multiply", Opset, broadcasted, combine<Binary::Multiply>, elementByElement, kBroadcasting},
        {"NotEqual", Opset, compared, combine<Binary::NotEqual>, elementByElement, kBroadcasting},
        {"Power", Opset, broadcasted, combine<Binary::Power>, elementByElement, kBroadcasting},
        inBands(elementBands, {"ScaleShift", Legacy, sameShape, scaleShift, onlyDataVaries, "broadcast"}),
        {"Select", Both, selected, select, elementByElement, kBroadcasting},
        {"SquaredDifference", Opset, broadcasted, combine<Binary::SquaredDifference>, elementByElement, kBroadcasting},
        {"Subtract", Opset, broadcasted, combine<Binary::Subtract>, elementByElement, kBroadcasting},
        {"Xor", Opset, compared, combine<Binary::Xor>, elementByElement, kBroadcasting},
    };
    for (Definition& definition : family)
        if (definition.items.keepsItemsApart == elementByElement)
            definition.bands = elementBands;
    return family;
}

} // namespace stagescope::layers
