#include "core/error.h"
#include "network/math/convolution.h"
#include "network/math/elementwise.h"
#include "network/math/gemm.h"
#include "network/math/matrix.h"
#include "network/math/movement.h"
#include "network/math/parallel.h"
#include "network/math/pooling.h"
#include "network/math/reduction.h"
#include "network/math/sliding.h"
#include "support/errors.h"
#include "support/tensors.h"

#include <QLibrary>
#include <QTest>

#include <atomic>
#include <cfenv>
#include <cmath>
#include <random>
#include <thread>

using namespace stagescope;
using namespace stagescope::math;
using test::randomTensor;
using test::relativeError;

namespace {

std::int64_t offsetOf(const Shape& index, const Shape& shape) {
    return std::inner_product(index.begin(), index.end(), denseStrides(shape).begin(), std::int64_t{0});
}

/// Calls `visit(position, tap, value)`, with flat spatial offsets, wherever the window meets a real value.
template <typename Visit>
void slideSlowly(const Shape& size, const Shape& positions, const Window& window, Visit visit) {
    Shape position(size.size());
    Shape tap(size.size());
    do
        do {
            Shape place(size.size());
            bool inside = true;
            for (std::size_t axis = 0; axis < size.size(); ++axis) {
                place[axis] =
                    position[axis] * window.strides[axis] + tap[axis] * window.dilations[axis] - window.padsBegin[axis];
                inside = inside && place[axis] >= 0 && place[axis] < size[axis];
            }
            if (inside)
                visit(offsetOf(position, positions), offsetOf(tap, window.kernel), offsetOf(place, size));
        } while (advance(tap, window.kernel));
    while (advance(position, positions));
}

Tensor convolveSlowly(const Tensor& input, const Tensor& weights, const Tensor& biases, const Convolution& options) {
    const Shape size = subShape(input.shape(), 2);
    const Shape positions = windowPositions(input.shape(), options.window);
    const std::int64_t images = input.shape()[0], outputs = weights.shape()[0], inputs = weights.shape()[1];
    const std::int64_t area = elementCount(size), count = elementCount(positions);
    const std::int64_t taps = elementCount(options.window.kernel);
    Tensor result = scaleShift(Tensor(Precision::FP32, chained({{images, outputs}, positions})), {}, biases);
    float* sums = result.values<float>().data();
    const float* values = input.values<float>().data();
    const float* factors = weights.values<float>().data();
    slideSlowly(size, positions, options.window, [&](auto position, auto tap, auto value) {
        for (std::int64_t output = 0; output < images * outputs; ++output)
            for (std::int64_t channel = 0; channel < inputs; ++channel)
                sums[output * count + position] +=
                    factors[(output % outputs * inputs + channel) * taps + tap] *
                    values[(output / (outputs / options.groups) * inputs + channel) * area + value];
    });
    return result;
}

/// A window of one to three axes, and an input that it fits.
struct RandomCase {
    explicit RandomCase(unsigned seed) : random(seed) {
        for (std::int64_t axes = between(1, 3); axes > 0; --axes) {
            window.kernel.push_back(between(1, 3));
            window.strides.push_back(between(1, 3));
            window.dilations.push_back(between(1, 2));
            window.padsBegin.push_back(between(0, 2));
            window.padsEnd.push_back(between(0, 2));
            size.push_back(between(5, 8));
        }
    }

    std::int64_t between(unsigned low, unsigned high) { return low + random() % (high - low + 1); }

    std::mt19937 random;
    Window window;
    Shape size;
};

double dot(const Tensor& left, const Tensor& right) {
    return std::inner_product(left.values<float>().begin(), left.values<float>().end(), right.values<float>().begin(),
                              0.0);
}

} // namespace

class MathTest : public QObject {
    Q_OBJECT
private slots:
    void convolutionFollowsItsDefinition() {
        for (unsigned seed = 0; seed < 80; ++seed) {
            RandomCase test(seed);
            const Convolution options{test.window, test.between(1, 3)};
            const std::int64_t inputs = test.between(1, 2), outputs = options.groups * test.between(1, 2);
            const Tensor input = randomTensor(chained({{2, inputs * options.groups}, test.size}), seed);
            const Tensor weights = randomTensor(chained({{outputs, inputs}, test.window.kernel}), seed + 1);
            const Tensor biases = seed % 2 == 0 ? randomTensor({outputs}, seed + 2) : Tensor();
            const Tensor expected = convolveSlowly(input, weights, biases, options);
            QVERIFY(relativeError(convolve(input, weights, biases, options), expected) < 1e-6);
            QVERIFY(relativeError(convolve(input, weights, biases, {test.window, options.groups, true}), expected) <
                    3e-3);
        }
    }

    void convolutionInBandsAndBlocksIsWhole() {
        for (const auto& [kernel, height] : {std::pair{3, 75}, {1, 600}, {3, 9}}) {
            const Convolution options{
                Window{.kernel = {kernel, kernel}, .padsBegin = Shape(2, kernel / 2)}.completed(2)};
            const Tensor input = randomTensor({1, 16, height, 15}, 1);
            const Tensor weights = randomTensor({20, 16, kernel, kernel}, 2);
            QVERIFY(relativeError(convolve(input, weights, {}, options), convolveSlowly(input, weights, {}, options)) <
                    1e-6);
        }
    }

    void everyWidthOfVectorSlidesAnyWindowOverAnyTiles() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            RandomCase test(seed);
            Window window;
            Shape size;
            // Some have many tiles, some many images in a tile, and some a window that is mostly padding.
            const Shape most = seed % 10 == 0 ? Shape{9, 1500} : seed % 10 == 1 ? Shape{90, 70} : Shape{9, 21};
            for (const std::int64_t limit : most) {
                size.push_back(test.between(limit > 21 ? limit / 2 : 1, limit));
                window.kernel.push_back(test.between(1, seed % 3 == 0 ? 1 : 4));
                window.strides.push_back(test.between(1, seed % 2 == 0 ? 1 : 4));
                window.dilations.push_back(test.between(1, seed % 7 == 0 ? 40 : 2));
                window.padsBegin.push_back(test.between(0, window.extent(size.size() - 1)) - 1);
                window.outputSize.push_back(size.back() / window.strides.back() + test.between(size.back() < 4, 1));
            }
            const std::int64_t groups = test.between(1, 2), inputs = test.between(1, 3);
            const std::int64_t outputs = groups * (seed % 10 == 5 ? 50 : test.between(1, seed % 10 < 2 ? 4 : 11));
            const Tensor input = randomTensor(chained({{test.between(1, 3), inputs * groups}, size}), seed);
            const Tensor weights = randomTensor(chained({{outputs, inputs}, window.kernel}), seed + 1);
            const Tensor expected = convolveSlowly(input, weights, {}, {window, groups});
            const auto filter = std::make_shared<PackedFilter>(
                PackedFilter::ofGroups(weights, groups, inputs, elementCount(window.kernel)));
            const Tensor stored = input.converted(seed % 4 < 2 ? Precision::FP16 : Precision::FP32);
            for (const Loops* loops : availableLoops()) {
                const Tensor result = randomTensor(expected.shape(), 0);
                const Planes from = Planes::of(stored), to = Planes::of(result);
                Sliding(filter, window, from, to, {.loops = loops}).run(from, to);
                // The products are exact, and both add them in some order.
                QVERIFY2(reduce(Reduction::L2, binary(Binary::Subtract, result, expected), {0, 1, 2, 3}).floats()[0] <=
                             1e-6 * std::sqrt(dot(expected, expected)),
                         qPrintable(QString("seed %1, %2 lanes").arg(seed).arg(loops->lanes)));
            }
        }
    }

    void exponentialsAreAsGoodAsTheLibrarys() {
        std::vector<float> values{0, INFINITY, -INFINITY, 1e30F, -1e30F, 1e-40F};
        for (float size = 1e-9F; size < 120; size *= 1.01F)
            values.insert(values.end(), {size, -size});
        const Tensor input = Tensor::fromFloats({std::ssize(values)}, values);
        const std::pair<Tensor, double (*)(double)> functions[] = {
            {unary(Unary::Exp, input), [](double x) { return std::exp(x); }},
            {unary(Unary::Tanh, input), [](double x) { return std::tanh(x); }},
            {unary(Unary::Erf, input), [](double x) { return std::erf(x); }},
            {elu(input, 1), [](double x) { return x < 0 ? std::expm1(x) : x; }}};
        for (const auto& [results, exact] : functions)
            for (std::size_t index = 0; index < values.size(); ++index) {
                const float result = results.values<float>()[index], wanted = static_cast<float>(exact(values[index]));
                QVERIFY2(std::nextafter(result, wanted) == wanted, qPrintable(QString::number(values[index])));
            }
        for (const Unary operation : {Unary::Exp, Unary::Tanh, Unary::Erf, Unary::Sigmoid, Unary::Mish, Unary::Gelu})
            QVERIFY(std::isnan(unary(operation, Tensor::fromFloats({}, {NAN})).floats()[0]));
    }

    void differencesLeaveOutWhatIsNotTrusted() {
        std::vector<float> values(64, 3), trusted(64, 2);
        values[1] = 1e-6F;
        values[2] = 0;
        trusted[2] = 1e-6F;
        for (const int junk : {0, 17, 63}) {
            values[junk] = junk == 0 ? NAN : -1e6F;
            trusted[junk] = junk == 17 ? INFINITY : NAN;
        }
        for (const Loops* loops : availableLoops()) {
            const Differences found = loops->differences(values.data(), trusted.data(), 64);
            QCOMPARE((std::vector{found.count, found.subnormals, found.lostToZero}), (std::vector{61, 1, 1}));
            QCOMPARE((std::vector{found.low, found.high, found.trustedLow, found.trustedHigh}),
                     (std::vector{0.0F, 3.0F, 1e-6F, 2.0F}));
            QVERIFY(std::abs(found.sum - 57) < 1e-4 && std::abs(found.squares - 63) < 1e-4);
        }
    }

    void largeTensorsAreMovedAndReducedWhole() {
        const Tensor input = randomTensor({3, 50, 2, 301}, 1);
        const Tensor moved = transpose(input, {0, 2, 3, 1}), joined = concat({input, input}, 2);
        const Tensor sums = reduce(Reduction::Sum, input, {2, 3});
        std::vector<double> wanted(150);
        Shape at(4);
        do {
            const float value = input.values<float>()[((at[0] * 50 + at[1]) * 2 + at[2]) * 301 + at[3]];
            QVERIFY(moved.values<float>()[((at[0] * 2 + at[2]) * 301 + at[3]) * 50 + at[1]] == value);
            QVERIFY(joined.values<float>()[((at[0] * 50 + at[1]) * 4 + 2 + at[2]) * 301 + at[3]] == value);
            wanted[at[0] * 50 + at[1]] += value;
        } while (advance(at, input.shape()));
        QCOMPARE(sums.floats(), std::vector<float>(wanted.begin(), wanted.end()));
    }

    void deconvolutionIsTheAdjointOfConvolution() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            RandomCase test(seed);
            Convolution options{test.window, test.between(1, 2)};
            const Tensor x = randomTensor(chained({{2, 2 * options.groups}, test.size}), seed);
            const Tensor weights = randomTensor(chained({{3 * options.groups, 2}, test.window.kernel}), seed + 1);
            const Tensor forward = convolve(x, weights, {}, options);
            const Tensor y = randomTensor(forward.shape(), seed + 2);
            options.window.outputSize = test.size;
            QVERIFY(std::abs(dot(forward, y) - dot(x, deconvolve(y, weights, {}, options))) < 1e-4);
        }
    }

    void poolingFollowsItsDefinition() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const RandomCase test(seed);
            const Tensor input = randomTensor(chained({{1, 1}, test.size}), seed);
            const Shape positions = windowPositions(input.shape(), test.window);
            std::vector<float> maxima(elementCount(positions), std::numeric_limits<float>::lowest());
            std::vector<float> means(maxima.size()), counts(maxima.size());
            slideSlowly(test.size, positions, test.window, [&](auto position, auto, auto value) {
                maxima[position] = std::max(maxima[position], input.values<float>()[value]);
                means[position] += (input.values<float>()[value] - means[position]) / ++counts[position];
            });
            QCOMPARE(maxPool(input, test.window).floats(), maxima);
            QVERIFY(relativeError(averagePool(input, test.window, true), Tensor::fromFloats(positions, means)) < 1e-6);
        }
    }

    void anAverageCountsDeclaredPaddingButNotOverhang() {
        const Window window{.kernel = {3}, .strides = {2}, .padsBegin = {1}, .outputSize = {2}};
        QCOMPARE(averagePool(Tensor::fromFloats({1, 1, 3}, {3, 6, 12}), window, false).floats(),
                 std::vector<float>({3, 9}));
    }

    void halfSumsStall() {
        const Tensor ones = broadcast(Tensor::fromFloats({}, {1}), {1, 3000, 1});
        QCOMPARE(fullyConnected(ones, ones, {}, 1).floats()[0], 3000);
        QCOMPARE(fullyConnected(ones, ones, {}, 1, true).floats()[0], 2048);
        QCOMPARE(convolve(ones, ones, {}, {{.kernel = {1}}, 1, true}).floats()[0], 2048);
        QCOMPARE(deconvolve(ones, ones, {}, {{.kernel = {1}}, 1, true}).floats()[0], 2048);
    }

    void gemmTransposesAndBroadcasts() {
        const Tensor a = Tensor::fromFloats({2, 1, 2}, {1, 2, 3, 4});
        const Tensor b = Tensor::fromFloats({3, 2}, {1, 0, 0, 1, 1, 1});
        const Tensor result =
            gemm(a, b, Tensor::fromFloats({3}, {1, 2, 3}), {.transposeB = true, .alpha = 2, .beta = 10});
        QCOMPARE(result.shape(), Shape({2, 1, 3}));
        QCOMPARE(result.floats(), std::vector<float>({12, 24, 36, 16, 28, 44}));

        const Tensor left = randomTensor({70, 40}, 1), right = randomTensor({150, 70}, 2);
        QVERIFY(relativeError(gemm(left, right, {}, {true, true}), transpose(gemm(right, left), {1, 0})) < 1e-6);
    }

    void broadcastingIsTheSameOnAllThreads() {
        const Tensor large = randomTensor({3, 7, 5003}, 1), small = randomTensor({7, 1}, 2);
        const std::vector<float> sums = binary(Binary::Add, large, small).floats();
        std::vector<float> expected = large.floats();
        for (std::size_t index = 0; index < expected.size(); ++index)
            expected[index] += small.values<float>()[index / 5003 % 7];
        QVERIFY(sums == expected);
    }

    void everyPartRoundsAsItsCallerDoes() {
        for (const int mode : {FE_DOWNWARD, FE_TONEAREST, FE_UPWARD, FE_TONEAREST}) {
            std::atomic<int> others = 0;
            std::fesetround(mode);
            parallelFor(16, 1 << 20, [&](auto, auto) {
                others += static_cast<int>(std::fegetround() != mode);
                // So that the other threads get a part.
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            });
            const int after = std::fegetround();
            std::fesetround(FE_TONEAREST);
            QCOMPARE(others.load(), 0);
            QCOMPARE(after, mode);
        }
    }

    void aProductLeavesTheHostsThreadCountAlone() {
        QLibrary openMp("gomp", 1);
        const auto get = reinterpret_cast<int (*)()>(openMp.resolve("omp_get_max_threads"));
        const auto set = reinterpret_cast<void (*)(int)>(openMp.resolve("omp_set_num_threads"));
        QVERIFY(get != nullptr && set != nullptr);
        set(3);
        const float factor = 2;
        float square = 0;
        addProduct({.rows = 1, .columns = 1, .depth = 1}, {&factor, 1}, {&factor, 1}, &square, 1);
        QCOMPARE(square, 4.0F);
        QCOMPARE(get(), 3);
    }

    void concurrentCallersShareThePool() {
        std::atomic<std::int64_t> total = 0;
        const auto count = [&] {
            for (int round = 0; round < 200; ++round)
                parallelFor(100, 1 << 20, [&](std::int64_t begin, std::int64_t end) { total += end - begin; });
        };
        std::thread other(count);
        count();
        other.join();
        QCOMPARE(total.load(), 40000);
        VERIFY_FAILS(Cancelled, parallelFor(100, 1 << 20, [](auto, auto) { throw Cancelled(); }), "cancelled");
    }

    void misfitsAreRefused() {
        const Tensor input(Precision::FP32, {1, 3, 4, 4});
        VERIFY_FAILS(CompileError, convolve(input, Tensor(Precision::FP32, {10}), {}, {{.kernel = {3, 3}}}),
                     "10 weights");
        VERIFY_FAILS(CompileError, maxPool(input, {.kernel = {5, 5}}), "does not fit");
        VERIFY_FAILS(CompileError, maxPool(input, {.kernel = {2, 2}, .strides = {0, 1}}), "strides cannot be 0");
        VERIFY_FAILS(CompileError, strided(input, {7, 7}, {8, 1}), "outside");
        VERIFY_FAILS(CompileError, transpose(input, {0, 1, 1, 2}), "once");
    }
};

QTEST_APPLESS_MAIN(MathTest)
#include "math_test.moc"
