#pragma once

#include "compiler/frontend/rewrites/value.h"
#include "network/math/window.h"

namespace stagescope::rewrites {

bool isDeconvolution(Value value);
/// How many groups a convolution or deconvolution has.
std::int64_t groupsOf(Value value);
/// The window of a convolution, deconvolution or pooling operation, with automatic padding worked out.
math::Window windowOf(Value value);
/// Gives the attributes the window's padding, in place of any automatic one.
void setPadding(Attributes& attributes, const math::Window& window);

} // namespace stagescope::rewrites
