#pragma once

#include "network/math/window.h"
#include "network/views/call.h"

// Each window is completed, with automatic padding worked out, and has the size of its result.
namespace stagescope::layers {

/// A convolution or a deconvolution.
struct Filter {
    math::Window window;
    std::int64_t groups = 1, outputs = 0;
    bool transposed = false;
};
Filter filterOf(const Call& call);

struct Pooling {
    /// What an average is divided by: the values under the window, those and the padding, or the size of the window.
    /// The last two differ where rounding up lets a window overhang the padding.
    enum class Divisor { Values, ValuesAndPadding, Window };

    Tensor averageOf(const Tensor& input) const;

    math::Window window;
    bool averages = false;
    Divisor divisor = Divisor::Values;
};
Pooling poolingOf(const Call& call);
/// Whether an average says that it leaves its padding out. The stages take it at its word, padded or not.
bool excludesPadding(const Attributes& attributes);

/// For ExtractImagePatches.
math::Window patchWindowOf(const Call& call);

} // namespace stagescope::layers
