#pragma once

#include "compiler/frontend/rewrites/decompositions.h"

// Intel's compiler cannot read IR 11 or most ONNX files, so there are no bytes of its to match. In such a network a
// layer that it would refuse, or would turn into something else, is spelt out in layers that keep its meaning.
namespace stagescope::rewrites {

/// Abs, Sign, SoftSign, Selu, HardSigmoid, Sinh, Cosh, Mod, Gelu by tanh, PReLU off the channels, truth values.
void spellOutActivations(Editor& edit);
/// Pad of any rank and sign, Reverse, Roll, ScatterNDUpdate, indices that count from the end, ROIAlign's half pixels.
void spellOutMovements(Editor& edit);
/// Interpolate in any mode, adaptive, dilated and padded poolings, grouped deconvolutions.
void spellOutWindows(Editor& edit);

/// The slices of `input` with these indices along one axis.
Value picked(Editor& edit, Value input, std::int64_t axis, const Shape& indices);

} // namespace stagescope::rewrites
