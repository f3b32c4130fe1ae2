#include "analysis/lost_epsilon.h"

#include "core/half.h"
#include "core/text.h"
#include "network/network.h"
#include "stages/post_ops.h"

#include <algorithm>

namespace stagescope {
namespace {

/// From a guard to its division there may be a root, a reshape, a broadcast and a reciprocal.
constexpr int kMostSteps = 6;
constexpr double kVanished = 0.1;

bool isAmong(std::string_view type, std::initializer_list<std::string_view> types) {
    return std::ranges::count(types, type) > 0;
}

bool metZero(StageRef stage, const Trace& trace) {
    if (isAmong(stage.typeName(), {"MVN", "Normalize", "GRN"}))
        return true;
    const bool divides = isAmong(stage.typeName(), {"Div", "Pow", "Log"}) ||
                         (stage.is(stages::Power) && stage.params<stages::PowerParams>().power < 0);
    return divides && std::ranges::any_of(stage.inputs(), [&](DataRef input) {
               const auto found = trace.readings.find(input.id());
               // The guard may be this stage's own shift, and then the trusted input is zero too.
               return found == trace.readings.end()
                          ? !input.is(DataUsage::Const)
                          : found->second.simulator.lostToZero > 0 || found->second.simulator.min == 0;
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
        const auto lost = metZero(data.producer(), trace) ? epsilonBefore(data, *network) : std::nullopt;
        // If a whole tensor before the guard has vanished, the epsilon was never meant to matter.
        const auto start = trace.readings.find(culprit.data.id());
        const bool vanished = lost && culprit.symptom == Symptom::Underflow && start != trace.readings.end() &&
                              start->second.simulator.finite() && start->second.simulator.error > kVanished &&
                              std::ranges::count(culprit.data.producer()->origin->layers, lost->layer) == 0;
        return vanished ? std::nullopt : lost;
    }
    return std::nullopt;
}

} // namespace stagescope
