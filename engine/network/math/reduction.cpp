#include "network/math/reduction.h"

#include "core/error.h"
#include "network/math/floats.h"
#include "network/math/indexing.h"
#include "network/math/parallel.h"
#include "network/math/walk.h"
#include "network/math/widest.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace stagescope::math {
namespace {

Precision resultPrecision(const Tensor& input) {
    return isFloating(input.precision()) ? Precision::FP32 : input.precision();
}

/// Keeps several totals, so that no step waits for the one before.
template <typename Value, typename Step, typename Merge>
double foldRun(const Value* values, std::int64_t length, double start, Step step, Merge merge) {
    constexpr std::int64_t kTotals = 16;
    std::int64_t done = 0;
    double total = start;
    if (length >= 2 * kTotals) {
        std::array<double, kTotals> totals;
        totals.fill(start);
        for (; done + kTotals <= length; done += kTotals)
            for (std::int64_t index = 0; index < kTotals; ++index)
                totals[index] = step(totals[index], values[done + index]);
        total = std::accumulate(totals.begin(), totals.end(), start, merge);
    }
    return std::accumulate(values + done, values + length, total, step);
}

/// Folds the values of `input` into an FP64 tensor of shape `kept`. `merge` makes one total of two.
template <typename Step, typename Merge>
Tensor fold(const Tensor& input, const Shape& kept, double start, Step step, Merge merge) {
    Tensor result = Tensor::uninitialized(Precision::FP64, kept);
    const std::span<double> totals = result.values<double>();
    std::ranges::fill(totals, start);
    const Walk walk(input.shape(), broadcastStrides(kept, input.shape()));
    const auto foldPart = [&](const auto* values, std::int64_t begin, std::int64_t end) {
        walk.runs(begin, end, [&](std::int64_t position, const Walk::Offsets& offsets, std::int64_t length) {
            double* total = &totals[offsets[0]];
            if (walk.steps()[0] == 0)
                *total = merge(*total, foldRun(values + position, length, start, step, merge));
            else
                std::transform(total, total + length, values + position, total, step);
        });
    };
    if (!isFloating(input.precision())) {
        foldPart(input.converted(Precision::FP64).values<double>().data(), 0, std::ssize(input));
        return result;
    }
    // Slices along the leading axes that are kept have totals of their own.
    const auto firstFolded = std::ranges::mismatch(kept, input.shape()).in1 - kept.begin();
    const std::int64_t slice = elementCount(subShape(input.shape(), firstFolded));
    const Floats values(input);
    parallelFor(slice > 0 ? values.size() / slice : 0, 2 * slice, [&](std::int64_t begin, std::int64_t end) {
        withWidestVectors([&] { foldPart(values.data(), begin * slice, end * slice); });
    });
    return result;
}

template <typename Step>
Tensor fold(const Tensor& input, const Shape& kept, double start, Step step) {
    return fold(input, kept, start, step, step);
}

Tensor totals(Reduction reduction, const Tensor& input, const Shape& kept) {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    switch (reduction) {
    case Reduction::Product:
        return fold(input, kept, 1, std::multiplies<double>());
    case Reduction::Maximum:
        return fold(input, kept, -kInfinity, [](double best, double x) { return std::max(best, x); });
    case Reduction::Minimum:
        return fold(input, kept, kInfinity, [](double best, double x) { return std::min(best, x); });
    case Reduction::L1:
        return fold(input, kept, 0, [](double sum, double x) { return sum + std::abs(x); });
    case Reduction::L2:
        return fold(
            input, kept, 0, [](double sum, double x) { return sum + x * x; }, std::plus<double>());
    case Reduction::And:
        return fold(input, kept, 1, [](double all, double x) { return x == 0 ? 0 : all; });
    case Reduction::Or:
        return fold(input, kept, 0, [](double any, double x) { return x == 0 ? any : 1; });
    default:
        return fold(input, kept, 0, std::plus<double>());
    }
}

} // namespace

Shape reducedShape(const Shape& input, const Axes& axes, bool keepAxes) {
    const std::vector<bool> reduced = axisFlags(axes, input.size());
    Shape shape;
    for (std::size_t axis = 0; axis < input.size(); ++axis)
        if (keepAxes || !reduced[axis])
            shape.push_back(reduced[axis] ? 1 : input[axis]);
    return shape;
}

Tensor reduce(Reduction reduction, const Tensor& input, const Axes& axes, bool keepAxes) {
    Tensor result = totals(reduction, input, reducedShape(input.shape(), axes, true));
    for (double& total : result.values<double>()) {
        if (reduction == Reduction::Mean)
            total /= static_cast<double>(input.size() / result.size());
        else if (reduction == Reduction::L2)
            total = std::sqrt(total);
    }
    return result.converted(resultPrecision(input)).reshaped(reducedShape(input.shape(), axes, keepAxes));
}

Tensor cumulativeSum(const Tensor& input, std::int64_t axis, bool exclusive, bool reverse) {
    const AroundAxis around(input.shape(), axis);
    Tensor result = input.converted(Precision::FP64).clone();
    const std::span<double> values = result.values<double>();
    for (std::int64_t line = 0; line < around.outer * around.inner; ++line) {
        double sum = 0;
        for (std::int64_t step = 0; step < around.size; ++step) {
            double& value = values[around.offset(line, reverse ? around.size - 1 - step : step)];
            const double before = std::exchange(sum, sum + value);
            value = exclusive ? before : sum;
        }
    }
    return result.converted(resultPrecision(input));
}

TopKResult topK(const Tensor& input, const TopK& options) {
    const AroundAxis from(input.shape(), options.axis);
    require(options.count >= 0 && options.count <= from.size, "the best {0} of {1} values cannot be taken",
            options.count, from.size);
    Shape shape = input.shape();
    shape[axisIndex(options.axis, shape.size())] = options.count;
    const AroundAxis to(shape, options.axis);
    Tensor indices(Precision::I32, shape);
    const Tensor wide = input.converted(Precision::FP64);
    const std::span<const double> values = wide.values<double>();

    // Smaller keys win. NaN comes last, which keeps the order strict.
    std::vector<std::pair<double, std::int32_t>> ranking(from.size);
    const auto winners = std::span(ranking).first(options.count);
    for (std::int64_t line = 0; line < from.outer * from.inner; ++line) {
        for (std::int32_t index = 0; index < from.size; ++index) {
            const double value = values[from.offset(line, index)];
            ranking[index] = {std::isnan(value) ? HUGE_VAL : options.largest ? -value : value, index};
        }
        std::partial_sort(ranking.begin(), ranking.begin() + options.count, ranking.end());
        if (options.order == TopK::Order::ByIndex)
            std::ranges::sort(winners, {}, &std::pair<double, std::int32_t>::second);
        for (std::int64_t place = 0; place < options.count; ++place)
            indices.values<std::int32_t>()[to.offset(line, place)] = winners[place].second;
    }
    return {gatherElements(input.converted(resultPrecision(input)), indices, options.axis), indices};
}

} // namespace stagescope::math
