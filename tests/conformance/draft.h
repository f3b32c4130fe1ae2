#pragma once

#include "support/ir_builder.h"

#include <random>

namespace stagescope::conformance {

using Value = test::IrBuilder::Value;
using Int = std::int64_t;

/// Gives the same choices with every standard library, which the standard's distributions do not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// Both ends are included.
    Int between(Int low, Int high) { return low + static_cast<Int>(engine_() % static_cast<unsigned>(high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    template <typename T>
    T pick(const std::vector<T>& choices) {
        return choices.at(between(0, std::ssize(choices) - 1));
    }
    Int number(const std::vector<Int>& choices) { return pick(choices); }
    std::string word(const std::vector<std::string>& choices) { return pick(choices); }
    std::string flag() { return word({"true", "false"}); }
    Shape numbers(std::size_t count, Int low, Int high);
    Int divisorOf(Int whole);
    Shape permutation(std::size_t count);

private:
    std::mt19937 engine_;
};

/// "1,2,3", as in an attribute.
std::string list(const Shape& numbers);

/// Written in braces, so that the dice are thrown in the order of the text.
struct Operation {
    std::string type;
    std::vector<Value> inputs;
    Attributes attributes;
    int opset = 1;
};

/// A random network while it grows. Recipes take values from it, add layers, and give the result back.
class Draft {
public:
    Draft(Dice& source, test::IrBuilder& builder);

    Dice& dice;
    test::IrBuilder& net;

    /// Mostly the newest value, at times an older one, which makes a branch.
    Value any(Int maxElements = kMaxElements);
    /// The same, reshaped to that rank. A new input stands in if it has an axis after the second below `minSide`.
    Value ranked(std::size_t rank, Int minSide = 1, Int maxElements = kMaxElements);
    Value image(Int minSide = 1, Int maxElements = kMaxElements) { return ranked(4, minSide, maxElements); }
    /// An older value of that shape, or a new input.
    Value another(const Shape& shape);
    Value input(const Shape& shape, Precision precision = Precision::Unspecified);
    Value reshaped(Value value, const Shape& shape);

    Value scalar(float value);
    Value perChannel(Value like, float low = -1, float high = 1);
    /// I32 values from 0 to size - 1.
    Value indices(const Shape& shape, Int size);

    /// Names are random, since they decide the order of siblings.
    std::string name(const std::string& type);
    Value add(const Operation& operation);
    /// Offers a floating value to later recipes.
    void give(Value value) { values_.push_back(value); }
    void grow(const Operation& operation) { give(add(operation)); }
    /// Makes outputs of what nothing reads, and of a few other values.
    void finish();

    static constexpr Int kMaxElements = 1'500'000;
    /// For recipes whose result is much larger than their input.
    static constexpr Int kFewElements = 20'000;

private:
    Shape newShape(std::size_t rank, Int minSide, Int maxElements);
    std::optional<Value> recent(Int maxElements);

    Int batch_;
    int layerCount_ = 0;
    std::vector<Value> values_;
};

struct Recipe {
    void (*grow)(Draft&);
    /// How often it is chosen to surround the recipe that a seed is about.
    int weight = 1;
};

std::vector<Recipe> windowRecipes();
std::vector<Recipe> arithmeticRecipes();
std::vector<Recipe> movementRecipes();
std::vector<Recipe> detectionRecipes();
std::vector<Recipe> sequenceRecipes();
/// What follows the layer that counts, besides the usual layers.
enum class Tails { Usual, Loops, Rare };
/// A whole network, with its outputs.
void growDynamicNetwork(Draft& draft, Tails tails);

} // namespace stagescope::conformance
