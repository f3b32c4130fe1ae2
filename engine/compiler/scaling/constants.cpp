#include "compiler/scaling/constants.h"

#include "core/half.h"
#include "stages/post_ops.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stagescope::scaling {
namespace {

/// Some values will do: the question is only whether the names have led to the right constant.
bool roundsTo(const Tensor& exact, const Tensor& stored) {
    constexpr std::size_t kProbes = 64;
    if (exact.precision() != Precision::FP32 || stored.precision() != Precision::FP16 || exact.size() != stored.size())
        return false;
    for (std::size_t index = 0; index < exact.size(); index += exact.size() / kProbes + 1)
        if (toFloat(toConstantHalf(exact.values<float>()[index])) != toFloat(stored.values<Half>()[index]))
            return false;
    return true;
}

} // namespace

void ExactConstants::list(const Network& network) {
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.type == "Const")
            constants_.emplace(network.tensorName({id, 0}), &network.port({id, 0}).data());
        if (!layer.blobs.empty())
            blobs_.emplace(layer.name, &layer.blobs);
        if (layer.body)
            list(layer.body->network);
    }
}

const Tensor* ExactConstants::wider(StageRef stage, int port) const {
    const DataRef constant = stage.input(port);
    const Tensor* found = nullptr;
    if (const auto named = constants_.find(constant->name); named != constants_.end()) {
        found = named->second;
    } else if (const auto blobs = blobs_.find(stage->name); blobs != blobs_.end()) {
        for (const auto& [key, values] : *blobs->second)
            if (constant->name.starts_with(stage->name + "@" + key))
                found = &values;
    }
    return found != nullptr && roundsTo(*found, constant->content.values()) ? found : nullptr;
}

Tensor ExactConstants::of(StageRef stage, int port) const {
    const Tensor* exact = wider(stage, port);
    return exact != nullptr ? *exact : stage.input(port)->content.values().converted(Precision::FP32);
}

Tensor toHalfTimes(const Tensor& values, float factor) {
    Tensor product = values.converted(Precision::FP32).clone();
    for (float& value : product.values<float>())
        if (std::isfinite(value))
            value = std::clamp(value * factor, -kHalfMax, kHalfMax);
    return product.converted(Precision::FP16);
}

float largestOf(const Tensor& values) {
    const Tensor floats = values.converted(Precision::FP32);
    // The bits of magnitudes are in the same order, and a maximum of whole numbers is vectorised.
    constexpr auto kInfinity = std::bit_cast<std::int32_t>(std::numeric_limits<float>::infinity());
    std::int32_t largest = 0;
    for (const float value : floats.values<float>()) {
        const auto size = std::bit_cast<std::int32_t>(std::fabs(value));
        largest = std::max(largest, size < kInfinity ? size : 0);
    }
    return std::bit_cast<float>(largest);
}

float rootMeanSquareOf(const Tensor& values) {
    const Tensor floats = values.converted(Precision::FP32);
    double squares = 0;
    for (const float value : floats.values<float>())
        squares += std::isfinite(value) ? static_cast<double>(value) * value : 0;
    return squares > 0 ? static_cast<float>(std::sqrt(squares / static_cast<double>(values.size()))) : 0;
}

void addShift(Rewriter& edit, const std::string& name, DataRef from, DataRef to, int shift) {
    for (int part = 1; std::abs(shift) > kLargestShift; ++part) {
        const int step = std::clamp(shift, -kLargestShift, kLargestShift);
        const std::string suffix = "@part=" + std::to_string(part);
        const DataRef between = edit.duplicate(to, suffix);
        stages::addPower(edit, name + suffix, from, between, {.scale = std::ldexp(1.0F, step)});
        from = between;
        shift -= step;
    }
    stages::addPower(edit, name, from, to, {.scale = std::ldexp(1.0F, shift)});
}

} // namespace stagescope::scaling
