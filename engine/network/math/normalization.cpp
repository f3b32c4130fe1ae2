#include "network/math/normalization.h"

#include "core/error.h"
#include "network/math/elementwise.h"
#include "network/math/pooling.h"
#include "network/math/reduction.h"

#include <cmath>

namespace stagescope::math {
namespace {

Tensor squared(const Tensor& values) {
    return binary(Binary::Multiply, values, values);
}

Tensor belowMaximum(const Tensor& input, std::int64_t axis) {
    const Tensor values = input.converted(Precision::FP32);
    return binary(Binary::Subtract, values, reduce(Reduction::Maximum, values, {axis}));
}

Tensor dividedByRoot(const Tensor& values, const Tensor& squares, float epsilon, Epsilon mode) {
    Tensor divisors = squares.clone();
    for (float& value : divisors.values<float>())
        value = mode == Epsilon::OutsideRoot
                    ? std::sqrt(value) + epsilon
                    : std::sqrt(mode == Epsilon::Floor ? std::max(value, epsilon) : value + epsilon);
    return binary(Binary::Divide, values, divisors);
}

} // namespace

Tensor softmax(const Tensor& input, std::int64_t axis) {
    const Tensor powers = unary(Unary::Exp, belowMaximum(input, axis));
    return binary(Binary::Divide, powers, reduce(Reduction::Sum, powers, {axis}));
}

Tensor logSoftmax(const Tensor& input, std::int64_t axis) {
    const Tensor shifted = belowMaximum(input, axis);
    // The 1 of the largest value stays out of the sum, where it would round away the others.
    const Tensor powers = unary(Unary::Exp, shifted), ones = unary(Unary::Floor, powers);
    Tensor logarithms = binary(Binary::Add, reduce(Reduction::Sum, binary(Binary::Subtract, powers, ones), {axis}),
                               power(reduce(Reduction::Sum, ones, {axis}), 1, -1));
    for (float& value : logarithms.values<float>())
        value = std::log1p(value);
    return binary(Binary::Subtract, shifted, logarithms);
}

Tensor lrn(const Tensor& input, const Lrn& options) {
    require(options.size > 0, "{0} cannot be {1}", "size", options.size);
    const Window window{
        .kernel = {options.size, 1}, .padsBegin = {(options.size - 1) / 2, 0}, .padsEnd = {options.size / 2, 0}};
    Tensor sums = squared(input.converted(Precision::FP32));
    float scale = options.alpha;
    for (const std::int64_t axis : options.axes) {
        const AroundAxis around(input.shape(), axis);
        sums = sumPool(sums.reshaped({1, around.outer, around.size, around.inner}), window);
        scale /= static_cast<float>(options.size);
    }
    return binary(Binary::Divide, input, power(sums.reshaped(input.shape()), scale, options.bias, options.beta));
}

Tensor mvn(const Tensor& input, const Axes& axes, bool normalizeVariance, float epsilon, Epsilon mode) {
    const Tensor values = input.converted(Precision::FP32);
    Tensor centred = binary(Binary::Subtract, values, reduce(Reduction::Mean, values, axes));
    if (!normalizeVariance)
        return centred;
    return dividedByRoot(centred, reduce(Reduction::Mean, squared(centred), axes), epsilon, mode);
}

Tensor normalizeL2(const Tensor& input, const Axes& axes, float epsilon, Epsilon mode) {
    const Tensor values = input.converted(Precision::FP32);
    return dividedByRoot(values, reduce(Reduction::Sum, squared(values), axes), epsilon, mode);
}

} // namespace stagescope::math
