#include "network/operations.h"

#include "network/layers/definition.h"
#include "network/layers/loop.h"
#include "network/limits.h"
#include "network/open/analysis.h"
#include "network/size_budget.h"
#include "network/views/call.h"

#include <algorithm>
#include <set>

namespace stagescope {
namespace {

using layers::Call;
using layers::Definition;
using layers::findDefinition;

CompileError about(const Layer& layer, const Error& cause) {
    return CompileError(msg("layer {0} ({1}): {2}", layer.name, layer.type, cause.message()));
}

std::vector<Port> inferredPorts(const Definition& definition, const Call& call) {
    const std::vector<Port>& declared = call.layer.outputs;
    // Shapes that were only declared are held to the limit before a definition computes with them.
    for (int input = 0; input < call.inputCount(); ++input)
        elementCount(call.shape(input));
    if (call.layer.isLegacy() || call.layer.body != nullptr)
        for (const Port& port : declared)
            elementCount(port.shape());
    std::vector<Port> ports = definition.infer(call).ports;
    for (std::size_t index = 0; index < ports.size(); ++index) {
        Port& port = ports[index];
        require(port.shape().size() <= kMaxRank, "its output has {0} axes, past the limit of {1}", port.shape().size(),
                kMaxRank);
        const std::int64_t count = elementCount(port.shape());
        if (port.precision() == Precision::Unspecified)
            port.setPrecision(call.precision());
        // Legacy layers leave their precision, and their axes of size 1, to whoever declares them.
        if (call.layer.isLegacy() && index < declared.size() && declared[index].precision() != Precision::Unspecified) {
            const Shape& shape = declared[index].shape();
            const bool sameValues = shape.size() != port.shape().size() && elementCount(shape) == count;
            port = {declared[index].precision(), sameValues ? shape : port.shape()};
        }
    }
    return ports;
}

bool isUnbounded(const Port& port) {
    return port.parameters.has(open::kUnbounded);
}

/// Evaluates the ports that do not depend on the network's inputs, each at most once.
class ConstantFolder {
public:
    explicit ConstantFolder(const Network& network) : network_(network) {}

    Tensor value(PortId id) {
        if (const Tensor& data = network_.port(id).data())
            return data;
        std::set<LayerId> entered;
        for (std::vector<LayerId> path{id.layer}; !path.empty();) {
            const Layer& layer = network_.layer(path.back());
            entered.insert(layer.id);
            if (const std::optional<LayerId> needed = settle(layer)) {
                require<InputError>(!entered.contains(*needed),
                                    "layer {0} is part of a cycle: it depends on its own output", layer.name);
                path.push_back(*needed);
            } else {
                path.pop_back();
            }
        }
        return known(id);
    }

private:
    Tensor known(PortId id) const {
        const std::vector<Tensor>& outputs = settled_.at(id.layer);
        return id.index < std::ssize(outputs) ? outputs[id.index] : Tensor();
    }

    /// Finds the layer's values, or that it has none, unless that needs another layer to be settled first.
    std::optional<LayerId> settle(const Layer& layer) {
        if (settled_.contains(layer.id))
            return std::nullopt;
        if (layer.type == "ShapeOf") {
            const Port& input = network_.input(layer, 0);
            std::vector<Tensor>& outputs = settled_[layer.id];
            if (!open::isOpen(input) && !isUnbounded(input))
                outputs = {Tensor::fromIntegers({std::ssize(input.shape())}, input.shape(),
                                                network_.port({layer.id}).precision())};
            return std::nullopt;
        }
        std::vector<Tensor> inputs;
        bool foldable = !layer.inputs.empty() && findDefinition(layer) != nullptr;
        for (std::size_t index = 0; foldable && index < layer.inputs.size(); ++index) {
            const PortId source = layer.inputs[index];
            const Tensor& data = network_.port(source).data();
            if (!data && !settled_.contains(source.layer))
                return source.layer;
            inputs.push_back(data ? data : known(source));
            foldable = static_cast<bool>(inputs.back());
        }
        settled_[layer.id] = foldable ? evaluate(layer, inputs) : std::vector<Tensor>();
        return std::nullopt;
    }

    const Network& network_;
    std::map<LayerId, std::vector<Tensor>> settled_;
};

std::optional<std::string> marksOf(const Port& port) {
    return open::followsOpenSizes(port) ? std::optional(port.parameters.text(open::kOpenAxes)) : std::nullopt;
}

void update(Network& network, LayerId id, const std::vector<Port>& ports) {
    const auto alike = [](const Port& left, const Port& right) {
        return left.shape() == right.shape() && left.precision() == right.precision() &&
               marksOf(left) == marksOf(right);
    };
    // An edit would make snapshots stop sharing the layer.
    if (std::ranges::equal(ports, network.layer(id).outputs, alike))
        return;
    std::vector<Port>& outputs = network.edit(id).outputs;
    outputs.resize(std::max(outputs.size(), ports.size()));
    for (std::size_t index = 0; index < ports.size(); ++index) {
        outputs[index].setShape(ports[index].shape());
        outputs[index].setPrecision(ports[index].precision());
        outputs[index].parameters.erase(open::kOpenAxes);
        if (const std::optional<std::string> axes = marksOf(ports[index]))
            outputs[index].parameters.set(open::kOpenAxes, *axes);
    }
}

std::vector<Port> inputsOf(const Network& network, const Layer& layer) {
    std::vector<Port> inputs;
    for (const PortId source : layer.inputs)
        inputs.emplace_back(network.port(source).precision(), network.port(source).shape());
    return inputs;
}

Call callOf(const Network& network, LayerId id, ConstantFolder& constants) {
    const Layer& layer = network.layer(id);
    return {layer, inputsOf(network, layer), [&](int input) { return constants.value(layer.inputs[input]); }};
}

/// Gives the loop a body whose layers have all been checked, and fit its inputs.
void inferBody(Network& network, const Call& call) {
    std::shared_ptr<const LoopBody> body = layers::fittedBody(call);
    if (body == call.layer.body) {
        auto checked = std::make_shared<LoopBody>(*body);
        inferShapes(checked->network);
        const auto isShared = [&](LayerId id) { return checked->network.version(id) == body->network.version(id); };
        if (std::ranges::all_of(body->network.layers(), isShared))
            return;
        body = std::move(checked);
    }
    network.edit(call.layer.id).body = std::move(body);
}

/// Its shapes stay as the file declares them, and nothing may be concluded from them.
void leaveUnbounded(Network& network, LayerId id, std::optional<Message> cause) {
    Layer& layer = network.edit(id);
    layer.blocked = !cause;
    layer.refusal = std::move(cause);
    for (Port& port : layer.outputs)
        port.parameters.set(open::kUnbounded, true);
}

/// False if it cannot be bounded.
bool inferOpen(Network& network, LayerId id, open::Analysis& sizes) {
    try {
        update(network, id, sizes.portsOf(network.layer(id)));
        return true;
    } catch (const CompileError& error) {
        if (network.layer(id).outputs.empty())
            throw;
        leaveUnbounded(network, id, network.layer(id).refusal.value_or(error.message()));
        return false;
    }
}

/// False if the layer keeps the shapes that it came with, because nothing here can infer them.
bool infer(Network& network, LayerId id, ConstantFolder& constants, open::Analysis& sizes) {
    if (const Layer& layer = network.layer(id);
        !layer.outputs.empty() &&
        std::ranges::any_of(layer.inputs, [&](PortId input) { return isUnbounded(network.port(input)); })) {
        leaveUnbounded(network, id, std::nullopt);
        return false;
    }
    if (open::isInvolved(network, network.layer(id)))
        return inferOpen(network, id, sizes);
    const Definition* definition = findDefinition(network.layer(id));
    if (definition == nullptr)
        return false;
    try {
        if (network.layer(id).body != nullptr)
            inferBody(network, callOf(network, id, constants));
        const std::vector<Port> ports = inferredPorts(*definition, callOf(network, id, constants));
        for (auto surplus = std::ssize(ports); surplus < std::ssize(network.layer(id).outputs); ++surplus)
            require(network.readers({id, static_cast<int>(surplus)}).empty(), "it has no output {0}", surplus);
        update(network, id, ports);
        return true;
    } catch (const layers::DataDependentShape&) {
        if (!callOf(network, id, constants).isDeclared())
            throw;
        return false;
    }
}

} // namespace

Call layers::callOf(const Network& network, const Layer& layer) {
    Call call(layer, inputsOf(network, layer), [&](int input) { return constantValue(network, layer.inputs[input]); });
    call.outputs = layer.outputs;
    return call;
}

std::vector<Port> layers::inferredOutputs(const Network& network, const Layer& layer) {
    try {
        const Definition* definition = findDefinition(layer);
        require(definition != nullptr, "Stagescope does not yet support this type of layer");
        if (open::isInvolved(network, layer))
            return open::Analysis(network).portsOf(layer);
        return inferredPorts(*definition, callOf(network, layer));
    } catch (const Error& error) {
        throw about(layer, error);
    }
}

bool isKnownLayerType(const Layer& layer) {
    return findDefinition(layer) != nullptr;
}

void inferOutputs(Network& network, LayerId id) {
    ConstantFolder constants(network);
    open::Analysis sizes(network);
    try {
        infer(network, id, constants, sizes);
    } catch (const Error& error) {
        throw about(network.layer(id), error);
    }
}

void inferShapes(Network& network) {
    ConstantFolder constants(network);
    open::Analysis sizes(network);
    // Behind a shape that was only declared, a misfit may be our ignorance. The layer at its root is the one to name.
    std::set<LayerId> uncertain;
    SizeBudget budget;
    for (const LayerId id : network.executionOrder()) {
        const bool behindUncertain = std::ranges::any_of(
            network.layer(id).inputs, [&](PortId source) { return uncertain.contains(source.layer); });
        try {
            if (!infer(network, id, constants, sizes) || behindUncertain)
                uncertain.insert(id);
        } catch (const Error& error) {
            if (!behindUncertain || network.layer(id).outputs.empty())
                throw about(network.layer(id), error);
            network.edit(id).blocked = true;
            network.edit(id).refusal = error.message();
            uncertain.insert(id);
        }
        budget.add(network.layer(id));
    }
}

std::vector<Tensor> evaluate(const Layer& layer, const std::vector<Tensor>& inputs) {
    try {
        const Definition* definition = findDefinition(layer);
        require(definition != nullptr, "Stagescope does not yet support this type of layer");
        std::vector<Port> ports;
        for (const Tensor& input : inputs)
            ports.emplace_back(input.precision(), input.shape());
        Call call(layer, std::move(ports), [&](int input) { return inputs[input]; });
        call.outputs = inferredPorts(*definition, call);
        std::vector<Tensor> results = definition->run(call).tensors;
        results.resize(call.outputs.size());
        for (std::size_t index = 0; index < results.size(); ++index) {
            const bool declared =
                index < layer.outputs.size() && layer.outputs[index].precision() != Precision::Unspecified;
            const Precision precision = (declared ? layer.outputs : call.outputs)[index].precision();
            results[index] = results[index].converted(computedAs(precision)).reshaped(call.outputs[index].shape());
        }
        return results;
    } catch (const Error& error) {
        throw about(layer, error);
    }
}

Precision computedAs(Precision precision) {
    return isFloating(precision) ? Precision::FP32 : precision;
}

Tensor constantValue(const Network& network, PortId id) {
    return ConstantFolder(network).value(id);
}

} // namespace stagescope
