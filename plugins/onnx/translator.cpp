#include "onnx/translator.h"

#include "core/text.h"
#include "network/limits.h"
#include "onnx/open_operators.h"
#include "onnx/stand_ins.h"

#include <algorithm>
#include <utility>

namespace stagescope::onnx {
namespace {

/// The tensors of one graph. That of an If or a Loop also sees those around it.
struct Scope {
    const Scope* outer = nullptr;
    /// Inside a function: the node that called it.
    const Node* caller = nullptr;
    /// Goes before the names of its nodes and tensors.
    std::string prefix;
    int depth = 0;
    std::map<std::string, Value> values;
    std::set<std::string> needed;

    const Value* find(const std::string& name) const {
        const auto found = values.find(name);
        return found != values.end() ? &found->second : outer != nullptr ? outer->find(name) : nullptr;
    }

    Value at(const std::string& name) const {
        const Value* value = find(name);
        require(value != nullptr, "nothing gives the tensor {0}", name);
        return *value;
    }
};

Node withCallersAttributes(Node node, const Node* caller) {
    std::erase_if(node.attributes, [&](const auto& entry) {
        const std::string& reference = entry.second.reference;
        return !reference.empty() && (caller == nullptr || !caller->attributes.contains(reference));
    });
    for (auto& [key, attribute] : node.attributes)
        if (caller != nullptr && !attribute.reference.empty())
            attribute = Attribute(caller->attributes.at(attribute.reference));
    return node;
}

void expectKnownAttributes(const Node& node, const Operator& definition) {
    for (const auto& [key, attribute] : node.attributes)
        // The first opset gave most operators this hint, and names like the other are free for tools to use.
        require<Unsupported>(key == "consumed_inputs" || key.starts_with("_") ||
                                 std::ranges::count(splitList(definition.attributes, ' '), key) > 0,
                             "Stagescope does not know its attribute {0}, which may change its result", key);
}

bool takesSequences(const std::string& type) {
    return type == "Identity" || type == "Loop" || type.starts_with("Optional") ||
           type.find("Sequence") != std::string::npos;
}

/// About what it takes to go through the graph once.
std::size_t workOf(const Graph& graph) {
    constexpr std::size_t kBytesForEachStep = 64;
    std::size_t work =
        1 + graph.inputs.size() + graph.outputs.size() + graph.initializers.size() + graph.narrowTypes.size();
    for (const Node& node : graph.nodes) {
        for (const auto* names : {&node.inputs, &node.outputs})
            for (const std::string& name : *names)
                work += 1 + name.size() / kBytesForEachStep;
        for (const auto& [key, attribute] : node.attributes)
            work += 1 + attribute.texts.size() +
                    (attribute.integers.size() + attribute.reals.size()) / kBytesForEachStep +
                    (attribute.graph ? workOf(*attribute.graph) : 0);
    }
    return work + graph.nodes.size();
}

class Translator {
public:
    Translator(const Model& model, Network& network)
        : model_(model), network_(network), builder_(network), standIns_(model.graph, builder_) {}

    void run() {
        Scope scope;
        reserveNames();
        for (const LayerId id : network_.layers()) {
            scope.values[network_.layer(id).name] = {builder_, {id, 0}};
            layerNames_.insert(network_.layer(id).name);
            builder_.next = id + 1;
        }
        const Values outputs = addGraph(model_.graph, scope);
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            builder_.owner = model_.graph.outputs[index].name;
            require<InputError>(builder_.itemsOf(outputs[index]) == nullptr,
                                "output {0} is a sequence, and a blob has only tensors", builder_.owner);
            const Value result = builder_.addAsItIs({.type = "Result"}, {outputs[index]});
            Layer& layer = network_.edit(result.port().layer);
            layer.attributes.set("name", builder_.owner);
            layer.sourceLayers = {layer.name};
        }
    }

private:
    void reserveNames() {
        for (const std::string& name : tensorsNeededBy(model_.graph))
            builder_.reserve(name);
        for (const Node& node : model_.graph.nodes)
            builder_.reserve(node.name);
    }

    Values addGraph(const Graph& graph, Scope& scope) {
        require<InputError>(scope.depth <= kMaxNesting, "graphs are nested deeper than the limit of {0}", kMaxNesting);
        // Loops and calls of functions that add no layers could otherwise go on for ever.
        work_ += workOf(graph);
        require<InputError>(work_ <= 16 * kMaxLayers, "the network has more layers than the limit of {0}", kMaxLayers);
        scope.needed = tensorsNeededBy(graph);
        for (const auto& [name, values] : graph.initializers)
            if (scope.needed.contains(name))
                scope.values[name] = addInitializer(tensorName(scope, name), values, scope.depth == 0);
        for (const auto& [name, type] : graph.narrowTypes)
            if (const auto found = scope.values.find(name); found != scope.values.end() && found->second)
                builder_.narrowTypes[found->second.port()] = narrowType(type);
        for (const Node* node : executionOrder(graph))
            addNode(withCallersAttributes(*node, scope.caller), scope);
        Values outputs;
        for (const TensorInfo& output : graph.outputs)
            outputs.push_back(scope.at(output.name));
        return outputs;
    }

    Value addInitializer(const std::string& name, const Tensor& values, bool readOnce) {
        require<InputError>(static_cast<bool>(values), "tensor {0} does not hold numbers of a supported type", name);
        if (readOnce)
            builder_.allowFor(values);
        builder_.owner = layerName(name);
        const Value constant = builder_.constant(values);
        network_.edit(constant.port().layer).name = builder_.owner;
        return constant;
    }

    std::string tensorName(const Scope& scope, const std::string& name) {
        return scope.depth == 0 ? name : builder_.unusedName(scope.prefix + name);
    }

    std::string layerName(const std::string& wish) {
        builder_.reserve(wish);
        return layerNames_.insert(wish).second ? wish : *layerNames_.insert(builder_.unusedName(wish)).first;
    }

    void addNode(const Node& node, Scope& scope) {
        const auto firstOutput = std::ranges::find_if_not(node.outputs, &std::string::empty);
        const std::string name = layerName(scope.prefix + (node.name.empty() ? *firstOutput : node.name));
        const LayerId first = builder_.next;
        builder_.owner = name;
        try {
            Values reads;
            for (const std::string& tensor : tensorsReadBy(node))
                if (const Value* value = scope.find(tensor); value != nullptr && *value)
                    reads.push_back(*value);
            const Call call = callOf(node, name, scope);
            publish(call, standIns_.attempt(call, reads, [&] { return build(call, name, scope); }), first, scope);
        } catch (const Error& error) {
            throw InputError(msg("node {0} ({1}): {2}", name, node.type, error.message()));
        }
    }

    Call callOf(const Node& node, const std::string& name, const Scope& scope) {
        Call call{.node = node, .opset = model_.opset, .builder = builder_};
        for (const std::string& input : node.inputs)
            call.inputs.push_back(input.empty() ? Value() : scope.at(input));
        for (const std::string& output : node.outputs)
            call.wanted.push_back(!output.empty() && scope.needed.contains(output));
        call.expand = [this, &node, &scope, name](std::string_view key, const Values& arguments) {
            const auto found = node.attributes.find(key);
            require(found != node.attributes.end() && found->second.graph, "attribute {0} is missing", key);
            return addInner(*found->second.graph, arguments, name, {&scope, scope.caller, {}, scope.depth + 1});
        };
        return call;
    }

    Values addInner(const Graph& graph, const Values& arguments, const std::string& name, Scope scope) {
        scope.prefix = name + "/";
        for (std::size_t index = 0; index < graph.inputs.size(); ++index)
            scope.values[graph.inputs[index].name] = index < arguments.size() ? arguments[index] : Value();
        Values outputs = addGraph(graph, scope);
        builder_.owner = name;
        return outputs;
    }

    /// Empty if there is no such operator.
    std::optional<Values> build(const Call& call, const std::string& name, const Scope& scope) {
        const Node& node = call.node;
        if (const auto function = model_.functions.find({node.domain, node.type, node.overload});
            function != model_.functions.end()) {
            Node caller = node;
            caller.attributes.insert(function->second.defaults.begin(), function->second.defaults.end());
            work_ += caller.attributes.size();
            return addInner(function->second.graph, call.inputs, name, {nullptr, &caller, {}, scope.depth + 1});
        }
        const auto found = operators().find(node.domain.empty() ? node.type : node.domain + "." + node.type);
        if (found == operators().end())
            return std::nullopt;
        require<Unsupported>(call.opset >= found->second.since,
                             "it is of opset {0}, and is supported from opset {1} on", call.opset, found->second.since);
        expectKnownAttributes(node, found->second);
        for (const Value input : call.inputs)
            require(!input || !builder_.itemsOf(input) || takesSequences(node.type),
                    "it takes tensors, but is given a sequence");
        if (std::optional<Values> results = buildWithOpenSizes(call, found->second))
            return results;
        return found->second.build(call).values;
    }

    /// Gives the results the names of the node's outputs, and the layer of the first the name of the node.
    void publish(const Call& call, const Values& results, LayerId first, Scope& scope) {
        bool nodeIsNamed = false;
        for (int index = 0; index < std::ssize(call.wanted); ++index) {
            const bool isGiven = index < std::ssize(results) && results[index];
            require(isGiven || !call.wants(index), "it has no output {0}", index);
            const std::string& output = call.node.outputs[index];
            if (!isGiven || output.empty())
                continue;
            Value value = results[index];
            if (value.port().layer < first || !network_.port(value.port()).name.empty())
                value = builder_.itemsOf(value) ? builder_.sequence(*builder_.itemsOf(value)) : value.copied();
            if (const NarrowType* type = narrowResultOf(call, results[index]))
                builder_.narrowTypes[value.port()] = type;
            require<InputError>(scope.values.emplace(output, value).second, "two tensors are called {0}", output);
            Layer& layer = network_.edit(value.port().layer);
            layer.outputs[value.port().index].name = tensorName(scope, output);
            if (call.wants(index) && !std::exchange(nodeIsNamed, true))
                layer.name = builder_.owner;
        }
    }

    const Model& model_;
    Network& network_;
    Builder builder_;
    StandIns standIns_;
    std::set<std::string> layerNames_;
    std::size_t work_ = 0;
};

} // namespace

void translate(const Model& model, Network& network) {
    Translator(model, network).run();
}

} // namespace stagescope::onnx
