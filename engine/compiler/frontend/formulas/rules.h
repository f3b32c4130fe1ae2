#pragma once

#include "compiler/faults/table.h"
#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/rewrites/decompositions.h"

// The rules of this folder, for the tables in formulas.cpp.
namespace stagescope::rewrites::formulas {

// attention.cpp
void spellOutAttention(Editor& edit, Value attention);

// division.cpp
void fuseQuotient(Editor& edit, Value product);
void scaleTinyDivisor(Editor& edit, Value quotient);

// exponentials.cpp
void fuseSoftmaxOfPowers(Editor& edit, Value root);
void spellOutLogSoftmax(Editor& edit, Value value);
void shiftLogSumOfPowers(Editor& edit, Value logarithm);

// guards.cpp
void raiseGuard(Editor& edit, Value value);
void keepEpsilonInRoot(Editor& edit, Value root);
void keepGuardOfLogarithm(Editor& edit, Value logarithm);

// integer_products.cpp
/// Moves the scales that follow a quantised matrix product or convolution into its operands.
void scaleBeforeProduct(Editor& edit, Value scaled);

// integer_operations.cpp
void removeIntegerRounding(Editor& edit, Value rounding);
void spellOutIntegerDivision(Editor& edit, Value value);
void spellOutIntegerMean(Editor& edit, Value mean);

// lengths.cpp
/// How a length L is kept from zero, by a number e that is a length too.
struct LengthGuard {
    enum class Kind { InsideRoot, Added, Floor };
    /// sqrt(L² + e²), L + e or max(L, e)
    Kind kind = Kind::InsideRoot;
    double length = 0;
};
/// x over its guarded length along the axes, times the factor.
Value unitVectors(Editor& edit, Value x, const Shape& axes, LengthGuard guard, double factor = 1);
void spellOutNormalize(Editor& edit, Value normalize);
void spellOutLength(Editor& edit, Value length);
void fuseAbsoluteNorm(Editor& edit, Value root);
void spellOutAbsoluteSum(Editor& edit, Value value);

// offsets.cpp
/// Subtracts coordinates, and the offsets that keep their classes apart, each on their own.
void cancelOffsets(Editor& edit);

// old_layers.cpp
void raiseOldGuard(Editor& edit, Value value);
void fuseOldQuotient(Editor& edit, Value product);

// ratios.cpp
/// Computes ratios of products, and roots of areas, in numbers that have an exponent of their own.
void widenRatios(Editor& edit);

// spelt_norms.cpp
/// x s + (beta - mean(x) s), with s = gamma / deviation, as TensorFlow writes it. Its terms cancel.
void fuseDistributedNorm(Editor& edit, Value sum);
void fuseLength(Editor& edit, Value root);
void fuseNorm(Editor& edit, Value root);

// variances.cpp
/// What an MVN of any version asks for.
struct Standardization {
    Shape axes;
    double epsilon = 0;
    bool insideRoot = true;
    bool divides = true;
};
Value standardized(Editor& edit, Value x, Standardization asked);
void spellOutGroups(Editor& edit, Value value);
void fitVarianceNormalization(Editor& edit, Value mvn);
void fitResponseNormalization(Editor& edit, Value value);

// whole_numbers.cpp
/// Computes in integers what the network casts to float and then divides, subtracts, compares or sums.
void keepWholeNumbers(Editor& edit);

} // namespace stagescope::rewrites::formulas
