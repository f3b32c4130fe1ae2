#include "network/math/pooling.h"

#include "network/math/axes.h"
#include "network/math/elementwise.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"
#include "network/math/sweep.h"

#include <algorithm>
#include <limits>

namespace stagescope::math {
namespace {

using Patches = std::vector<Sweep::Patch>;

STAGESCOPE_WIDE_VECTORS void takeMaxima(const Sweep& sweep, const Patches& patches, const float* input, float* result) {
    std::fill_n(result, sweep.positionCount(), std::numeric_limits<float>::lowest());
    for (const Sweep::Patch& patch : patches)
        sweep.forEach(patch, [=](auto position, auto value) {
            const float best = result[position];
            const float candidate = input[value];
            result[position] = candidate > best ? candidate : best;
        });
}

STAGESCOPE_WIDE_VECTORS void takeSums(const Sweep& sweep, const Patches& patches, const float* input, float* result) {
    std::fill_n(result, sweep.positionCount(), 0.0F);
    for (const Sweep::Patch& patch : patches)
        sweep.forEach(patch, [=](auto position, auto value) { result[position] += input[value]; });
}

Tensor pool(const Tensor& input, const Window& window, decltype(takeSums)* poolChannel) {
    const Shape& shape = input.shape();
    const Shape outputSize = windowPositions(shape, window);
    const Sweep sweep(subShape(shape, 2), outputSize, window);
    const Patches patches = sweep.patches();
    const Floats values(input);
    Tensor result = newFloats(chained({subShape(shape, 0, 2), outputSize}));
    float* pooled = floatsOf(result);
    parallelFor(shape[0] * shape[1], sweep.positionCount() * sweep.taps(), [&](auto begin, auto end) {
        for (std::int64_t channel = begin; channel < end; ++channel)
            poolChannel(sweep, patches, &values[channel * sweep.valueCount()],
                        pooled + channel * sweep.positionCount());
    });
    return result;
}

} // namespace

Tensor maxPool(const Tensor& input, const Window& window) {
    return pool(input, window, takeMaxima);
}

Tensor maxPoolIndices(const Tensor& input, const Window& window) {
    const Tensor maxima = maxPool(input, window);
    const Floats best(maxima);
    const Floats values(input);
    const Sweep sweep(subShape(input.shape(), 2), subShape(maxima.shape(), 2), window);
    Patches lastFirst = sweep.patches();
    std::ranges::reverse(lastFirst);
    Tensor result(Precision::I64, maxima.shape());
    const auto indices = result.values<std::int64_t>();
    for (std::int64_t channel = 0; channel < input.shape()[0] * input.shape()[1]; ++channel)
        for (const Sweep::Patch& patch : lastFirst)
            sweep.forEach(patch, [&](auto position, auto value) {
                position += channel * sweep.positionCount();
                value += channel * sweep.valueCount();
                if (values[value] == best[position])
                    indices[position] = value;
            });
    return result;
}

Tensor sumPool(const Tensor& input, const Window& window) {
    return pool(input, window, takeSums);
}

Tensor averagePool(const Tensor& input, const Window& window, bool excludePad) {
    const Tensor sums = sumPool(input, window);
    // The divisors are the same sums, over a channel of ones.
    Shape counted = subShape(input.shape(), 2);
    Window counting = window.completed(counted.size());
    counting.outputSize = subShape(sums.shape(), 2);
    for (std::size_t axis = 0; axis < counted.size() && !excludePad; ++axis) {
        counted[axis] += counting.padsBegin[axis] + counting.padsEnd[axis];
        counting.padsBegin[axis] = 0;
    }
    Tensor ones = newFloats(chained({{1, 1}, counted}));
    std::ranges::fill(ones.values<float>(), 1.0F);
    return binary(Binary::Divide, sums, clamp(sumPool(ones, counting), 1, std::numeric_limits<float>::max()));
}

} // namespace stagescope::math
