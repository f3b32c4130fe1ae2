#include "network/executor.h"

#include "core/text.h"
#include "network/math/elementwise.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope {
namespace {

void listUnknownLayers(const Network& network, std::vector<std::string>& names) {
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.refusal && !layer.blocked)
            names.push_back(layer.name + " (" + layer.type + ": " + layer.refusal->text() + ")");
        else if (!isKnownLayerType(layer) && !layer.blocked)
            names.push_back(layer.name + " (" + layer.type + ")");
        else if (layer.body != nullptr)
            listUnknownLayers(layer.body->network, names);
    }
}

Tensor parameterValues(const Layer& parameter, const Executor::ByLayer& given) {
    const auto found = given.find(parameter.id);
    require(found != given.end(), "input {0} has been given no values", parameter.name);
    const Port& port = parameter.outputs.at(0);
    const Tensor values = found->second.converted(computedAs(port.precision())).reshaped(port.shape());
    const auto mean = parameter.blobs.find("mean");
    return mean == parameter.blobs.end() ? values : math::binary(math::Binary::Subtract, values, mean->second);
}

} // namespace

Executor::Executor(const Network& network, const Progress& progress) : network_(network) {
    std::vector<std::string> unknown;
    listUnknownLayers(network, unknown);
    require(unknown.empty(), "Stagescope does not yet support the types of these layers: {0}", joined(unknown));

    std::map<PortId, Tensor> folded;
    for (const LayerId id : network.executionOrder()) {
        progress.checkpoint();
        const Layer& layer = network.layer(id);
        std::vector<Tensor> inputs;
        for (const PortId source : layer.inputs)
            if (const auto found = folded.find(source); found != folded.end())
                inputs.push_back(found->second);
        if (inputs.size() == layer.inputs.size() && layer.type != "Parameter" && layer.type != "Result") {
            int index = 0;
            for (Tensor& values : evaluate(layer, inputs))
                folded[{id, index++}] = std::move(values);
            continue;
        }
        steps_.push_back(id);
        for (const PortId source : layer.inputs)
            if (const auto found = folded.find(source); found != folded.end())
                constants_.insert(*found);
            else
                ++readerCounts_[source];
    }
}

Executor::ByLayer Executor::run(const ByLayer& parameters, const Observer& observer, const Progress& progress) const {
    struct Live {
        Tensor values;
        int readersLeft;
    };
    std::map<PortId, Live> live;
    const auto take = [&](PortId source) {
        const auto found = live.find(source);
        if (found != live.end())
            return --found->second.readersLeft > 0 ? found->second.values : live.extract(found).mapped().values;
        // A layer whose shapes were only declared may have declared more outputs than it gives.
        require(constants_.contains(source), "layer {0} has no output {1}", network_.layer(source.layer).name,
                source.index);
        return constants_.at(source);
    };

    ByLayer results;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        const Layer& layer = network_.layer(steps_[step]);
        progress.report(static_cast<double>(step) / static_cast<double>(steps_.size()), msg("Running {0}", layer.name));
        std::vector<Tensor> inputs(layer.inputs.size());
        std::ranges::transform(layer.inputs, inputs.begin(), take);
        const std::vector<Tensor> outputs =
            layer.type == "Parameter" ? std::vector{parameterValues(layer, parameters)} : evaluate(layer, inputs);
        if (layer.type == "Result")
            results[layer.id] = inputs[0];
        for (PortId port{layer.id}; port.index < std::ssize(outputs); ++port.index) {
            if (observer)
                observer(port, outputs[port.index]);
            if (const auto readers = readerCounts_.find(port); readers != readerCounts_.end())
                live[port] = {outputs[port.index], readers->second};
        }
    }
    return results;
}

} // namespace stagescope
