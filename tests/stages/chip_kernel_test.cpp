#include "core/arithmetic.h"
#include "network/math/sliding.h"

#include <QTest>

#include <cfenv>
#include <cmath>
#include <random>

using namespace stagescope;

namespace {

// The rule of docs/reference/arithmetic.md, word for word.
double fix(double value) {
    return std::floor(2048 * value) / 2048;
}

double tz(double value) {
    const double step = std::ldexp(1.0, std::max(value == 0 ? 0 : std::ilogb(value), -14) - 10);
    return std::trunc(value / step) * step;
}

double inputAt(const Tensor& input, const math::Window& window, std::int64_t channel, std::int64_t position,
               std::int64_t tap) {
    const std::int64_t height = input.shape()[2], width = input.shape()[3];
    const std::int64_t y =
        position / window.outputSize[1] * window.strides[0] - window.padsBegin[0] + tap / window.kernel[1];
    const std::int64_t x =
        position % window.outputSize[1] * window.strides[1] - window.padsBegin[1] + tap % window.kernel[1];
    return y < 0 || y >= height || x < 0 || x >= width ? 0 : input.values<float>()[(channel * height + y) * width + x];
}

struct Convolution {
    math::Window window;
    int outputs = 0, blocks = 1;
};

std::vector<float> onChip(math::PackedFilter filter, const Tensor& input, const math::Window& window,
                          std::int64_t outputs, const math::Loops* loops = math::availableLoops().front(),
                          std::span<const math::Ending> endings = {}) {
    const Tensor halves = input.converted(Precision::FP16);
    const Tensor result(Precision::FP32, {1, outputs, window.outputSize[0], window.outputSize[1]});
    const math::Planes from = math::Planes::of(halves), to = math::Planes::of(result);
    math::Sliding(std::make_shared<math::PackedFilter>(std::move(filter)), window, from, to,
                  {.truncates = true, .loops = loops})
        .run(from, to, endings);
    return result.floats();
}

std::vector<float> convolve(const Tensor& input, const Tensor& weights, const Convolution& how,
                            const math::Loops* loops = math::availableLoops().front()) {
    return onChip(math::PackedFilter::ofLanes(weights, how.outputs, how.blocks), input, how.window, how.outputs, loops);
}

std::vector<float> plainConvolution(const Tensor& input, const Tensor& weights, const Convolution& how) {
    const std::int64_t channels = input.shape()[1], taps = elementCount(how.window.kernel);
    std::vector<float> result;
    for (int output = 0; output < how.outputs; ++output)
        for (std::int64_t position = 0; position < elementCount(how.window.outputSize); ++position) {
            std::vector<double> blocks(how.blocks);
            for (std::int64_t channel = 0; channel < channels; ++channel)
                for (std::int64_t tap = 0; tap < taps; ++tap)
                    blocks[channel % how.blocks] +=
                        fix(inputAt(input, how.window, channel, position, tap) *
                            weights.values<float>()[((output / 8 * channels + channel) * taps + tap) * 8 + output % 8]);
            double sum = 0;
            for (const double block : blocks)
                sum = tz(sum + tz(block));
            result.push_back(static_cast<float>(sum));
        }
    return result;
}

/// All 11 bits are in use, at many exponents.
Tensor halves(const Shape& shape, std::mt19937& random, float largest, bool positive = false) {
    std::uniform_real_distribution<float> uniform(positive ? 0.9F : -1, 1);
    std::vector<float> values(elementCount(shape));
    for (float& value : values)
        value = largest * uniform(random) * uniform(random) * uniform(random);
    return Tensor::fromFloats(shape, values).converted(Precision::FP16).converted(Precision::FP32);
}

math::Window anyWindow(std::mt19937& random, const Shape& input) {
    const auto upTo = [&](std::int64_t most) { return static_cast<std::int64_t>(random() % most) + 1; };
    const std::int64_t stride = upTo(3), pads = upTo(2) - 1;
    const Shape kernel{upTo(4), upTo(4)};
    return {.kernel = kernel,
            .strides = {stride, stride},
            .padsBegin = {pads * kernel[0] / 2, pads * kernel[1] / 2},
            .outputSize = {divideUp(input[2], stride), divideUp(input[3], stride)}};
}

} // namespace

class ChipKernelTest : public QObject {
    Q_OBJECT
private slots:
    void convolutionsFollowTheRuleAtEveryWidthAndMagnitude() {
        std::mt19937 random(1);
        for (int turn = 0; turn < 120; ++turn) {
            const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
            const Shape shape = turn < 3        ? Shape{1, 2, 70, 75}
                                : turn % 7 == 0 ? Shape{1, upTo(90), 1, upTo(2)}
                                                : Shape{1, upTo(20), upTo(9), upTo(13)};
            Convolution how{anyWindow(random, shape), upTo(18), 1 << (turn % 5)};
            // Sums of one sign come close to the bound that chooses between floats and doubles.
            const bool positive = turn % 3 == 0;
            const Tensor input = halves(shape, random, std::ldexp(1.0F, upTo(20) - 9), positive);
            Tensor weights = halves({divideUp(how.outputs, 8), shape[1], elementCount(how.window.kernel), 8}, random,
                                    std::ldexp(1.0F, upTo(8) - 2), positive);
            // As in depthwise and block-diagonal layers, whose outputs are summed one by one.
            for (float& weight : weights.values<float>())
                weight = turn % 4 == 1 && upTo(turn) > 2 ? 0 : weight;
            const std::vector<float> expected = plainConvolution(input, weights, how);
            for (const math::Loops* loops : math::availableLoops())
                QVERIFY2(convolve(input, weights, how, loops) == expected,
                         qPrintable(QString("turn %1, %2 lanes").arg(turn).arg(loops->lanes)));
        }
        QCOMPARE(std::fegetround(), FE_TONEAREST);
    }

    void aSumThatLeavesTheRangeOfFloatsAndComesBackKeepsItsLastBit() {
        const Tensor input = Tensor::fromFloats({1, 3, 1, 1}, {6000, 0x1p-11F, -6000});
        const Tensor weights = Tensor::fromFloats({1, 3, 1, 8}, std::vector<float>(24, 1));
        const math::Window point{.kernel = {1, 1}, .strides = {1, 1}, .padsBegin = {0, 0}, .outputSize = {1, 1}};
        QCOMPARE(convolve(input, weights, {point, 1}), std::vector{0x1p-11F});
    }

    void aChannelWithoutWeightsIsNotRead() {
        const Tensor input = Tensor::fromFloats({1, 2, 1, 1}, {3, std::nanf("")});
        std::vector<float> weights(16);
        weights[0] = 2;
        const math::Window point{.kernel = {1, 1}, .strides = {1, 1}, .padsBegin = {0, 0}, .outputSize = {1, 1}};
        QCOMPARE(convolve(input, Tensor::fromFloats({1, 2, 1, 8}, weights), {point, 1}), std::vector{6.0F});
    }

    void averagesFollowTheRule() {
        std::mt19937 random(2);
        for (int turn = 0; turn < 20; ++turn) {
            const Tensor input = halves({1, 3, 7, 9}, random, std::ldexp(1.0F, turn - 6));
            const math::Window window = anyWindow(random, input.shape());
            std::vector<float> expected;
            for (int channel = 0; channel < 3; ++channel)
                for (std::int64_t position = 0; position < elementCount(window.outputSize); ++position) {
                    double sum = 0;
                    for (std::int64_t tap = 0; tap < elementCount(window.kernel); ++tap)
                        sum += fix(inputAt(input, window, channel, position, tap));
                    expected.push_back(static_cast<float>(tz(sum)));
                }
            for (const math::Loops* loops : math::availableLoops())
                QCOMPARE(onChip(math::PackedFilter::ofPooling(3, elementCount(window.kernel)), input, window, 3, loops),
                         expected);
        }
    }

    void theBiasAndTheScaleTruncateInTurn() {
        std::mt19937 random(3);
        for (int turn = 0; turn < 30; ++turn) {
            const Tensor input = halves({1, 1, 1, 100}, random, std::ldexp(1.0F, turn - 15));
            const math::Ending how{.bias = halves({1}, random, turn % 2 == 0 ? 1e-4F : 10).floats()[0],
                                   .below = static_cast<float>(turn % 4),
                                   .above = turn % 5 == 0 ? 10.0F : 1.0F,
                                   .scale = std::fabs(halves({1}, random, 0.1F).floats()[0])};
            std::vector<float> expected;
            for (const double value : input.floats()) {
                const double biased = tz(fix(value) + how.bias);
                expected.push_back(
                    static_cast<float>(tz(tz(biased * how.scale) * (biased < 0 ? how.below : how.above))));
            }
            for (const math::Loops* loops : math::availableLoops())
                QCOMPARE(onChip(math::PackedFilter::ofPooling(1, 1), input, {.kernel = {1, 1}, .outputSize = {1, 100}},
                                1, loops, {&how, 1}),
                         expected);
        }
    }
};

QTEST_APPLESS_MAIN(ChipKernelTest)
#include "chip_kernel_test.moc"
