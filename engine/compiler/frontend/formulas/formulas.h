#pragma once

#include "compiler/frontend/rewrites/editor.h"

// Formulas whose plain form FP16 would spoil, although their inputs and their results fit it.
namespace stagescope::rewrites {

/// Finds norms, softmaxes and quotients that the network spells out with squares, powers of e or inverses, whole
/// numbers that it keeps in floats, and products that are divided or scaled back into FP16's range.
void fuseFormulas(Editor& edit);
/// Gives norms, attention, guards against zero and operations on integers a form that the stages compute rightly.
void spellOutFormulas(Editor& edit);
/// Spares layer norms the correction of their epsilon, where that is worth two transpositions.
void shortenNorms(Editor& edit);

/// Whether the inverse of the divisor may overflow where the quotient does not.
bool inverseMayOverflow(Value dividend, Value divisor);

} // namespace stagescope::rewrites
