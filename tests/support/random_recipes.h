#pragma once

#include "support/ir_builder.h"

#include <random>
#include <span>

namespace stagescope::test {

/// A network that is being drawn. The draws are the same with every standard library.
struct Draw {
    using Value = IrBuilder::Value;

    explicit Draw(unsigned seed) : net(Precision::FP32, seed), engine(seed) {}

    /// Both ends included.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + std::int64_t(engine() % (high - low + 1));
    }
    bool chance(int percent) { return between(0, 99) < percent; }
    template <typename T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[between(0, std::ssize(choices) - 1)];
    }

    std::string name() { return "n" + std::to_string(names++); }
    Value add(const std::string& type, const std::vector<Value>& inputs, const Attributes& attributes = {},
              int opset = 1) {
        return net.layer(type, name(), attributes, inputs, opset);
    }
    Value number(float value) { return net.constant(Tensor::fromFloats({}, {value})); }

    IrBuilder net;
    std::mt19937 engine;
    /// The floating values that a recipe may read.
    std::vector<Value> pool;
    int names = 0;
};

struct RandomRecipe {
    std::string_view name;
    /// Gives a floating value, or x itself if the recipe does not suit it.
    Draw::Value (*build)(Draw& draw, Draw::Value x);
    /// Whether FP16 rounds its result.
    bool computes = true;
};

std::span<const RandomRecipe> randomRecipes();

} // namespace stagescope::test
