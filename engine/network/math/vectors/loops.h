#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

// The innermost loops of convolution, pooling and comparison, once for each width of vector. Strides count elements.
namespace stagescope::math {

/// So many outputs share each input that is read, unless their weights are mostly zero.
constexpr int kBundleWidth = 8;
/// The loops may read and write so many values past the end of a buffer of their own.
constexpr int kSlack = 64;

/// The hardware engine sums in steps of this size: see docs/reference/arithmetic.md.
constexpr double kEngineStep = 0x1p-11;
/// Floats count those steps exactly while no running sum reaches this. Doubles have no limit that matters.
constexpr float kFloatSumLimit = 0x1p11F;

/// What becomes of the sums of one channel, in this order. The defaults change nothing, not even the sign of a zero.
/// The engine's arithmetic applies the scale before the floor and the factors, and has no shift.
struct Ending {
    static constexpr float kEndless = std::numeric_limits<float>::infinity();

    float bias = -0.0F;
    float floor = -kEndless;
    /// Values under the threshold are multiplied by `below`, and others by `above`.
    float threshold = 0, below = 1, above = 1;
    float scale = 1, shift = -0.0F;
    float low = -kEndless, high = kEndless;
};

/// Rows of adjacent FP32 or FP16 values, in several channels.
struct Rows {
    std::byte* first;
    bool halves;
    std::int64_t channels, rows, columns;
    std::int64_t channelStride, rowStride;
};

/// Rows in a buffer that has slack.
struct Buffer {
    float* first;
    std::int64_t channelStride, rowStride;
};

struct Gathering {
    Rows from;
    /// Between two columns of `from`.
    std::int64_t step;
    Buffer to;
    /// Is written over up to 15 values after each row.
    float padding;
    /// If not null, each channel's entry is raised to the bits of its largest magnitude, where NaN is the largest.
    std::int32_t* peaks;
};

/// The products that make one output, or kBundleWidth of them. A term is one tap of one input channel.
template <typename Real>
struct Terms {
    int width;
    /// Each term's place in Positions::offsets.
    const std::int32_t* sources;
    /// `width` for each term.
    const Real* weights;
    /// For each block, the number of terms up to its end.
    const std::int32_t* blockEnds;
    int blocks;
};

struct Positions {
    const float* input;
    /// Where a term's input is for position 0. That of position p is p further on.
    const std::int32_t* offsets;
    std::int64_t count;
    /// A row for each output.
    float* sums;
    std::int64_t sumStride;
};

struct Finishing {
    Buffer from;
    Rows to;
    /// One for each channel, or null.
    const Ending* endings;
    /// If not null, it lies as `to` does, and is added after the bias.
    const float* addend;
};

/// The three have one type, and the sizes of `to`.
struct Mapping {
    Rows from;
    /// Its first byte is null if there is nothing to add after the bias.
    Rows addend;
    Rows to;
    const Ending* endings;
    /// From one channel's to the next: 1 or 0.
    std::int64_t endingStride;
};

/// Of some values and the trusted ones: see Metrics.
struct Differences {
    double sum = 0, squares = 0, valueSquares = 0, trustedSquares = 0;
    float largest = 0, low = 0, high = 0, trustedLow = 0, trustedHigh = 0;
    /// Places where the trusted value is not finite do not count.
    int count = 0, subnormals = 0, lostToZero = 0;
};

struct Loops {
    /// Of a vector, in floats.
    int lanes;
    void (*gather)(const Gathering&);
    void (*sum)(const Terms<float>&, const Positions&);
    /// Of single outputs. The weights do not count, and NaN never wins.
    void (*maximum)(const Terms<float>&, const Positions&);
    void (*finish)(const Finishing&);
    /// These three are the engine's arithmetic, and need the rounding mode "towards zero".
    void (*sumInSteps)(const Terms<float>&, const Positions&);
    void (*sumInStepsWidely)(const Terms<double>&, const Positions&);
    void (*finishTruncating)(const Finishing&);
    void (*map)(const Mapping&);
    /// From FP16 to FP32, or back. The sizes are those of `from`.
    void (*convert)(const Rows& from, const Rows& to);
    /// `count` is a positive multiple of `lanes`. Each lane sums in FP32.
    Differences (*differences)(const float* values, const float* trusted, std::int64_t count);
};

/// Those that this processor can run, widest first. In the engine's arithmetic all give the same bits.
const std::vector<const Loops*>& availableLoops();

extern const Loops kPortableLoops, kAvx2Loops, kAvx512Loops;

} // namespace stagescope::math
