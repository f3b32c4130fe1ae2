// Stand-ins for missing weights are NaN, so each test here is written to let NaN pass.

#include "compiler/optimize/less_work/filter.h"
#include "compiler/scaling/weights.h"
#include "core/half.h"
#include "network/math/gemm.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::optimize {
namespace {

/// That of Intel's largest factor for a convolution's weights.
constexpr float kIntelsLeastScale = 1.0F / 256;
/// It leaves room for the slope of a leaky ReLU, which the engine takes into its scales.
constexpr float kLeastScale = 1.0F / 1024;
/// Sums may shrink by this, before what the engine truncates from them counts.
constexpr float kLeastShare = 0.5F;
/// By how much what it truncates may grow where two filters become one.
constexpr double kMostDriftGrowth = 1.25;

/// Whether FP16 holds some values about as well as rounding allows, and passably even if the engine should take
/// subnormal numbers for zero, which nobody has measured.
class Survival {
public:
    /// `size` is what the value counts for among the others.
    void note(float value, float size) {
        const double energy = static_cast<double>(size) * size, magnitude = std::fabs(value);
        all_ += energy;
        overflows_ = overflows_ || magnitude > kHalfMax;
        if (magnitude < kHalfMinNormal) {
            subnormal_ += energy;
            lost_ += energy * std::pow(kSubnormalError / std::max(magnitude, kSubnormalError), 2);
        }
    }
    bool holds() const {
        return !overflows_ && !(lost_ > kMostLost * kMostLost * all_) &&
               !(subnormal_ > scaling::kCountedLoss * scaling::kCountedLoss * all_);
    }

private:
    static constexpr double kSubnormalError = 0x1p-25, kMostLost = 0.0002;

    double all_ = 0, subnormal_ = 0, lost_ = 0;
    bool overflows_ = false;
};

std::optional<Filter> ifBiasesFit(Filter filter) {
    if (std::ranges::any_of(filter.biases, [](float bias) { return std::fabs(bias) > kHalfMax; }))
        return std::nullopt;
    return filter;
}

/// Each channel is judged by itself, since a later layer may enlarge it.
bool multiplyRow(Filter& filter, int output, float factor) {
    // Tiny weights that stay about as they are, such as those of a channel that died in training, are no obstacle.
    const float least = 2 * kHalfMinNormal;
    Survival survival;
    for (float& weight : filter.row(output)) {
        survival.note(weight * factor, std::fabs(weight) < least && std::fabs(factor) >= kLeastShare ? 0 : weight);
        weight *= factor;
    }
    filter.biases[output] *= factor;
    return factor == 0 || survival.holds();
}

/// The engine takes as much from each product, whatever its size. This is what a channel loses, in that unit.
double driftOf(const Filter& filter, int output) {
    const std::span<const float> weights = filter.row(output);
    return static_cast<double>(std::ssize(weights) - std::ranges::count(weights, 0.0F)) * filter.scales[output];
}

double driftOf(const Filter& filter) {
    double drift = 0;
    for (int output = 0; output < filter.outputs; ++output)
        drift += driftOf(filter, output);
    return drift;
}

/// Of those that are not zero.
double typicalWeightOf(const Filter& filter) {
    double squares = 0;
    for (const double weight : filter.weights)
        squares += weight * weight;
    return std::sqrt(squares /
                     static_cast<double>(std::ssize(filter.weights) - std::ranges::count(filter.weights, 0.0F)));
}

/// Without weights the scales are not the true ones, and say nothing.
bool driftsMore(const Filter& filter, double before) {
    return !std::isnan(typicalWeightOf(filter)) && driftOf(filter) > kMostDriftGrowth * before;
}

bool setScale(Filter& filter, int output, float scale) {
    return multiplyRow(filter, output, std::exchange(filter.scales[output], scale) / scale);
}

} // namespace

std::optional<Filter> withOutputsScaled(Filter filter, std::span<const float> factors, std::span<const float> terms) {
    bool allShrink = filter.onEngine;
    for (int output = 0; output < filter.outputs; ++output) {
        const float factor = factors[output], old = filter.scales[output];
        if (filter.onEngine && std::isnormal(factor))
            filter.scales[output] =
                std::clamp(std::ldexp(old, std::ilogb(factor)), std::min(old, kLeastScale), std::max(old, 1.0F));
        const float rest = factor * old / filter.scales[output];
        if (!multiplyRow(filter, output, rest))
            return std::nullopt;
        filter.biases[output] += terms[output] / filter.scales[output];
        allShrink = allShrink && std::fabs(rest) < kLeastShare;
    }
    return allShrink ? std::nullopt : ifBiasesFit(std::move(filter));
}

std::optional<Filter> withInputsScaled(Filter filter, std::span<const float> factors, std::span<const float> terms) {
    // A small factor may be there for a large input, so a weight counts as it did before.
    Survival survival;
    for (int output = 0; output < filter.outputs; ++output) {
        const int first = output / (filter.outputs / filter.groups) * filter.inputs;
        const float scale = filter.scales[output];
        float* weight = filter.row(output).data();
        double shift = 0;
        for (int input = first; input < first + filter.inputs; ++input) {
            const float factor = factors[input], term = terms[input];
            for (int tap = 0; tap < filter.taps; ++tap, ++weight) {
                shift += term != 0 ? *weight * term : 0;
                survival.note(*weight * factor, factor != 0 ? *weight * scale : 0);
                *weight *= factor;
            }
        }
        filter.biases[output] += static_cast<float>(shift);
    }
    return survival.holds() ? ifBiasesFit(std::move(filter)) : std::nullopt;
}

std::optional<Filter> sumOf(Filter first, Filter second, bool shareInput) {
    const double drift = driftOf(first) + driftOf(second);
    Filter sum{first.outputs, first.inputs + (shareInput ? 0 : second.inputs), first.taps, first.groups};
    sum.onEngine = first.onEngine;
    for (int output = 0; output < sum.outputs; ++output) {
        const float least = std::min(first.scales[output], second.scales[output]);
        const float most = std::max(first.scales[output], second.scales[output]);
        // The sums of either grow to twice their size at most.
        const float scale = std::max(least, most / 2);
        if (!setScale(first, output, scale) || !setScale(second, output, scale))
            return std::nullopt;
        const std::span<float> left = first.row(output), right = second.row(output);
        if (shareInput)
            std::ranges::transform(left, right, left.begin(), std::plus());
        sum.weights.insert(sum.weights.end(), left.begin(), left.end());
        if (!shareInput)
            sum.weights.insert(sum.weights.end(), right.begin(), right.end());
        sum.biases.push_back(first.biases[output] + second.biases[output]);
        sum.scales.push_back(scale);
    }
    if (driftsMore(sum, drift) ||
        std::ranges::any_of(sum.weights, [](float weight) { return std::fabs(weight) > kHalfMax; }))
        return std::nullopt;
    return ifBiasesFit(std::move(sum));
}

std::optional<Filter> composed(const Filter& first, const Filter& second) {
    const Filter dense = first.regrouped(1);
    Filter result = second;
    double drift = driftOf(second);
    const double earlierDrift = driftOf(first) / first.outputs;
    for (int output = 0; output < result.outputs; ++output) {
        double squares = 0;
        for (int between = 0; float& weight : result.row(output)) {
            squares += static_cast<double>(weight) * weight;
            weight *= dense.scales[between];
            result.biases[output] += weight * dense.biases[between++];
        }
        drift += earlierDrift * std::sqrt(squares) * result.scales[output];
    }
    const auto length = static_cast<std::int64_t>(dense.rowSize());
    result.weights = math::gemm(Tensor::fromFloats({result.outputs, dense.outputs}, result.weights),
                                Tensor::fromFloats({dense.outputs, length}, dense.weights))
                         .floats();
    result.inputs = dense.inputs;
    result.taps = dense.taps;

    // More and smaller weights get the larger factor that analyzeWeightableLayers would have given them.
    const double shrinkage = typicalWeightOf(second) / typicalWeightOf(result);
    const auto factor = static_cast<float>(shrinkage > 1 ? std::exp2(std::round(std::log2(shrinkage))) : 1);
    for (int output = 0; output < result.outputs; ++output)
        if (const float old = result.scales[output];
            !setScale(result, output, std::max(old / factor, std::min(old, kIntelsLeastScale))))
            return std::nullopt;
    Survival survival;
    for (const float weight : result.weights)
        survival.note(weight, weight);
    return survival.holds() && !driftsMore(result, drift) ? ifBiasesFit(std::move(result)) : std::nullopt;
}

} // namespace stagescope::optimize
