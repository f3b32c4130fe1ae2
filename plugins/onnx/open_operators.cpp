#include "onnx/open_operators.h"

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

Value shapeOf(Value x) {
    return x.then("ShapeOf", {}, {}, 3);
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

/// Their usual definitions ask for sizes only through Value, which refuses to tell an open one.
bool servesAsItIs(const std::string& type) {
    static const std::set<std::string> kTypes{
        "Abs",         "Add",       "And",      "ArgMax",    "ArgMin",     "Atan",        "Cast",
        "CastLike",    "Ceil",      "Clip",     "Cos",       "Div",        "Elu",         "Equal",
        "Erf",         "Exp",       "Floor",    "GatherND",  "Gelu",       "Greater",     "GreaterOrEqual",
        "HardSigmoid", "HardSwish", "Identity", "LeakyRelu", "Less",       "LessOrEqual", "Log",
        "MatMul",      "Max",       "Min",      "Mod",       "Mul",        "Neg",         "NonMaxSuppression",
        "NonZero",     "Not",       "Or",       "Pow",       "Reciprocal", "ReduceMax",   "ReduceMean",
        "ReduceMin",   "ReduceSum", "Relu",     "Round",     "Sigmoid",    "Sign",        "Sin",
        "Softmax",     "Softplus",  "Split",    "Sqrt",      "Sub",        "Sum",         "Tanh",
        "Transpose",   "Unsqueeze", "Where",    "Xor"};
    return kTypes.contains(type);
}

} // namespace

bool isOpen(Value value) {
    return value && open::isOpen(portOf(value));
}

Value eitherRows(Value condition, Value whenTrue, Value whenFalse) {
    Values parts;
    const auto add = [&](Value rows, Value wanted) {
        if (elementCount(rows.shape()) == 0)
            return;
        const Value flags = wanted.then("Broadcast", {shapeOf(rows).sliced(0, {0, 1})}, {}, 3);
        parts.push_back(rows.gathered(0, flags.then("NonZero", {}, {}, 3).squeezed(0)));
    };
    try {
        for (const Value rows : {whenTrue, whenFalse})
            require(std::ranges::max(math::chained({{0}, portOf(rows).parameters.integers(open::kOpenAxes)})) == 0,
                    "Stagescope cannot compile it where a size depends on the data");
        require(whenTrue.rank() == whenFalse.rank(), "only the data decides how many axes its result has");
        add(whenTrue, condition.reshaped({}));
        add(whenFalse, negated(condition.reshaped({})));
        return parts.size() == 1 ? parts[0] : condition.builder().add("Concat", parts, {attribute("axis", 0)}, 1);
    } catch (const CompileError& error) {
        throw Unsupported(error.message());
    }
}

std::optional<Values> buildWithOpenSizes(const Call& call, const Operator& usual) {
    static const std::map<std::string, Results (*)(const Call&)> kOwn{
        {"Compress", compress}, {"Concat", concat},   {"ConstantOfShape", constantOfShape},
        {"Expand", expand},     {"Flatten", flatten}, {"Gather", gather},
        {"Pad", pad},           {"Range", range},     {"Reshape", reshape},
        {"Shape", shape},       {"Size", size},       {"Slice", slice},
        {"Squeeze", squeeze},   {"TopK", topK}};
    const std::string& type = call.node.type;
    const bool counts = type == "NonMaxSuppression" || (type == "Compress" && !call.input(1).isConstant());
    const auto follows = [](Value input) { return input && open::followsOpenSizes(portOf(input)); };
    if (!counts && std::ranges::none_of(call.inputs, follows))
        return std::nullopt;
    const auto own = kOwn.find(type);
    require<Unsupported>(own != kOwn.end() || servesAsItIs(type) || std::ranges::none_of(call.inputs, isOpen),
                         "Stagescope cannot compile it where a size depends on the data");
    try {
        return (own != kOwn.end() ? own->second : usual.build)(call).values;
    } catch (const CompileError& error) {
        throw Unsupported(error.message());
    }
}

} // namespace stagescope::onnx
