// What no published output shows of the chip's arithmetic, and the firm rules as a control. See
// docs/reference/arithmetic.md.
#include "driver/self_test/probe.h"

#include <limits>

namespace stagescope::self_test {
namespace {

using building::Value;

constexpr float kInfinity = std::numeric_limits<float>::infinity();
const Shape kImage{1, 8, 8, 8};

// Intel's compiler leaves the numbers as they are, once it does not scale the weights.
const CompileOptions kEngine{.asIntel = true, .analyzeWeights = false};
const CompileOptions kScaledEngine{.asIntel = true};
const CompileOptions kShaves{.asIntel = true, .hardware = false};

/// A 3x3 convolution whose first result is the sum of `values` times `weight`. They lie in one channel, and so meet
/// in one accumulator.
Value sumOf(Sketch& s, std::vector<float> values, float weight) {
    constexpr int kSide = 3, kSize = 12;
    values.resize(std::size_t{kSide} * kSide);
    std::vector<float> image;
    for (int index = 0; index < kSize * kSize; ++index)
        image.push_back(values[index / kSize % kSide * kSide + index % kSide]);
    const Value x = s.repeating({1, 1, kSize, kSize}, image);
    return x.then("Convolution", {x.table({8, 1, kSide, kSide}, [=](std::int64_t) { return weight; })}, window(1, 0));
}

Value biased(Value x, float bias) {
    return x + x.table({1, x.size(1), 1, 1}, [=](std::int64_t) { return bias; });
}

Value convolved(Sketch& s, std::int64_t channels) {
    const Value x = s.reals({1, channels, 6, 6});
    return x.then("Convolution", {s.weights({8, channels, 3, 3})}, window(1, 1));
}

Value paired(Sketch& s, const char* type, float left, float right) {
    const Value first = s.repeating(kImage, {left});
    return first.with(type, s.repeating(kImage, {right}));
}

Value averaged(Value x, int padding) {
    return x.then("AvgPool", {}, window(1, padding, {{"kernel", "3,3"}, {"exclude-pad", "true"}}));
}

} // namespace

std::vector<Probe> arithmeticProbes() {
    const Message infinite = msg("it becomes infinite"), saturated = msg("it stops at 65504"), kept = msg("it is kept"),
                  flushed = msg("it becomes zero"), truncated = msg("it is rounded towards zero"),
                  nearest = msg("it is rounded to nearest"), right = msg("it comes out right");
    // Three quarters of FP16's step above 4.
    constexpr float kRest = 3 * 0x1p-10F, kStep = 0x1p-8F;
    // clang-format off
    return {
        {"engine-product", [](Sketch& s) { return sumOf(s, std::vector(9, 0x1p-6F), 3 * 0x1p-7F); },
         {{0, msg("it is rounded down to 11 bits")}, {9 * 0x1p-11F, nearest}, {27 * 0x1p-13F, kept}}, kEngine},
        {"engine-result", [](Sketch& s) { return sumOf(s, {4, kRest}, 1); },
         {{4, truncated}, {4 + kStep, nearest}}, kEngine},
        {"engine-blocks", [](Sketch& s) { return convolved(s, 64); }, {}, kEngine},
        {"engine-large-result", [](Sketch& s) { return sumOf(s, {256, 256, 256}, 128); },
         {{kInfinity, infinite}, {65504, saturated}, {-32768, msg("it wraps around")}}, kEngine},
        {"engine-large-partial-sum",
         [](Sketch& s) { return sumOf(s, {256, 256, 256, 256, -256, -256, -256, -256, 1}, 128); },
         {{128, right}, {kInfinity, infinite}}, kEngine},
        {"engine-huge-partial-sum", [](Sketch& s) { return sumOf(s, {32768, 32768, -32768, -32768, 1}, 32768); },
         {{32768, right}, {kInfinity, infinite}}, kEngine},
        {"engine-large-sum-before-scale", [](Sketch& s) { return sumOf(s, std::vector(9, 49152.0F), 0x1p-6F); },
         {{6912, right}, {kInfinity, infinite}}, kScaledEngine},
        {"engine-subnormal-input", [](Sketch& s) { return sumOf(s, {0x1p-20F}, 0x1p14F); },
         {{0x1p-6F, kept}, {0, flushed}}, kEngine},
        {"engine-subnormal-result", [](Sketch& s) { return sumOf(s, {0x1p-6F}, 0x1p-9F); },
         {{0x1p-15F, kept}, {0, flushed}}, kScaledEngine},
        {"engine-subnormal-maximum", [](Sketch& s) {
            return s.repeating(kImage, {0x1p-20F}).then("MaxPool", {}, window(2, 0, {{"kernel", "2,2"}})); },
         {{0x1p-20F, kept}, {0, flushed}}, kEngine},
        {"engine-bias-order", [](Sketch& s) { return biased(sumOf(s, {4, kRest}, 1), -4); },
         {{0, msg("it is added to the truncated sum")}, {kRest, msg("it is added to the exact sum")},
          {kStep, msg("it is added to the rounded sum")}}, kEngine},
        {"engine-biased-result", [](Sketch& s) { return biased(sumOf(s, {4}, 1), kRest); },
         {{4, truncated}, {4 + kStep, nearest}}, kEngine},
        {"engine-small-bias", [](Sketch& s) { return biased(sumOf(s, {0}, 1), 0x1p-13F); },
         {{0x1p-13F, kept}, {0, flushed}}, kEngine},
        {"engine-leaky-relu", [](Sketch& s) {
            const Value x = convolved(s, 1);
            return x.then("PReLU", {x.number(0.1)}); }, {}, kScaledEngine},
        {"engine-clamp", [](Sketch& s) { return convolved(s, 1).clamped(0, 1); }, {}, kScaledEngine},
        {"engine-average", [](Sketch& s) { return averaged(s.reals(), 0); }, {}, kEngine},
        {"engine-average-padding", [](Sketch& s) { return averaged(s.repeating(kImage, {1}), 1); },
         {{4.0F / 9, msg("it counts as zeros")}, {1, msg("it is left out")}}, kEngine},
        {"shave-result", [](Sketch& s) { return paired(s, "Add", 4, kRest); },
         {{4, truncated}, {4 + kStep, nearest}}, kShaves},
        {"shave-large-result", [](Sketch& s) { return paired(s, "Multiply", 256, 512); },
         {{kInfinity, infinite}, {65504, saturated}}, kShaves},
        {"shave-subnormal-input", [](Sketch& s) { return paired(s, "Multiply", 0x1p-20F, 0x1p14F); },
         {{0x1p-6F, kept}, {0, flushed}}, kShaves},
        {"shave-subnormal-result", [](Sketch& s) { return paired(s, "Multiply", 0x1p-10F, 0x1p-10F); },
         {{0x1p-20F, kept}, {0, flushed}}, kShaves},
        {"shave-running-sum", [](Sketch& s) { return sumOf(s, {2048, 1, 1, 1, 1, 1, 1, 1, 1}, 1); },
         {{2056, msg("it is wider than FP16")}, {2048, msg("it is held in FP16")}}, kShaves},
        {"shave-average-padding", [](Sketch& s) { return averaged(s.repeating(kImage, {1}), 1); },
         {{4.0F / 9, msg("it counts as zeros")}, {1, msg("it is left out")}}, kShaves},
    };
    // clang-format on
}

} // namespace stagescope::self_test
