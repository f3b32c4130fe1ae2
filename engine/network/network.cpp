#include "network/network.h"

#include "core/error.h"
#include "core/small_blocks.h"

#include <algorithm>

namespace stagescope {
namespace {

template <typename Reader>
void append(std::vector<Reader>& readers, int output, PortId input) {
    readers.insert(std::ranges::upper_bound(readers, output, {}, &Reader::output), {output, input});
}

} // namespace

void Port::setPrecision(Precision precision) {
    if (data_)
        data_ = data_.converted(precision);
    precision_ = precision;
}

void Port::setShape(Shape shape) {
    if (data_ && shape != shape_)
        throw CompileError(
            msg("a port that holds data of shape {0} cannot take shape {1}", toString(shape_), toString(shape)));
    shape_ = std::move(shape);
}

void Port::setData(Tensor data) {
    precision_ = data.precision();
    shape_ = data.shape();
    data_ = std::move(data);
}

LayerId Network::add(Layer layer) {
    const auto id = static_cast<LayerId>(layers_.size());
    layer.id = id;
    std::vector<PortId> inputs = std::move(layer.inputs);
    layer.inputs.clear();
    layers_.push_back(makeSmall<Layer>(std::move(layer)));
    readers_.push_back(makeSmall<Readers>());
    setInputs(id, std::move(inputs));
    return id;
}

void Network::remove(LayerId id) {
    const std::string& layerName = layer(id).name;
    require(readers_[id]->empty(), "layer {0} cannot be removed while others read it", layerName);
    setInputs(id, {});
    layers_[id] = nullptr;
    readers_[id] = nullptr;
}

bool Network::contains(LayerId id) const {
    return id >= 0 && id < std::ssize(layers_) && layers_[id] != nullptr;
}

const Layer& Network::layer(LayerId id) const {
    require(contains(id), "the network has no layer {0}", id);
    return *layers_[id];
}

Layer& Network::edit(LayerId id) {
    const Layer& current = layer(id);
    if (layers_[id].use_count() > 1)
        layers_[id] = makeSmall<Layer>(current);
    return *layers_[id];
}

Network::Readers& Network::editReaders(LayerId id) {
    if (readers_[id].use_count() > 1)
        readers_[id] = makeSmall<Readers>(*readers_[id]);
    return *readers_[id];
}

// A layer's readers are in the order of its outputs, and those of one output in the order of their connection.
void Network::disconnect(PortId input, LayerId source) {
    Readers& readers = editReaders(source);
    const int output = layer(input.layer).inputs[input.index].index;
    const auto first = std::ranges::lower_bound(readers, output, {}, &Reader::output);
    if (const auto found = std::ranges::find(first, readers.end(), input, &Reader::input); found != readers.end())
        readers.erase(found);
}

void Network::setInputs(LayerId id, std::vector<PortId> inputs) {
    for (const PortId source : inputs)
        layer(source.layer);
    Layer& reader = edit(id);
    const auto isKept = [&](int index) {
        return index < std::min(std::ssize(inputs), std::ssize(reader.inputs)) && inputs[index] == reader.inputs[index];
    };
    for (int index = 0; index < std::ssize(reader.inputs); ++index)
        if (!isKept(index))
            disconnect({id, index}, reader.inputs[index].layer);
    for (int index = 0; index < std::ssize(inputs); ++index)
        if (!isKept(index))
            append(editReaders(inputs[index].layer), inputs[index].index, {id, index});
    reader.inputs = std::move(inputs);
}

void Network::setInput(PortId input, PortId source) {
    layer(source.layer);
    PortId& present = edit(input.layer).inputs.at(input.index);
    if (present == source)
        return;
    disconnect(input, present.layer);
    append(editReaders(source.layer), source.index, input);
    present = source;
}

void Network::redirect(PortId from, PortId to) {
    for (const PortId reader : readers(from))
        setInput(reader, to);
}

const Port& Network::port(PortId id) const {
    const Layer& owner = layer(id.layer);
    require<InputError>(id.index >= 0 && id.index < std::ssize(owner.outputs), "layer {0} has no output {1}",
                        owner.name, id.index);
    return owner.outputs[id.index];
}

const Port& Network::input(const Layer& layer, int index) const {
    require<InputError>(index >= 0 && index < std::ssize(layer.inputs), "layer {0} has no input {1}", layer.name,
                        index);
    return port(layer.inputs[index]);
}

std::vector<PortId> Network::readers(PortId id) const {
    const Readers& all = *readers_[layer(id.layer).id];
    const auto first = std::ranges::lower_bound(all, id.index, {}, &Reader::output);
    std::vector<PortId> found(std::ranges::upper_bound(all, id.index, {}, &Reader::output) - first);
    std::ranges::transform(first, first + std::ssize(found), found.begin(), &Reader::input);
    return found;
}

int Network::readerCount(LayerId id) const {
    return static_cast<int>(readers_[layer(id).id]->size());
}

std::string Network::tensorName(PortId id) const {
    const Layer& owner = layer(id.layer);
    if (id.index < std::ssize(owner.outputs) && !owner.outputs[id.index].name.empty())
        return owner.outputs[id.index].name;
    return owner.outputs.size() > 1 ? owner.name + "." + std::to_string(id.index) : owner.name;
}

std::vector<LayerId> Network::layers() const {
    std::vector<LayerId> ids;
    ids.reserve(layers_.size());
    for (const auto& layer : layers_)
        if (layer != nullptr)
            ids.push_back(layer->id);
    return ids;
}

std::vector<LayerId> Network::executionOrder() const {
    enum State : char { Unseen, Open, Done };
    std::vector<State> states(layers_.size(), Unseen);
    std::vector<LayerId> order;
    std::vector<std::pair<LayerId, std::size_t>> path;
    for (const LayerId start : layers()) {
        if (states[start] == Unseen)
            path.emplace_back(start, 0);
        while (!path.empty()) {
            const auto [id, next] = path.back();
            states[id] = Open;
            if (next == layers_[id]->inputs.size()) {
                states[id] = Done;
                order.push_back(id);
                path.pop_back();
                continue;
            }
            ++path.back().second;
            const Layer& source = *layers_[layers_[id]->inputs[next].layer];
            require<InputError>(states[source.id] != Open, "layer {0} is part of a cycle: it depends on its own output",
                                source.name);
            if (states[source.id] == Unseen)
                path.emplace_back(source.id, 0);
        }
    }
    return order;
}

std::vector<LayerId> Network::layersOfType(std::string_view type) const {
    std::vector<LayerId> ids = layers();
    std::erase_if(ids, [&](LayerId id) { return layers_[id]->type != type; });
    return ids;
}

std::shared_ptr<const Layer> Network::version(LayerId id) const {
    return layers_[layer(id).id];
}

} // namespace stagescope
