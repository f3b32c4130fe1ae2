#include "onnx/open_operators.h"

#include "network/building/control.h"
#include "network/open/marks.h"

#include <algorithm>
#include <set>

namespace stagescope::onnx {
namespace {

const Port& portOf(Value value) {
    return value.builder().network().port(value.port());
}

/// An input in later opsets, and an attribute in early ones.
Value listOf(const Call& call, std::string_view key, int index) {
    return call.has(index) ? call.input(index) : call.input().list(call.integers(key));
}

Value flat(Value x) {
    return x.then("Reshape", {x.list({-1})});
}

Results shape(const Call& call) {
    const Value x = call.input();
    const auto axes = math::Range::clamped(call.integer("start", 0), call.integer("end", x.rank()), 1, x.rank());
    return shapeOf(x).sliced(0, axes);
}

Results size(const Call& call) {
    return shapeOf(call.input()).reduced("ReduceProd", {0}, false);
}

Results reshape(const Call& call) {
    return call.input().then("Reshape", {call.input(1)}, {attribute("special_zero", !call.flag("allowzero"))});
}

Results flatten(const Call& call) {
    const Value x = call.input();
    const std::int64_t given = call.integer("axis", 1), axis = given == x.rank() ? given : x.axis(given);
    const auto product = [&](std::int64_t first, std::int64_t end) {
        return first == end ? x.list({1}) : shapeOf(x).sliced(0, {first, end - first}).reduced("ReduceProd", {0});
    };
    return x.then("Reshape", {concatenated({product(0, axis), product(axis, x.rank())}, 0)});
}

Results squeeze(const Call& call) {
    return call.input().then("Squeeze", {listOf(call, "axes", 1)});
}

Results gather(const Call& call) {
    return call.input().then("Gather", {call.input(1), call.input().list({call.integer("axis", 0)})}, {}, 8);
}

Results compress(const Call& call) {
    const Value x = call.has("axis") ? call.input() : flat(call.input());
    return x.gathered(call.integer("axis", 0), call.input(1).then("NonZero", {}, {}, 3).squeezed(0));
}

Results concat(const Call& call) {
    Values parts = call.inputs;
    std::erase_if(parts, [](Value part) { return elementCount(part.shape()) == 0; });
    return call.builder.add("Concat", parts, {attribute("axis", call.input().axis(call.integer("axis")))}, 1);
}

Results slice(const Call& call) {
    const Value x = call.input(), starts = listOf(call, "starts", 1);
    const Shape axes = call.integers("axes", 3);
    return x.then("Slice",
                  {starts, listOf(call, "ends", 2), call.has(4) ? call.input(4) : x.list(Shape(starts.count(), 1)),
                   x.list(axes.empty() ? math::axisRange(0, starts.count()) : axes)},
                  {}, 8);
}

Results expand(const Call& call) {
    return call.input().then("Broadcast", {call.input(1)}, {{"mode", "bidirectional"}}, 3);
}

Results constantOfShape(const Call& call) {
    const Tensor value = call.has("value") ? call.get("value").tensor : Tensor::fromFloats({}, {0});
    require<Unsupported>(static_cast<bool>(value), "its result is of a type that is not supported");
    return call.builder.constant(value.reshaped({})).then("Broadcast", {call.input()}, {}, 3);
}

Results range(const Call& call) {
    return call.input().then("Range", {call.input(1), call.input(2)});
}

Results pad(const Call& call) {
    const Value x = call.input(), amounts = listOf(call, "pads", 1);
    require<Unsupported>(!call.has(3), "Stagescope cannot compile it where a size depends on the data");
    const Value filler = call.has(2) && call.input(2).count() > 0 ? call.input(2) : x.number(call.real("value", 0));
    return x.then("Pad",
                  {amounts.sliced(0, {0, x.rank()}), amounts.sliced(0, {x.rank(), x.rank()}), filler.reshaped({})},
                  {{"pad_mode", call.text("mode", "constant")}}, 12);
}

Results topK(const Call& call) {
    const Value x = call.input(), count = call.has(1) ? call.input(1) : x.list({call.integer("k")});
    const Value values = x.then("TopK", {count.reshaped({})},
                                {attribute("axis", x.axis(call.integer("axis", -1))),
                                 {"mode", call.flag("largest", true) ? "max" : "min"},
                                 {"sort", "value"}});
    return Values{values, values.sibling(1).converted(Precision::I64)};
}

Results tile(const Call& call) {
    return call.input().then("Tile", {call.input(1)});
}

Results gatherElements(const Call& call) {
    return call.input().then("GatherElements", {call.input(1)}, {attribute("axis", call.integer("axis", 0))}, 6);
}

/// Their usual definitions ask for sizes only through Value, which refuses to tell an open one.
bool servesAsItIs(const std::string& type) {
    static const std::set<std::string> kTypes{"Abs",
                                              "Acos",
                                              "Add",
                                              "And",
                                              "ArgMax",
                                              "ArgMin",
                                              "Asin",
                                              "Atan",
                                              "AveragePool",
                                              "BatchNormalization",
                                              "Cast",
                                              "CastLike",
                                              "Ceil",
                                              "Clip",
                                              "Conv",
                                              "ConvTranspose",
                                              "Cos",
                                              "CumSum",
                                              "Div",
                                              "Elu",
                                              "Equal",
                                              "Erf",
                                              "Exp",
                                              "Floor",
                                              "GatherND",
                                              "Gelu",
                                              "Gemm",
                                              "GlobalAveragePool",
                                              "GlobalMaxPool",
                                              "Greater",
                                              "GreaterOrEqual",
                                              "GridSample",
                                              "HardSigmoid",
                                              "HardSwish",
                                              "Identity",
                                              "IsInf",
                                              "IsNaN",
                                              "LayerNormalization",
                                              "LeakyRelu",
                                              "Less",
                                              "LessOrEqual",
                                              "Log",
                                              "LogSoftmax",
                                              "LpNormalization",
                                              "MatMul",
                                              "Max",
                                              "MaxPool",
                                              "MaxRoiPool",
                                              "Min",
                                              "Mish",
                                              "Mod",
                                              "Mul",
                                              "Neg",
                                              "NonMaxSuppression",
                                              "NonZero",
                                              "Not",
                                              "Or",
                                              "PRelu",
                                              "Pow",
                                              "Reciprocal",
                                              "ReduceL1",
                                              "ReduceL2",
                                              "ReduceMax",
                                              "ReduceMean",
                                              "ReduceMin",
                                              "ReduceProd",
                                              "ReduceSum",
                                              "ReduceSumSquare",
                                              "Relu",
                                              "RoiAlign",
                                              "Round",
                                              "Scatter",
                                              "ScatterElements",
                                              "ScatterND",
                                              "Sigmoid",
                                              "Sign",
                                              "Sin",
                                              "Softmax",
                                              "Softplus",
                                              "Split",
                                              "Sqrt",
                                              "Sub",
                                              "Sum",
                                              "Tan",
                                              "Tanh",
                                              "Transpose",
                                              "Unsqueeze",
                                              "Where",
                                              "Xor"};
    return kTypes.contains(type);
}

} // namespace

std::optional<Values> buildWithOpenSizes(const Call& call, const Operator& usual) {
    static const std::map<std::string, Results (*)(const Call&)> kOwn{{"Compress", compress},
                                                                      {"Concat", concat},
                                                                      {"ConstantOfShape", constantOfShape},
                                                                      {"Expand", expand},
                                                                      {"Flatten", flatten},
                                                                      {"Gather", gather},
                                                                      {"Pad", pad},
                                                                      {"Range", range},
                                                                      {"Reshape", reshape},
                                                                      {"Shape", shape},
                                                                      {"Size", size},
                                                                      {"Slice", slice},
                                                                      {"Squeeze", squeeze},
                                                                      {"TopK", topK},
                                                                      {"Tile", tile},
                                                                      {"GatherElements", gatherElements}};
    const std::string& type = call.node.type;
    const bool counts = type == "NonMaxSuppression" || (type == "Compress" && !call.input(1).isConstant());
    const auto follows = [](Value input) { return input && open::followsOpenSizes(portOf(input)); };
    // Their bodies come here node by node.
    if (type == "If" || type == "Loop")
        return std::nullopt;
    if (!counts && std::ranges::none_of(call.inputs, follows))
        return std::nullopt;
    const auto own = kOwn.find(type);
    require<Unsupported>(own != kOwn.end() || servesAsItIs(type) || std::ranges::none_of(call.inputs, building::isOpen),
                         "Stagescope cannot compile it where a size depends on the data");
    try {
        return (own != kOwn.end() ? own->second : usual.build)(call).values;
    } catch (const CompileError& error) {
        throw Unsupported(error.message());
    }
}

} // namespace stagescope::onnx
