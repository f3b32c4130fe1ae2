#include "exec/reference.h"

#include "core/blocks.h"
#include "core/text.h"
#include "exec/target.h"
#include "network/bands/grouping.h"
#include "network/executor.h"
#include "network/operations.h"

#include <algorithm>
#include <chrono>

namespace stagescope {
namespace {

std::string wantedInputs(const Network& network) {
    std::vector<std::string> inputs;
    for (const LayerId id : network.layersOfType("Parameter")) {
        const Port& port = network.port({id});
        inputs.push_back(network.layer(id).name + " (" + toString(port.shape()) + ", " +
                         std::string(toString(port.precision())) + ")");
    }
    return joined(inputs);
}

Executor::ByLayer checkedInputs(const Network& network, const NamedTensors& inputs) {
    Executor::ByLayer parameters;
    NamedTensors unused = inputs;
    for (const LayerId id : network.layersOfType("Parameter")) {
        const std::string& name = network.layer(id).name;
        const auto given = unused.extract(name);
        if (!given)
            throw InputError(msg("input {0} is missing; the network wants {1}", name, wantedInputs(network)));
        if (given.mapped().shape() != network.port({id}).shape())
            throw InputError(msg("input {0} has the shape {1}; the network wants {2}", name,
                                 toString(given.mapped().shape()), wantedInputs(network)));
        parameters[id] = given.mapped();
    }
    if (!unused.empty())
        throw InputError(
            msg("there is no input {0}; the network wants {1}", unused.begin()->first, wantedInputs(network)));
    return parameters;
}

/// Weights are left out, but not a constant that is itself an output or a part of a Concat.
void showConstants(const Network& network, const Executor& executor, const Executor::Observer& observer) {
    for (const auto& [port, values] : executor.constants())
        if (std::ranges::any_of(network.readers(port), [&](PortId reader) {
                const std::string& type = network.layer(reader.layer).type;
                return type == "Result" || type == "Concat";
            }))
            observer(port, values.converted(computedAs(values.precision())));
}

bool isSameNetwork(const Network& a, const Network& b) {
    const std::vector<LayerId> layers = a.layers();
    return layers == b.layers() &&
           std::ranges::all_of(layers, [&](LayerId id) { return a.version(id) == b.version(id); });
}

NamedTensors byName(const Network& network, const Executor::ByLayer& results) {
    NamedTensors outputs;
    for (const auto& [id, values] : results) {
        const Layer& output = network.layer(id);
        outputs[output.attributes.text("name", network.tensorName(output.inputs[0]))] = values;
    }
    return outputs;
}

class Reference : public Target {
public:
    explicit Reference(bool isRepeated) : isRepeated_(isRepeated) {}

    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        require<InputError>(program.network != nullptr,
                            "the reference needs the source network, which a blob does not hold");
        const Network& network = *program.network;
        const Executor::ByLayer parameters = checkedInputs(network, request.inputs);
        const bool isLoaded = executor_ && isSameNetwork(network, *network_);
        if (!isLoaded) {
            executor_.reset();
            network_ = network;
            executor_.emplace(*network_, progress);
        }
        Executor& executor = *executor_;
        if (isRepeated_ || isLoaded || request.repeat > 1)
            executor.keepAllWeights();
        Executor::Observer observer;
        if (request.onTensor) {
            observer = [&](PortId port, const Tensor& values) { request.onTensor(network.tensorName(port), values); };
            showConstants(network, executor, observer);
        }

        const BlockReuse reuse;
        RunResult result{.source = "reference"};
        for (int turn = 0; turn < std::max(request.repeat, 1); ++turn) {
            const auto start = std::chrono::steady_clock::now();
            result.outputs = byName(network, executor.run(parameters, observer, progress));
            result.seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            observer = nullptr;
        }
        return result;
    }

private:
    bool isRepeated_;
    /// The last network that was run, and its unpacked weights.
    std::optional<Network> network_;
    std::optional<Executor> executor_;
};

} // namespace

std::unique_ptr<Target> makeReference() {
    return std::make_unique<Reference>(false);
}

std::unique_ptr<Target> makeRepeatedReference() {
    return std::make_unique<Reference>(true);
}

NamedTensors runReferenceInBands(const Network& network, const NamedTensors& inputs, const Banding& banding,
                                 const Progress& progress) {
    const Executor::ByLayer parameters = checkedInputs(network, inputs);
    const Executor executor(network, progress, gainsFromBands(network, banding) ? &banding : nullptr);
    return byName(network, executor.run(parameters, {}, progress));
}

} // namespace stagescope
