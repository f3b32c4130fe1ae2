#pragma once

#include "network/layers/definition.h"

// What the shapes of a layer's ports say about the constants that it reads.
namespace stagescope::ir {

using Numbers = std::vector<double>;

inline Numbers numbersOf(const Shape& integers) {
    return {integers.begin(), integers.end()};
}

/// Values for some of a layer's inputs.
struct Solution {
    std::map<int, Numbers> inputs;
    /// Whether other values would give the same shapes, but other results.
    bool isGuess = false;

    void set(int input, const Shape& integers) { inputs[input] = numbersOf(integers); }
};

/// Values with which the layer would give `call.outputs`, unless its ports contradict each other: then it may throw,
/// or give values that do not fit. Empty for a type whose inputs are only operands.
Solution solveForShapes(const layers::Call& call, const Network& network);

/// The same for StridedSlice and Slice.
Solution solveStridedSlice(const layers::Call& call, const Network& network);
Solution solveSlice(const layers::Call& call, const Network& network);

/// `count` axes: those on which the shapes differ, and then the last of the others.
math::Axes changedAxes(const Shape& before, const Shape& after, std::int64_t count);

} // namespace stagescope::ir
