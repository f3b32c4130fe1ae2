#pragma once

#include "compiler/frontend/rewrites/editor.h"
#include "core/half.h"

#include <limits>

// What the rules of this folder build from, and look for.
namespace stagescope::rewrites::formulas {

/// The least number above zero that a stage can give.
constexpr double kLeastHalf = 0x1p-24;
/// FP16 holds every whole number up to this.
constexpr double kExactInHalf = 2048;
/// Where such a length is added, or put in a divisor's place, it changes no normal FP16 number by more than 3%.
constexpr double kNegligibleLength = kHalfMinNormal / 32;
/// A stage that takes one item of a batch at a time is repeated up to this often.
constexpr std::int64_t kMostRepeats = 32;

/// (scale x + shift) ^ exponent, as one stage whose numbers no later rule merges or rounds.
Value power(Editor& edit, Value x, double scale, double shift = 0, double exponent = 1);
Value clamped(Editor& edit, Value x, double low, double high = std::numeric_limits<float>::max());
/// Keeps the axes. It stays a reduction, and does not become a pooling.
Value reduced(Editor& edit, std::string_view type, Value x, const Shape& axes);
Value converted(Editor& edit, Value x, Precision precision);
/// Adds no layer if x has the precision of `other`.
Value inTypeOf(Editor& edit, Value other, Value x);
Value reshaped(Editor& edit, Value x, const Shape& shape);

enum class Place { First, Last };
/// Applies a formula to a tensor 1 x length x 1 x rest or 1 x 1 x rest x length, where the length is that of the axes
/// together, and moves the result back.
Value withAxesJoined(Editor& edit, Value x, const Shape& axes, Place place, const std::function<Value(Value)>& formula);

/// The sorted axes of a reduction, less those of size 1. None unless they are constant.
std::optional<Shape> reducedAxes(Value reduction);
/// Sorted and counted from the start, less those of size 1.
Shape longAxes(const Shape& shape, const Shape& axes);
std::int64_t lengthAlong(const Shape& shape, const Shape& axes);

/// How many of its first inputs a layer only picks from or rearranges. 0 for a layer that computes.
int movedInputs(Value value);
/// The same layer, with other values in the place of its first inputs.
Value repeatedOn(Editor& edit, Value value, const std::vector<Value>& first);

Value beforeReshapes(Value value);
Value beforeBroadcast(Value value);
/// Whether `summary` has one value for each line of x along the axes, and broadcasts along those.
bool linesUp(Value summary, Value x, const Shape& axes);
/// The x of 1 / x, or null.
Value inverted(Value value);
/// The dividend and the divisor of a Divide, or of a product with an inverse; otherwise nulls.
std::pair<Value, Value> quotientParts(Value value);

/// x + epsilon or max(x, epsilon), for one epsilon that is not negative.
struct Guarded {
    Value x;
    double epsilon = 0;
    bool isFloor = false;
};
/// Gives any other value as it is, with no epsilon.
Guarded guarded(Value value);

} // namespace stagescope::rewrites::formulas
