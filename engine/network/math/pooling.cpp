#include "network/math/pooling.h"

#include "core/arithmetic.h"
#include "network/math/axes.h"
#include "network/math/elementwise.h"
#include "network/math/floats.h"
#include "network/math/movement.h"
#include "network/math/parallel.h"
#include "network/math/reduction.h"
#include "network/math/sliding.h"
#include "network/math/sweep.h"
#include "network/math/widest.h"

#include <algorithm>
#include <limits>

namespace stagescope::math {
namespace {

using Patches = std::vector<Sweep::Patch>;

/// A larger window may lie mostly in the padding, which a Sweep skips.
constexpr std::int64_t kMostSlidingTaps = 256;

void takeMaxima(const Sweep& sweep, const Patches& patches, const float* input, float* result) {
    std::fill_n(result, sweep.positionCount(), std::numeric_limits<float>::lowest());
    for (const Sweep::Patch& patch : patches)
        sweep.forEach(patch, [=](auto position, auto value) {
            const float best = result[position];
            const float candidate = input[value];
            result[position] = candidate > best ? candidate : best;
        });
}

void takeSums(const Sweep& sweep, const Patches& patches, const float* input, float* result) {
    std::fill_n(result, sweep.positionCount(), 0.0F);
    for (const Sweep::Patch& patch : patches)
        sweep.forEach(patch, [=](auto position, auto value) { result[position] += input[value]; });
}

Tensor pool(const Tensor& input, const Window& window, Sliding::Operation operation) {
    const Shape& shape = input.shape();
    const Shape outputSize = windowPositions(shape, window);
    const Floats values(input);
    const auto isZero = [](std::int64_t value) { return value == 0; };
    if (operation == Sliding::Operation::Sum && window.kernel == subShape(shape, 2) && elementCount(outputSize) == 1 &&
        std::ranges::all_of(window.padsBegin, isZero) && elementCount(window.dilations) == 1)
        return reduce(Reduction::Sum, values.tensor(), axisRange(2, input.rank()));
    Tensor result = newFloats(chained({subShape(shape, 0, 2), outputSize}));
    if (const std::int64_t taps = elementCount(window.kernel);
        input.rank() <= 4 && taps <= kMostSlidingTaps && result.size() > 0) {
        const Planes from = Planes::of(values.tensor()), to = Planes::of(result);
        const auto filter = std::make_shared<const PackedFilter>(PackedFilter::ofPooling(shape[1], taps));
        Sliding(filter, window, from, to, {operation}).run(from, to);
        return result;
    }
    const Sweep sweep(subShape(shape, 2), outputSize, window);
    const Patches patches = sweep.patches();
    const auto poolChannel = operation == Sliding::Operation::Sum ? takeSums : takeMaxima;
    float* pooled = floatsOf(result);
    parallelFor(shape[0] * shape[1], sweep.positionCount() * sweep.taps(), [&](auto begin, auto end) {
        for (std::int64_t channel = begin; channel < end; ++channel)
            poolChannel(sweep, patches, &values[channel * sweep.valueCount()],
                        pooled + channel * sweep.positionCount());
    });
    return result;
}

/// For each position along one axis, how many taps meet the input, or the input and its padding.
std::vector<float> tapsCounted(const Window& window, std::size_t axis, std::int64_t size, std::int64_t positions,
                               bool excludePad) {
    const std::int64_t low = excludePad ? 0 : -window.padsBegin[axis];
    const std::int64_t high = excludePad ? size : size + window.padsEnd[axis];
    std::vector<float> counts;
    for (std::int64_t position = 0; position < positions; ++position) {
        const std::int64_t start = position * window.strides[axis] - window.padsBegin[axis];
        const auto tapsBefore = [&](std::int64_t value) {
            return std::clamp<std::int64_t>(divideUp(value - start, window.dilations[axis]), 0, window.kernel[axis]);
        };
        counts.push_back(static_cast<float>(std::max<std::int64_t>(tapsBefore(high) - tapsBefore(low), 0)));
    }
    return counts;
}

} // namespace

Tensor maxPool(const Tensor& input, const Window& window) {
    return pool(input, window, Sliding::Operation::Maximum);
}

Tensor maxPoolIndices(const Tensor& input, const Window& window) {
    const Tensor maxima = maxPool(input, window);
    const Floats best(maxima);
    const Floats values(input);
    const Sweep sweep(subShape(input.shape(), 2), subShape(maxima.shape(), 2), window);
    Patches lastFirst = sweep.patches();
    std::ranges::reverse(lastFirst);
    Tensor result(Precision::I64, maxima.shape());
    std::int64_t* indices = result.values<std::int64_t>().data();
    parallelFor(input.shape()[0] * input.shape()[1], sweep.positionCount() * sweep.taps(), [&](auto begin, auto end) {
        withWidestVectors([&] {
            for (std::int64_t channel = begin; channel < end; ++channel) {
                const std::int64_t first = channel * sweep.valueCount(),
                                   firstPosition = channel * sweep.positionCount();
                for (const Sweep::Patch& patch : lastFirst)
                    sweep.forEach(patch, [first, from = &values[first], wanted = &best[firstPosition],
                                          to = indices + firstPosition](auto position, auto value) {
                        const std::int64_t isBest = from[value] == wanted[position] ? -1 : 0;
                        to[position] = (to[position] & ~isBest) | ((first + value) & isBest);
                    });
            }
        });
    });
    return result;
}

Tensor sumPool(const Tensor& input, const Window& window) {
    return pool(input, window, Sliding::Operation::Sum);
}

Tensor adaptiveAveragePool(const Tensor& input, const Shape& size) {
    Tensor result = input.converted(Precision::FP32);
    for (std::int64_t axis = 2; axis < input.rank(); ++axis) {
        const std::int64_t from = input.shape()[axis], to = size.at(axis - 2);
        std::vector<Tensor> means;
        for (std::int64_t place = 0; place < to; ++place) {
            const std::int64_t start = place * from / to, end = divideUp((place + 1) * from, to);
            means.push_back(reduce(Reduction::Mean, sliceAxis(result, axis, {start, end - start}), {axis}));
        }
        result = concat(means, axis);
    }
    return result;
}

Tensor averagePool(const Tensor& input, const Window& window, bool excludePad) {
    const Tensor sums = sumPool(input, window);
    const Window whole = window.completed(input.rank() - 2);
    Tensor divisors = Tensor::fromFloats({}, {1});
    for (std::size_t axis = 0; axis < whole.kernel.size(); ++axis) {
        Shape shape(whole.kernel.size() - axis, 1);
        shape[0] = sums.shape()[axis + 2];
        const std::vector<float> counts = tapsCounted(whole, axis, input.shape()[axis + 2], shape[0], excludePad);
        divisors = binary(Binary::Multiply, divisors, Tensor::fromFloats(shape, counts));
    }
    return binary(Binary::Divide, sums, clamp(divisors, 1, std::numeric_limits<float>::max()));
}

} // namespace stagescope::math
