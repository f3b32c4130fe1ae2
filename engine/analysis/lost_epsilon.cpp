#include "analysis/lost_epsilon.h"

#include "core/half.h"
#include "core/text.h"
#include "network/network.h"
#include "stages/post_ops.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// From a guard to its division there may be a root, a reshape, a broadcast and a reciprocal.
constexpr int kMostSteps = 6;

bool isAmong(std::string_view type, std::initializer_list<std::string_view> types) {
    return std::ranges::count(types, type) > 0;
}

/// Whether the stage got a zero where the reference has little more than the epsilon. If the reference has much more,
/// a tensor has vanished that the epsilon was never meant to stand for.
bool metZero(StageRef stage, float epsilon, const Trace& trace) {
    const bool isNorm = isAmong(stage.typeName(), {"MVN", "Normalize", "GRN"});
    const float power = stage.is(stages::Power) ? stage.params<stages::PowerParams>().power : 1;
    if (!isNorm && power >= 0 && !isAmong(stage.typeName(), {"Div", "Pow", "Log"}))
        return false;
    constexpr double kLittleMore = 10, kVanished = 0.1;
    const double most = kLittleMore * (power == -0.5F ? epsilon : std::sqrt(epsilon));
    return std::ranges::any_of(variableInputs(stage), [&](DataRef input) {
        const auto found = trace.readings.find(input.id());
        if (found == trace.readings.end())
            return true;
        const Metrics& metrics = found->second.simulator;
        return isNorm ? !(metrics.error > kVanished)
                      : (metrics.lostToZero > 0 || metrics.min == 0) && metrics.trustedMin <= most;
    });
}

std::optional<float> epsilonOf(const Network& network, const Layer& layer) {
    std::vector<float> numbers;
    for (const char* key : {"eps", "epsilon", "bias", "min", "shift"})
        if (layer.attributes.has(key))
            numbers.push_back(static_cast<float>(parseReal(layer.attributes.text(key)).value_or(0)));
    if (isAmong(layer.type, {"Add", "Maximum"}))
        for (const PortId input : layer.inputs)
            if (const Tensor& values = network.port(input).data(); values && values.size() == 1)
                numbers.push_back(values.floats().front());
    const auto tiny = std::ranges::find_if(numbers, [](float number) { return number > 0 && number < kHalfMinNormal; });
    return tiny == numbers.end() ? std::nullopt : std::optional(*tiny);
}

std::optional<LostEpsilon> epsilonBefore(DataRef data, const Network& network) {
    const std::vector<std::string>& names = data.producer()->origin->layers;
    std::set<LayerId> layers;
    for (const LayerId id : network.layers())
        if (const Layer& layer = network.layer(id);
            std::ranges::count(names, layer.name) > 0 ||
            std::ranges::find_first_of(layer.sourceLayers, names) != layer.sourceLayers.end())
            layers.insert(id);
    for (int step = 0; step <= kMostSteps; ++step) {
        std::set<LayerId> earlier;
        for (const LayerId id : layers) {
            const Layer& layer = network.layer(id);
            if (const auto epsilon = epsilonOf(network, layer))
                return LostEpsilon{data, layer.sourceLayers.empty() ? layer.name : layer.sourceLayers.front(),
                                   *epsilon};
            if (!isAmong(layer.type, {"Convolution", "GroupConvolution", "MatMul", "FullyConnected"}))
                std::ranges::transform(layer.inputs, std::inserter(earlier, earlier.end()), &PortId::layer);
        }
        layers = std::move(earlier);
    }
    return std::nullopt;
}

} // namespace

std::optional<LostEpsilon> findLostEpsilon(const Culprit& culprit, const Network* network, const Trace& trace) {
    if (network == nullptr)
        return std::nullopt;
    for (const DataRef data : ancestorsOf(culprit.victim)) {
        const auto found = trace.readings.find(data.id());
        if (found == trace.readings.end() || found->second.simulator.finite())
            continue;
        const auto lost = epsilonBefore(data, *network);
        return lost && metZero(data.producer(), lost->epsilon, trace) ? lost : std::nullopt;
    }
    return std::nullopt;
}

} // namespace stagescope
