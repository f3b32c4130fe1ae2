#include "conformance/draft.h"

#include <algorithm>

namespace stagescope::conformance {
namespace {

void activation(Draft& draft) {
    const Value input = draft.any();
    const std::vector<Operation> choices{
        {"Relu"},
        {"Sigmoid"},
        {"Tanh"},
        {"Erf"},
        {"Floor"},
        {"Ceiling"},
        {"Negative"},
        {"Elu", {}, {{"alpha", "0.5"}}},
        {"Clamp", {}, {{"min", "-0.5"}, {"max", "2"}}},
        {"Gelu", {}, {}, 2},
        {"Mish", {}, {}, 4},
        {"SoftPlus", {}, {}, 4},
        {"Swish", {}, {}, 4},
        {"HSwish", {}, {}, 4},
        {"HSigmoid", {}, {}, 5},
        {"Round", {}, {{"mode", draft.dice.word({"half_to_even", "half_away_from_zero"})}}, 5}};
    Operation operation = draft.dice.pick(choices);
    operation.inputs = {input};
    draft.grow(operation);
}

/// Functions that need a small, positive argument.
void boundedFunction(Draft& draft) {
    const Value input = draft.add({"Clamp", {draft.any()}, {{"min", "0.125"}, {"max", "4"}}});
    if (draft.dice.chance(25))
        draft.grow({"Power", {input, draft.scalar(draft.dice.pick<float>({2, -1, 0.5F, 1.5F}))}});
    else
        draft.grow({draft.dice.word({"Exp", "Log", "Sqrt"}), {input}});
}

void leakyRelu(Draft& draft) {
    const Value input = draft.image();
    draft.grow({"PRelu", {input, draft.net.random({draft.dice.chance(70) ? input.shape()[1] : 1}, 0, 0.5F)}});
}

void linear(Draft& draft) {
    Value value = draft.any();
    for (Int step = draft.dice.between(1, 3); step > 0; --step) {
        const std::string type = draft.dice.word({"Add", "Add", "Multiply", "Multiply", "Subtract", "Divide"});
        const Int form = draft.dice.between(0, 5);
        const Value constant = form < 3   ? draft.perChannel(value, 0.5F, 2)
                               : form < 5 ? draft.scalar(draft.dice.pick<float>({0.5F, 2, -1, 3}))
                                          : draft.net.random({value.shape().back()}, 0.5F, 2);
        const bool swapped = type != "Divide" && draft.dice.chance(20);
        value = draft.add({type, {swapped ? constant : value, swapped ? value : constant}});
    }
    draft.give(value);
}

void batchNormalization(Draft& draft) {
    const Value input = draft.image();
    const Shape shape{input.shape()[1]};
    draft.grow({"BatchNormInference",
                {input, draft.net.random(shape), draft.net.random(shape), draft.net.random(shape),
                 draft.net.random(shape, 0.5F, 2)},
                {{"epsilon", "0.001"}},
                5});
}

Value operandFor(Draft& draft, Value left) {
    Shape shape = left.shape();
    if (draft.dice.chance(30))
        for (std::size_t axis = 1; axis < shape.size(); ++axis)
            shape[axis] = draft.dice.chance(50) ? 1 : shape[axis];
    return draft.dice.chance(20) ? draft.net.random(shape) : draft.another(shape);
}

void elementwise(Draft& draft) {
    const Value left = draft.any();
    const Value result = draft.add({draft.dice.word({"Add", "Add", "Add", "Multiply", "Multiply", "Subtract", "Maximum",
                                                     "Minimum", "SquaredDifference"}),
                                    {left, operandFor(draft, left)}});
    draft.give(draft.dice.chance(35) ? draft.add({"Relu", {result}}) : result);
}

void quotient(Draft& draft) {
    const Value left = draft.add({"Sigmoid", {draft.any()}});
    const Value right = draft.add({"Clamp", {draft.another(left.shape())}, {{"min", "0.25"}, {"max", "2"}}});
    draft.grow({draft.dice.word({"Divide", "Power", "FloorMod"}), {left, right}});
}

void choice(Draft& draft) {
    const Value input = draft.any(100'000);
    const auto compare = [&] {
        // The second kind cannot give the integers that booleans become, so both compilers should refuse it.
        return draft.add({draft.dice.chance(90) ? draft.dice.word({"Equal", "Less", "Greater"})
                                                : draft.dice.word({"NotEqual", "LessEqual", "GreaterEqual"}),
                          {input, operandFor(draft, input)}});
    };
    Value condition = compare();
    if (draft.dice.chance(40))
        condition = draft.add({draft.dice.word({"LogicalAnd", "LogicalAnd", "LogicalAnd", "LogicalOr", "LogicalXor"}),
                               {condition, compare()}});
    if (draft.dice.chance(20))
        condition = draft.add({"LogicalNot", {condition}});
    if (draft.dice.chance(20))
        draft.add({"ReduceLogicalAnd", {condition, draft.net.integers({0})}, {{"keep_dims", "true"}}});
    else
        draft.grow({"Select", {condition, input, draft.another(input.shape())}});
}

void conversion(Draft& draft) {
    const Value whole = draft.add({"Convert", {draft.any(100'000)}, {{"destination_type", "i32"}}});
    draft.add({draft.dice.word({"Add", "Multiply", "Maximum"}), {whole, draft.indices(whole.shape(), 5)}});
}

void softmax(Draft& draft) {
    const Value input = draft.any();
    const std::string axis =
        std::to_string(draft.dice.between(input.shape().size() > 1 ? 1 : 0, std::ssize(input.shape()) - 1));
    if (draft.dice.chance(85))
        draft.grow({"Softmax", {input}, {{"axis", axis}}});
    else
        draft.grow({"LogSoftmax", {input}, {{"axis", axis}}, 5});
}

void localNormalization(Draft& draft) {
    const Value input = draft.image();
    if (draft.dice.chance(30))
        return draft.grow({"GRN", {input}, {{"bias", "0.01"}}});
    draft.grow({"LRN",
                {input, draft.net.integers(draft.dice.pick<Shape>({{1}, {2, 3}}))},
                {{"alpha", "0.01"},
                 {"beta", "0.75"},
                 {"bias", draft.dice.word({"1", "2"})},
                 {"size", draft.dice.word({"3", "5"})}}});
}

void meanVarianceNormalization(Draft& draft) {
    const Value input = draft.image(2);
    if (draft.dice.chance(50))
        return draft.grow(
            {"MVN",
             {input},
             {{"across_channels", draft.dice.flag()}, {"normalize_variance", draft.dice.flag()}, {"eps", "0.001"}},
             2});
    draft.grow({"MVN",
                {input, draft.net.integers(draft.dice.pick<Shape>({{1, 2, 3}, {2, 3}}))},
                {{"normalize_variance", draft.dice.flag()}, {"eps", "0.001"}, {"eps_mode", "outside_sqrt"}},
                6});
}

void lengthNormalization(Draft& draft) {
    const Value unit = draft.add({"NormalizeL2",
                                  {draft.image(), draft.net.integers(draft.dice.pick<Shape>({{1}, {1}, {1, 2, 3}}))},
                                  {{"eps", "0.001"}, {"eps_mode", "add"}}});
    draft.give(draft.dice.chance(50) ? draft.add({"Multiply", {unit, draft.perChannel(unit, 1, 4)}}) : unit);
}

void reduction(Draft& draft) {
    const Value input = draft.ranked(draft.dice.number({2, 3, 4, 4, 4}), 1, 200'000);
    Shape axes = draft.dice.permutation(input.shape().size());
    axes.resize(draft.dice.between(1, std::ssize(axes) - 1));
    std::ranges::sort(axes);
    if (input.shape().size() == 4 && draft.dice.chance(40))
        axes = {2, 3};
    draft.grow({draft.dice.word({"ReduceMean", "ReduceMean", "ReduceSum", "ReduceMax", "ReduceMin"}),
                {input, draft.net.integers(axes)},
                {{"keep_dims", draft.dice.flag()}}});
}

void topK(Draft& draft) {
    const Value input = draft.any(100'000);
    const Int axis = draft.dice.between(0, std::ssize(input.shape()) - 1);
    draft.grow({"TopK",
                {input, draft.net.integer(draft.dice.between(1, std::min<Int>(input.shape()[axis], 8)))},
                {{"axis", std::to_string(axis)},
                 {"mode", draft.dice.word({"max", "min"})},
                 {"sort", draft.dice.word({"value", "index"})},
                 {"index_element_type", "i32"}},
                static_cast<int>(draft.dice.number({1, 3}))});
}

} // namespace

std::vector<Recipe> arithmeticRecipes() {
    return {{activation, 14},
            {activation},
            {boundedFunction, 2},
            {leakyRelu, 3},
            {linear, 8},
            {batchNormalization, 2},
            {elementwise, 12},
            {quotient},
            {choice},
            {conversion},
            {softmax, 3},
            {localNormalization},
            {meanVarianceNormalization},
            {lengthNormalization},
            {reduction, 4},
            {topK}};
}

} // namespace stagescope::conformance
