#pragma once

#include "compiler/frontend/rewrites/editor.h"

// Arithmetic with FP16's digits, but without its limits. Scaling by a power of two rounds nothing.
namespace stagescope::rewrites::formulas {

/// digits x 2^exponent, in two tensors of one shape.
struct Wide {
    Value digits, exponent;
    /// What the digits stay below.
    double bound = 2;
    /// After a sum they may be tiny or zero, under an exponent that is still large.
    bool mayHaveCancelled = false;
};

Wide wideOf(Editor& edit, Value x);
Wide wideOf(Editor& edit, const Tensor& constant, Precision precision);
/// Infinite or zero only where FP16 does not hold the number.
Value narrowed(Editor& edit, const Wide& x);

/// Add, Subtract, Multiply, Divide, Maximum or Minimum.
Wide combined(Editor& edit, std::string_view type, Wide left, Wide right);
Wide positivePart(Editor& edit, Wide x);
Wide squareRoot(Editor& edit, const Wide& x);
Value logarithm(Editor& edit, const Wide& x);

} // namespace stagescope::rewrites::formulas
