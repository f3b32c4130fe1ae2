#include "compiler/frontend/rewrites/editor.h"

#include "core/text.h"
#include "graph/prefetch.h"
#include "network/open/marks.h"
#include "network/operations.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace stagescope::rewrites {
namespace {

/// The layers that the outputs need, depth first from the last output: the order in which Intel's rules meet them.
std::vector<LayerId> sweepOrder(const Network& network) {
    const std::vector<LayerId> all = network.layers();
    std::vector<bool> seen(all.empty() ? 0 : all.back() + 1);
    std::vector<std::pair<LayerId, std::size_t>> path;
    for (const LayerId id : all)
        if (network.layer(id).type == "Result")
            path.emplace_back(id, 0);

    std::vector<LayerId> order;
    while (!path.empty()) {
        const Layer& layer = network.layer(path.back().first);
        const std::size_t next = path.back().second++;
        if (next == layer.inputs.size()) {
            order.push_back(layer.id);
            path.pop_back();
        } else if (const LayerId source = layer.inputs[next].layer; !seen[source]) {
            seen[source] = true;
            path.emplace_back(source, 0);
        }
    }
    return order;
}

/// Asks for the layers that a sweep will soon meet, and for the ports of those that have arrived.
void prefetchLayers(const Network& network, const std::vector<LayerId>& pending) {
    const auto ahead = [&](std::size_t steps) {
        const LayerId id = steps < pending.size() ? pending[pending.size() - 1 - steps] : -1;
        return network.contains(id) ? &network.layer(id) : nullptr;
    };
    prefetch(ahead(2 * std::size_t{kAhead}));
    if (const Layer* layer = ahead(kAhead)) {
        __builtin_prefetch(layer->outputs.data());
        __builtin_prefetch(layer->inputs.data());
    }
}

std::vector<PortId> portsOf(const std::vector<Value>& values) {
    std::vector<PortId> ports;
    for (const Value value : values)
        ports.push_back({value.layer().id, value.port().index});
    return ports;
}

} // namespace

bool hasOpenPort(Value value) {
    const Layer& layer = value.layer();
    return std::ranges::any_of(layer.outputs, open::isOpen) ||
           std::ranges::any_of(layer.inputs, [&](PortId input) { return open::isOpen(value.network().port(input)); });
}

bool Editor::strikes(Fault fault, Value subject) const {
    const Layer& layer = subject.layer();
    return faults_.strikes(fault, layer.sourceLayers.empty() ? layer.name : layer.sourceLayers[0]);
}

void Editor::sweep(std::initializer_list<Rule> rules) {
    progress_.checkpoint();
    if (!survey_) {
        survey_ = {sweepOrder(network_)};
        std::unordered_set<std::string_view> types;
        for (const LayerId id : survey_->order)
            types.insert(network_.layer(id).type);
        for (const std::string_view type : types)
            survey_->types.emplace(type);
    }
    const auto findsWork = [&](const Rule& rule) {
        const auto isWanted = [&](const std::string& type) { return equalsIgnoringCase(type, rule.type); };
        return rule.type.empty() || std::ranges::any_of(survey_->types, isWanted);
    };
    if (std::ranges::none_of(rules, findsWork))
        return;
    std::vector<LayerId> pending(survey_->order.rbegin(), survey_->order.rend());
    bool changed = false;
    while (!pending.empty()) {
        prefetchLayers(network_, pending);
        const LayerId id = pending.back();
        pending.pop_back();
        progress_.checkpoint();
        if (network_.contains(id))
            changed |= offer(id, rules);
        pending.insert(pending.end(), revisits_.rbegin(), revisits_.rend());
        revisits_.clear();
    }
    spellOutLongLists();
    if (changed)
        numbering_.countCheck(network_);
}

bool Editor::offer(LayerId id, std::initializer_list<Rule> rules) {
    const Value value = valueOf(id);
    // Most layers meet no rule, and their ports need not be fetched.
    auto isOpen = [&, known = std::optional<bool>()]() mutable {
        if (!known)
            known = hasOpenPort(value);
        return *known;
    };
    for (const Rule& rule : rules) {
        if ((!rule.type.empty() && !value.is(rule.type)) || (!rule.takesOpenSizes && isOpen()))
            continue;
        try {
            rule.apply(*this, value);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            throw CompileError(msg("layer {0} cannot be rewritten: {1}", value.name(), error.message()));
        }
        if (rewrite_ != nullptr) {
            endRewrite();
            return true;
        }
    }
    return false;
}

Value Editor::revisit(Value value) {
    revisits_.push_back(value.id());
    return value;
}

void Editor::because(Message reason, Value subject) {
    if (rewrite_ != nullptr)
        endRewrite();
    rewrite_ = std::make_shared<Rewrite>(Rewrite{std::move(reason)});
    sourceLayers_ = sourceLayersOf(subject.layer());
    heir_ = subject.id();
    recordSource(subject.id());
}

void Editor::recordSource(LayerId id) {
    if (!firstNew_ || id < *firstNew_)
        history_.sources.append(rewrite_->from, {{id}});
    else if (const auto& earlier = history_.rewrites.at(id); earlier != rewrite_)
        history_.sources.append(rewrite_->from, earlier->from);
}

Editor::Names Editor::sourceLayersOf(const Layer& layer) const {
    const auto found = longLists_.find(layer.id);
    return found != longLists_.end() ? Names{layer.sourceLayers, found->second} : Names{layer.sourceLayers};
}

void Editor::setSourceLayers(Layer& layer, Names names) {
    if (!names.isWhole())
        longLists_[layer.id] = names.node;
    layer.sourceLayers = std::move(names.head);
}

int Editor::readerCount(const Layer& layer) const {
    return network_.readerCount(layer.id);
}

void Editor::finishRewrite() {
    endRewrite();
    spellOutLongLists();
}

void Editor::spellOutLongLists() {
    for (const auto& [id, node] : std::exchange(longLists_, {}))
        if (network_.contains(id))
            network_.edit(id).sourceLayers = names_.itemsOf({{}, node});
}

void Editor::endRewrite() {
    Names absorbed;
    for (std::size_t next = 0; next < released_.size(); ++next) {
        const LayerId id = released_[next];
        if (!network_.contains(id) || valueOf(id).is("Parameter", "Result") || readerCount(network_.layer(id)) > 0)
            continue;
        const Layer& layer = network_.layer(id);
        for (const PortId input : layer.inputs)
            released_.push_back(input.layer);
        if (!valueOf(id).isConstant()) {
            names_.append(absorbed, sourceLayersOf(layer));
            recordSource(id);
        }
        history_.rewrites[id] = rewrite_;
        network_.remove(id);
        survey_.reset();
    }
    if (!absorbed.head.empty() && network_.contains(heir_) && !valueOf(heir_).isConstant()) {
        Layer& heir = change(valueOf(heir_));
        Names inherited = sourceLayersOf(heir);
        names_.append(inherited, absorbed);
        setSourceLayers(heir, std::move(inherited));
    }
    released_.clear();
    rewrite_ = nullptr;
}

Value Editor::add(Layer layer) {
    const bool isCopy = network_.contains(layer.id) && network_.layer(layer.id).sourceLayers == layer.sourceLayers;
    Names names = layer.sourceLayers.empty() ? sourceLayers_
                  : isCopy                   ? sourceLayersOf(layer)
                                             : Names{layer.sourceLayers};
    const Value value = valueOf(network_.add(std::move(layer)));
    firstNew_ = firstNew_.value_or(value.id());
    Layer& added = change(value);
    setSourceLayers(added, std::move(names));
    if (std::string generated = numbering_.nameFor(added); added.name.empty())
        added.name = std::move(generated);
    release(value);
    return value;
}

Value Editor::add(std::string_view type, const std::vector<Value>& inputs, Attributes attributes, int opset) {
    const Value value = add(
        {.type = std::string(type), .opset = opset, .attributes = std::move(attributes), .inputs = portsOf(inputs)});
    inferOutputs(network_, value.id());
    return value;
}

Value Editor::addLegacy(std::string name, std::string_view type, const std::vector<Value>& inputs,
                        Attributes attributes, const std::vector<Shape>& shapes, NamedTensors blobs) {
    std::vector<Port> outputs;
    for (const Shape& shape : shapes)
        outputs.emplace_back(inputs.at(0).precision(), shape);
    return add({.name = std::move(name),
                .type = std::string(type),
                .opset = kLegacyOpset,
                .attributes = std::move(attributes),
                .inputs = portsOf(inputs),
                .outputs = std::move(outputs),
                .blobs = std::move(blobs)});
}

Value Editor::constant(Tensor values) {
    Port port;
    port.setData(std::move(values));
    return add({.type = "Const", .outputs = {std::move(port)}});
}

Value Editor::integers(const std::vector<std::int64_t>& values) {
    return constant(Tensor::fromIntegers({std::ssize(values)}, values));
}

Value Editor::scalar(float number, Precision precision) {
    return constant(Tensor::fromFloats({}, {number}).converted(precision));
}

Value Editor::reshape(Value input, const Shape& shape) {
    return add("Reshape", {input, integers(shape)}, {{"special_zero", "false"}});
}

Value Editor::transpose(Value input, const std::vector<std::int64_t>& order) {
    return add("Transpose", {input, integers(order)});
}

Value Editor::named(std::string name, Value value) {
    change(value).name = std::move(name);
    return value;
}

Layer& Editor::change(Value value) {
    survey_.reset();
    history_.rewrites[value.id()] = rewrite_;
    return network_.edit(value.id());
}

void Editor::setInputs(Value value, const std::vector<Value>& inputs) {
    for (const PortId old : change(value).inputs)
        released_.push_back(old.layer);
    network_.setInputs(value.id(), portsOf(inputs));
}

void Editor::setInput(Value value, int index, Value input) {
    std::vector<Value> inputs = value.inputs();
    // Nothing has checked the inputs of a layer whose shapes were only declared.
    require(index < std::ssize(inputs), "layer {0} has no input {1}", value.name(), index);
    inputs[index] = input;
    setInputs(value, inputs);
}

void Editor::convert(Value value, std::string_view type, const std::vector<Value>& inputs, Attributes attributes,
                     NamedTensors blobs) {
    numbering_.skip(1);
    setInputs(value, inputs);
    Layer& layer = change(value);
    layer.type = type;
    layer.opset = kLegacyOpset;
    layer.attributes = std::move(attributes);
    layer.blobs = std::move(blobs);
}

void Editor::inferShapes() {
    stagescope::inferShapes(network_);
}

void Editor::skip(Value old, Value source) {
    survey_.reset();
    for (const Value reader : old.readers())
        history_.rewrites.try_emplace(reader.id(), rewrite_);
    network_.redirect(old.port(), source.port());
    release(old);
}

void Editor::redirect(Value old, Value successor) {
    skip(old, successor);
    Port& port = change(successor).outputs.at(successor.port().index);
    port.sourceTensor = network_.port(old.port()).sourceTensor;
    port.name = network_.port(old.port()).name;
    const auto earlier = history_.predecessors.find(old.port());
    history_.predecessors[successor.port()] = earlier != history_.predecessors.end() ? earlier->second : old.port();
    heir_ = successor.id();
}

void Editor::replace(Value old, Value successor) {
    redirect(old, named(old.name(), successor));
}

bool Editor::bypass(Value old, Value source, Message reason) {
    const bool namesOutput = old.isNetworkOutput();
    if (namesOutput && (source.is("Parameter") || readerCount(source.layer()) != 1))
        return false;
    because(std::move(reason), old);
    if (namesOutput)
        replace(old, source);
    else
        skip(old, source);
    return true;
}

} // namespace stagescope::rewrites
