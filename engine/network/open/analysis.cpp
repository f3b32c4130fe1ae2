#include "network/open/analysis.h"

#include "network/limits.h"
#include "network/open/rules.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope::open {
namespace {

/// An importer asks again for each layer, so this bounds its time.
constexpr std::size_t kMostLayers = 8192;

Tensor fixedValues(const Facts& facts) {
    if (!facts.values || !areFixed(*facts.values))
        return {};
    return Tensor::fromIntegers(boundsOf(facts.shape), boundsOf(*facts.values), facts.precision);
}

} // namespace

const Sizes& OpenCall::sizes(int input) const {
    shape(input);
    return inputs[input].shape;
}

const Sizes& OpenCall::values(int input) const {
    shape(input);
    const std::optional<Sizes>& known = inputs[input].values;
    if (!known)
        throw Unbounded(msg("its shape depends on the values of input {0}, which have no upper bound", input));
    return *known;
}

bool isInvolved(const Network& network, const Layer& layer) {
    return (!layer.isLegacy() &&
            (layer.type == "NonZero" || layer.type == "NonMaxSuppression" || layer.type == "Loop")) ||
           std::ranges::any_of(layer.inputs, [&](PortId input) { return followsOpenSizes(network.port(input)); });
}

bool hasOpenSizes(const Network& network) {
    return std::ranges::any_of(network.layers(), [&](LayerId id) { return isInvolved(network, network.layer(id)); });
}

std::optional<std::vector<Facts>> ordinaryOutputs(const OpenCall& call) {
    if (!std::ranges::all_of(call.inputs, areFixed, &Facts::shape))
        return std::nullopt;
    try {
        std::vector<Facts> outputs;
        for (const Port& port : definitionOf(call).infer(call).ports)
            outputs.push_back({sizesOf(port.shape()), port.precision()});
        return outputs;
    } catch (const layers::DataDependentShape&) {
        return std::nullopt;
    }
}

Facts Analysis::factsOf(PortId port) const {
    const Port& own = network_.port(port);
    if (followsOpenSizes(own))
        return settled_.at(port.layer).at(port.index);
    Facts facts{sizesOf(own.shape()), own.precision()};
    if (mayHoldSizes(facts))
        if (const Tensor values = constantValue(network_, port))
            facts.values = sizesOf(values.integers());
    return facts;
}

void Analysis::settleInputsOf(const Layer& layer) {
    const auto isPending = [&](PortId input) {
        return followsOpenSizes(network_.port(input)) && !settled_.contains(input.layer);
    };
    for (std::vector path{&layer}; !path.empty();) {
        require<Unbounded>(path.size() + settled_.size() <= kMostLayers,
                           "more than {0} layers follow sizes that depend on the data", kMostLayers);
        const Layer& last = *path.back();
        if (const auto pending = std::ranges::find_if(last.inputs, isPending); pending != last.inputs.end()) {
            path.push_back(&network_.layer(pending->layer));
            continue;
        }
        path.pop_back();
        if (!path.empty())
            settled_[last.id] = outputsOf(last);
    }
}

OpenCall Analysis::callOf(const Layer& layer) {
    settleInputsOf(layer);
    std::vector<Facts> inputs;
    std::vector<Port> ports;
    for (const PortId input : layer.inputs) {
        const Facts& facts = inputs.emplace_back(factsOf(input));
        ports.emplace_back(facts.precision, boundsOf(facts.shape));
    }
    const auto values = [this, &layer](int input) {
        const PortId source = layer.inputs[input];
        return followsOpenSizes(network_.port(source)) ? fixedValues(factsOf(source)) : constantValue(network_, source);
    };
    return {{layer, std::move(ports), values}, std::move(inputs)};
}

std::vector<Facts> Analysis::outputsOf(const Layer& layer) {
    if (layer.type == "Loop" && !layer.isLegacy())
        return loopOutputs(network_, layer);
    const OpenCall call = callOf(layer);
    std::optional<std::vector<Facts>> ordinary = ordinaryOutputs(call);
    std::vector<Facts> outputs = ordinary ? std::move(*ordinary) : openOutputs(call);
    for (Facts& output : outputs) {
        require(output.shape.size() <= kMaxRank, "its output has {0} axes, past the limit of {1}", output.shape.size(),
                kMaxRank);
        elementCount(boundsOf(output.shape));
        if (output.precision == Precision::Unspecified)
            output.precision = call.precision();
    }
    followValues(call, outputs);
    return outputs;
}

std::vector<Port> Analysis::portsOf(const Layer& layer) {
    std::vector<Port> ports;
    const std::vector<Facts> outputs = outputsOf(layer);
    for (const Facts& facts : outputs) {
        Port& port = ports.emplace_back(facts.precision, boundsOf(facts.shape));
        Shape axes = math::axisRange(0, std::ssize(facts.shape));
        std::erase_if(axes, [&](std::int64_t axis) { return facts.shape[axis].isFixed(); });
        if (!axes.empty() || facts.values)
            port.parameters.set(kOpenAxes, axes);
        if (const Tensor values = fixedValues(facts); values && outputs.size() == 1)
            port.setData(values);
    }
    return ports;
}

} // namespace stagescope::open
