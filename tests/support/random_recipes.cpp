#include "support/random_recipes.h"

#include "network/math/axes.h"

#include <algorithm>

namespace stagescope::test {
namespace {

using Value = Draw::Value;

std::int64_t rankOf(Value x) {
    return std::ssize(x.shape());
}

std::int64_t someAxis(Draw& draw, Value x) {
    return draw.between(0, rankOf(x) - 1);
}

Shape someAxes(Draw& draw, Value x) {
    Shape axes = math::axisRange(0, rankOf(x));
    std::erase_if(axes, [&](std::int64_t) { return draw.chance(60); });
    return axes.empty() ? Shape{draw.chance(50) ? -1 : someAxis(draw, x)} : axes;
}

/// One that broadcasts to the shape of x.
Shape partOf(Draw& draw, Value x) {
    Shape shape = math::subShape(x.shape(), draw.chance(60) ? 0 : someAxis(draw, x));
    for (std::int64_t& size : shape)
        size = draw.chance(50) ? 1 : size;
    return shape;
}

Value reduced(Draw& draw, const std::string& type, Value x, const Shape& axes, bool keep = true) {
    return draw.add(type, {x, draw.net.integers(axes)}, {{"keep_dims", keep ? "true" : "false"}});
}

Value cast(Draw& draw, Value x, const char* type) {
    return draw.add("Convert", {x}, {{"destination_type", type}});
}

float someEpsilon(Draw& draw) {
    return draw.oneOf({1e-12F, 1e-8F, 1e-6F, 1e-5F, 1e-3F});
}

Value activation(Draw& draw, Value x) {
    return draw.add(draw.oneOf({"ReLU", "Sigmoid", "Tanh", "Abs", "Negative", "Erf", "HSwish", "SoftPlus"}), {x});
}

Value withConstant(Draw& draw, Value x) {
    const Value constant = draw.net.random(partOf(draw, x), 0.5F, 2);
    const std::string type = draw.oneOf({"Add", "Subtract", "Multiply", "Divide", "Maximum", "Minimum"});
    return type != "Divide" && draw.chance(30) ? draw.add(type, {constant, x}) : draw.add(type, {x, constant});
}

Value withEarlier(Draw& draw, Value x) {
    std::vector<Value> fitting;
    for (const Value other : draw.pool) {
        const Shape own = x.shape(), its = other.shape();
        const auto fit = [](std::int64_t a, std::int64_t b) { return a == b || b == 1; };
        if (its.size() <= own.size() &&
            std::equal(its.rbegin(), its.rend(), own.rbegin(), [&](auto b, auto a) { return fit(a, b); }))
            fitting.push_back(other);
    }
    const Value other = fitting.at(draw.between(0, std::ssize(fitting) - 1));
    return draw.add(draw.oneOf({"Add", "Multiply", "Maximum", "SquaredDifference"}), {x, other});
}

Value guardedQuotient(Draw& draw, Value x) {
    const Value positive = draw.add("ReLU", {x});
    const Value total = reduced(draw, "ReduceMax", positive, someAxes(draw, x));
    const Value epsilon = draw.number(someEpsilon(draw));
    return draw.add("Divide", {positive, draw.add(draw.oneOf({"Add", "Maximum"}), {total, epsilon})});
}

Value reduction(Draw& draw, Value x) {
    const Shape axes = someAxes(draw, x);
    const bool keep = std::ssize(axes) == rankOf(x) || draw.chance(50);
    return reduced(draw, draw.oneOf({"ReduceMean", "ReduceSum", "ReduceMax", "ReduceMin", "ReduceL1", "ReduceL2"}), x,
                   axes, keep);
}

Value norm(Draw& draw, Value x) {
    Attributes attributes;
    attributes.set("eps", someEpsilon(draw));
    const Value axes = draw.net.integers(someAxes(draw, x));
    if (draw.chance(50)) {
        attributes.set("eps_mode", draw.oneOf({"add", "max"}));
        return draw.add("NormalizeL2", {x, axes}, attributes);
    }
    attributes.set("eps_mode", draw.oneOf({"inside_sqrt", "outside_sqrt"}));
    attributes.set("normalize_variance", true);
    return draw.add("MVN", {x, axes}, attributes, 6);
}

Value speltNorm(Draw& draw, Value x) {
    const Shape axes = someAxes(draw, x);
    if (draw.chance(40))
        x = draw.add("Subtract", {x, reduced(draw, "ReduceMean", x, axes)});
    const Value square = draw.chance(50) ? draw.add("Multiply", {x, x}) : draw.add("Power", {x, draw.number(2)});
    const Value sum = reduced(draw, draw.oneOf({"ReduceSum", "ReduceMean"}), square, axes);
    const auto guard = [&](Value value) {
        const Value epsilon = draw.number(someEpsilon(draw));
        return draw.add(draw.oneOf({"Add", "Maximum"}), {value, epsilon});
    };
    if (draw.chance(30))
        return draw.add("Multiply", {x, draw.add("Power", {guard(sum), draw.number(-0.5F)})});
    return draw.add("Divide", {x, draw.chance(50) ? draw.add("Sqrt", {guard(sum)}) : guard(draw.add("Sqrt", {sum}))});
}

Value softmax(Draw& draw, Value x) {
    if (draw.chance(50))
        return x.softmax(draw.name(), someAxis(draw, x));
    const Value powers = draw.add("Exp", {x});
    return draw.add("Divide", {powers, reduced(draw, "ReduceSum", powers, someAxes(draw, x))});
}

Value reshaping(Draw& draw, Value x) {
    Shape shape;
    std::int64_t rest = elementCount(x.shape());
    for (std::int64_t axis = draw.between(1, 7); axis > 1; --axis) {
        std::int64_t size = draw.between(1, 6);
        while (rest % size != 0)
            --size;
        shape.push_back(size);
        rest /= size;
    }
    shape.push_back(rest);
    return x.reshape(draw.name(), shape);
}

Value transposition(Draw& draw, Value x) {
    Shape order = math::axisRange(0, rankOf(x));
    for (std::int64_t axis = rankOf(x) - 1; axis > 0; --axis)
        std::swap(order[axis], order[draw.between(0, axis)]);
    return x.transpose(draw.name(), order);
}

Value joining(Draw& draw, Value x) {
    const Value other = draw.chance(50) ? activation(draw, x) : draw.net.random(x.shape(), 0.1F, 1);
    const std::int64_t axis = someAxis(draw, x);
    return x.concat(draw.name(), {other}, axis);
}

Value gathering(Draw& draw, Value x) {
    const std::int64_t axis = someAxis(draw, x);
    Shape indices(draw.between(1, 4));
    for (std::int64_t& index : indices)
        index = draw.between(0, x.shape()[axis] - 1);
    return draw.add("Gather", {x, draw.net.integers(indices), draw.net.integer(axis)});
}

Value product(Draw& draw, Value x) {
    const std::int64_t outputs = draw.between(1, 9);
    return rankOf(x) < 2 ? x : x.fullyConnected(draw.name(), outputs);
}

Value window(Draw& draw, Value x) {
    if (rankOf(x) != 4)
        return x;
    if (std::min(x.shape()[2], x.shape()[3]) >= 2 && draw.chance(30))
        return x.maxPool(draw.name(), 2, 2);
    const std::int64_t outputs = draw.between(1, 6), kernel = draw.oneOf({1, 3});
    const Value convolved = x.convolution(draw.name(), outputs, kernel);
    return convolved.bias(draw.name());
}

/// The place of the best value, spread over a large table, as a row or a column of that.
Value coordinates(Draw& draw, Value x) {
    const std::int64_t axis = someAxis(draw, x);
    const Attributes best{{"axis", std::to_string(axis)}, {"mode", "max"}, {"sort", "value"}};
    Value index = cast(draw, draw.add("TopK", {x, draw.net.integer(1)}, best, 3).sibling(1), "i64");
    index = draw.add("Multiply", {index, draw.net.integer(draw.oneOf({1, 1001, -777}))});
    const auto width = draw.oneOf<std::int64_t>({3, 7, 96});
    const std::string type = draw.oneOf({"Divide", "FloorMod", "Mod"});
    if (draw.chance(50))
        return cast(draw, draw.add(type, {index, draw.net.integer(width)}), "f32");
    return draw.add("Floor", {draw.add(type, {cast(draw, index, "f32"), draw.number(static_cast<float>(width))})});
}

Value masking(Draw& draw, Value x) {
    const Value holds = draw.add(draw.oneOf({"Greater", "Less", "GreaterEqual"}), {x, draw.number(0.25F)});
    if (draw.chance(50))
        return draw.add("Select", {holds, x, draw.net.random(partOf(draw, x), -1, -0.1F)});
    return reduced(draw, "ReduceSum", cast(draw, holds, "f32"), someAxes(draw, x));
}

constexpr RandomRecipe kRecipes[]{
    {"activation", activation},
    {"constant", withConstant},
    {"earlier", withEarlier},
    {"quotient", guardedQuotient},
    {"reduction", reduction},
    {"norm", norm},
    {"spelt-norm", speltNorm},
    {"softmax", softmax},
    {"reshape", reshaping, false},
    {"transpose", transposition, false},
    {"concat", joining},
    {"gather", gathering, false},
    {"product", product},
    {"window", window},
    {"window", window},
    {"coordinates", coordinates, false},
    {"mask", masking, false},
};

} // namespace

std::span<const RandomRecipe> randomRecipes() {
    return kRecipes;
}

} // namespace stagescope::test
