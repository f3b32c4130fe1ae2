#pragma once

#include "compiler/frontend/rewrites/editor.h"

// Rules that spell a layer out, for the tables in other files.
namespace stagescope::rewrites {

/// A layer of two operands, the second of which is that number.
Value withNumber(Editor& edit, std::string_view type, Value input, float number);

/// Says that the layer is about to be spelt out.
void explainDecomposition(Editor& edit, Value value);

/// The slices of `input` with these indices along one axis.
Value picked(Editor& edit, Value input, std::int64_t axis, const Shape& indices);

/// Those of an Einsum's result. Without an arrow, they are the letters that occur once, in alphabetical order.
std::string resultLetters(const std::string& equation);

void broadcastByTiling(Editor& edit, Value broadcast);
/// DepthToSpace and SpaceToDepth.
void decomposeDepthMove(Editor& edit, Value value);
void decomposeEinsum(Editor& edit, Value einsum);
void splitDirections(Editor& edit, Value sequence);

} // namespace stagescope::rewrites
