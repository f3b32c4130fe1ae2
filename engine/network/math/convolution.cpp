#include "network/math/convolution.h"

#include "core/arithmetic.h"
#include "core/require_counted.h"
#include "network/math/axes.h"
#include "network/math/floats.h"
#include "network/math/matrix.h"
#include "network/math/parallel.h"
#include "network/math/sliding.h"
#include "network/math/sweep.h"

#include <algorithm>

namespace stagescope::math {
namespace {

/// An unfolded band of the input should stay in the second-level cache, yet be wide enough to repay the weights' trip.
constexpr std::int64_t kBandValues = 1 << 16;
constexpr std::int64_t kNarrowestBand = 192;

/// The checked operands of a convolution or a deconvolution, and room for its result.
struct Problem {
    Problem(const Tensor& inputTensor, const Tensor& weightTensor, const Tensor& biasTensor, const Convolution& options,
            const Shape& outputSize)
        : input(inputTensor), weights(weightTensor), biases(biasTensor), groups(options.groups),
          halfSums(options.halfSums) {
        const std::int64_t channels = inputTensor.shape()[1];
        requireCounted(groups > 0 && channels > 0 && channels % groups == 0, "{0} channel cannot be put in {1} groups",
                       "{0} channels cannot be put in {1} groups", channels, groups);
        const std::int64_t perOutput = channels * elementCount(options.window.kernel);
        requireCounted(perOutput > 0 && weights.size() > 0 && weights.size() % perOutput == 0,
                       "{1} weights do not fit {2} input channels in {0} group",
                       "{1} weights do not fit {2} input channels in {0} groups", groups, weights.size(), channels);
        images = inputTensor.shape()[0];
        inputs = channels / groups;
        outputs = weights.size() / perOutput;
        if (biases)
            expectCount(biasTensor, groups * outputs, "biases");
        result = newFloats(chained({{images, groups * outputs}, outputSize}));
        sums = floatsOf(result);
    }

    /// `channel` may count on through the images.
    float bias(std::int64_t channel) const { return biases ? biases[channel % (groups * outputs)] : 0; }

    Floats input, weights, biases;
    std::int64_t groups;
    bool halfSums;
    std::int64_t images = 0;
    /// Channels in a group.
    std::int64_t inputs = 0, outputs = 0;
    Tensor result;
    float* sums = nullptr;
};

/// Writes a row for each channel and tap, holding what that tap meets at each of `width` positions.
void unfold(const Sweep& sweep, const std::vector<Sweep::Patch>& patches, const float* input, std::int64_t channels,
            std::int64_t width, float* rows) {
    for (std::int64_t channel = 0; channel < channels; ++channel) {
        std::fill_n(rows, sweep.taps() * width, 0.0F);
        sweep.collect(patches, input, rows, width);
        input += sweep.valueCount();
        rows += sweep.taps() * width;
    }
}

/// For three axes, and for sums in FP16.
/// A matrix product for each band of rows and, if those are too few to share out, each block of output channels.
void convolveByProducts(const Problem& problem, const Sweep& sweep) {
    const std::int64_t depth = problem.inputs * sweep.taps();
    const std::int64_t wantedRows = divideUp(std::max(kBandValues / depth, kNarrowestBand), sweep.columns());
    const std::int64_t bandRows = divideUp(sweep.rows(), std::max<std::int64_t>(sweep.rows() / wantedRows, 1));
    const std::int64_t bands = divideUp(sweep.rows(), bandRows);
    const std::int64_t allBands = problem.images * problem.groups * bands;
    const bool sharesWell = allBands % threadCount() == 0 || allBands > 3 * threadCount();
    const std::int64_t blockSize = sharesWell ? problem.outputs : alignUp(divideUp(problem.outputs, threadCount()), 16);
    const std::int64_t blocks = divideUp(problem.outputs, blockSize);

    parallelFor(allBands * blocks, bandRows * sweep.columns() * depth / 16 * blockSize, [&](auto begin, auto end) {
        Tensor unfolded = newFloats({sweep.isIdentity() ? 0 : depth, bandRows, sweep.columns()});
        for (std::int64_t task = begin; task < end; ++task) {
            const std::int64_t group = task / blocks / bands;
            const std::int64_t firstRow = task / blocks % bands * bandRows;
            const std::int64_t endRow = std::min(firstRow + bandRows, sweep.rows());
            const std::int64_t width = (endRow - firstRow) * sweep.columns();
            const float* input = &problem.input[group * problem.inputs * sweep.valueCount()];
            MatrixView band{floatsOf(unfolded), width};
            if (sweep.isIdentity())
                band = {input + firstRow * sweep.columns(), sweep.valueCount()};
            else
                unfold(sweep, sweep.patches(firstRow, endRow), input, problem.inputs, width, floatsOf(unfolded));

            const std::int64_t first = group * problem.outputs + task % blocks * blockSize;
            const std::int64_t count = std::min(blockSize, (group + 1) * problem.outputs - first);
            float* sums = problem.sums + first * sweep.positionCount() + firstRow * sweep.columns();
            for (std::int64_t output = 0; output < count && problem.biases; ++output)
                std::fill_n(sums + output * sweep.positionCount(), width, problem.bias(first + output));
            const MatrixView weights{&problem.weights[first % (problem.groups * problem.outputs) * depth], depth};
            addProduct({count, width, depth, problem.halfSums, !problem.biases}, weights, band, sums,
                       sweep.positionCount());
        }
    });
}

void convolveBySliding(const Problem& problem, const Window& window) {
    std::vector<Ending> endings(problem.biases.size());
    for (std::int64_t channel = 0; channel < std::ssize(endings); ++channel)
        endings[channel].bias = problem.biases[channel];
    const auto filter = std::make_shared<const PackedFilter>(
        PackedFilter::ofGroups(problem.weights.tensor(), problem.groups, problem.inputs, elementCount(window.kernel)));
    const Planes from = Planes::of(problem.input.tensor()), to = Planes::of(problem.result);
    Sliding(filter, window, from, to, {}).run(from, to, endings);
}

} // namespace

Tensor convolve(const Tensor& input, const Tensor& weights, const Tensor& biases, const Convolution& convolution) {
    const Shape outputSize = windowPositions(input.shape(), convolution.window);
    const Problem problem(input, weights, biases, convolution, outputSize);
    if (problem.result.size() == 0)
        return problem.result;
    if (input.rank() <= 4 && !problem.halfSums)
        convolveBySliding(problem, convolution.window);
    else
        convolveByProducts(problem, {subShape(input.shape(), 2), outputSize, convolution.window});
    return problem.result;
}

Tensor deconvolve(const Tensor& input, const Tensor& weights, const Tensor& biases, const Convolution& convolution) {
    const Shape outputSize = windowCoverage(input.shape(), convolution.window);
    const Problem problem(input, weights, biases, convolution, outputSize);
    // The roles are swapped: each input value is a position of the window, whose taps meet values of the output.
    const Sweep sweep(outputSize, subShape(input.shape(), 2), convolution.window);
    const std::vector<Sweep::Patch> patches = sweep.patches();
    const std::int64_t positions = sweep.positionCount();
    const std::int64_t channels = problem.images * problem.groups * problem.outputs;
    parallelFor(channels, positions * sweep.taps() * problem.inputs, [&](auto begin, auto end) {
        for (std::int64_t channel = begin; channel < end; ++channel) {
            const std::int64_t group = channel / problem.outputs;
            const std::int64_t kernel =
                group % problem.groups * problem.inputs * problem.outputs + channel % problem.outputs;
            Tensor spread(Precision::FP32, {sweep.taps(), positions});
            addProduct({sweep.taps(), positions, problem.inputs, problem.halfSums},
                       {&problem.weights[kernel * sweep.taps()], problem.outputs * sweep.taps(), true},
                       {&problem.input[group * problem.inputs * positions], positions}, floatsOf(spread), positions);

            float* sums = problem.sums + channel * sweep.valueCount();
            std::fill_n(sums, sweep.valueCount(), problem.bias(channel));
            for (const Sweep::Patch& patch : patches) {
                const float* row = floatsOf(spread) + patch.tap * positions;
                sweep.forEach(patch, [&](auto position, auto value) { sums[value] += row[position]; });
                if (problem.halfSums)
                    roundToHalf(sums, sweep.valueCount());
            }
        }
    });
    return problem.result;
}

} // namespace stagescope::math
