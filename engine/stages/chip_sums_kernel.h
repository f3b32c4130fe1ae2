#pragma once

#include "stages/hardware.h"

// The inner loops of the engine's convolution.
namespace stagescope::chip {

/// The products that make eight output channels, block after block. A term is one tap of one input channel.
template <typename Real>
struct Terms {
    /// Where each term's input is, for position 0. The input of position p is p further on.
    std::vector<std::int64_t> offsets;
    /// Eight for each term.
    std::vector<Real> weights;
    /// For each block, the number of terms up to its end.
    std::vector<std::size_t> blockEnds;
};

/// Floats give the exact result only while no block's running sum can reach the first limit, nor that of all blocks the
/// second. Doubles have no limit that matters, and take twice as long.
constexpr float kFloatBlockLimit = 0x1p11F;
constexpr float kFloatTotalLimit = 0x1p13F;
/// So many values are read and written past the last position.
constexpr int kSlack = 16;

struct Positions {
    const float* input;
    std::int64_t count;
    /// Eight rows, `pitch` apart.
    float* sums;
    std::int64_t pitch;
};

void sumProducts(const Terms<float>& terms, const Positions& positions, int vectorWidth);
void sumProducts(const Terms<double>& terms, const Positions& positions, int vectorWidth);

} // namespace stagescope::chip
