#include "network/batches.h"

#include "network/math/movement.h"
#include "network/operations.h"
#include "network/views/call.h"

#include <algorithm>
#include <set>

namespace stagescope {
namespace {

/// Whether the items lie one after the other along the first axis.
bool holdsItems(const Shape& whole, Shape item, std::int64_t batch) {
    if (item.empty())
        return false;
    item[0] *= batch;
    return item == whole;
}

class Networks {
public:
    Networks(const Network& whole, const Network& item, std::int64_t batch)
        : whole_(whole), item_(item), batch_(batch) {}

    /// Takes the layers in the order in which they run.
    bool keepsItemsApart(LayerId id) {
        const Layer& layer = whole_.layer(id);
        const auto varies = [&](PortId source) { return varying_.contains(source.layer); };
        if (layer.type == "Result")
            return varies(layer.inputs.at(0)) || isSameForEachItem(layer.inputs[0], false);
        if (layer.type != "Parameter" && (layer.type == "ShapeOf" || std::ranges::none_of(layer.inputs, varies)))
            return true;
        varying_.insert(id);
        const auto holds = [&](const Port& all, const Port& one) {
            return holdsItems(all.shape(), one.shape(), batch_);
        };
        if (!std::ranges::equal(layer.outputs, item_.layer(id).outputs, holds))
            return false;
        if (layer.type == "Parameter")
            return true;
        const layers::Definition* definition = layers::findDefinition(layer);
        if (definition == nullptr || definition->items.keepsItemsApart == nullptr || layer.blocked)
            return false;
        if (givesPlacesInBatch(layer))
            return false;
        const layers::ItemRule& rule = definition->items;
        const auto fits = [&](PortId source) { return varies(source) || isSameForEachItem(source, true); };
        return rule.keepsItemsApart(callOf(whole_, layer)) && rule.keepsItemsApart(callOf(item_, item_.layer(id))) &&
               (rule.operands == layers::ItemRule::GiveShape || std::ranges::all_of(layer.inputs, fits));
    }

private:
    /// A MaxPool's indices may count through all items. Most have them, and few are read, which no ItemRule can see.
    bool givesPlacesInBatch(const Layer& layer) const {
        return layer.type == "MaxPool" && layer.outputs.size() > 1 && !whole_.readers({layer.id, 1}).empty() &&
               math::axisIndex(layer.attributes.integer("axis", 0), layer.outputs[0].shape().size()) == 0;
    }

    layers::Call callOf(const Network& network, const Layer& layer) const {
        std::vector<Port> inputs;
        for (const PortId source : layer.inputs)
            inputs.push_back(network.port(source));
        layers::Call call(layer, std::move(inputs), [&, this](int input) {
            const PortId source = layer.inputs[input];
            return varying_.contains(source.layer) ? Tensor() : constantValue(network, source);
        });
        call.outputs = layer.outputs;
        return call;
    }

    /// For a tensor that does not depend on the values of the inputs, but may on the size of the batch.
    bool isSameForEachItem(PortId source, bool mayRepeat) const {
        if (whole_.port(source).data())
            return true;
        const Tensor all = constantValue(whole_, source);
        Tensor one = constantValue(item_, source);
        if (!all || !one)
            return false;
        if (mayRepeat && holdsItems(all.shape(), one.shape(), batch_))
            one = math::concat(std::vector(batch_, one), 0);
        return all.shape() == one.shape() &&
               std::equal(all.bytes(), all.bytes() + all.byteSize(), one.bytes(), one.bytes() + one.byteSize());
    }

    const Network &whole_, &item_;
    std::int64_t batch_;
    /// The layers that depend on the values of the inputs.
    std::set<LayerId> varying_;
};

} // namespace

std::optional<LayerId> layerThatMixesItems(const Network& whole, const Network& item, std::int64_t batch) {
    Networks networks(whole, item, batch);
    for (const LayerId id : whole.executionOrder()) {
        try {
            if (!networks.keepsItemsApart(id))
                return id;
        } catch (const layers::DataDependentShape&) {
            return id;
        }
    }
    return std::nullopt;
}

} // namespace stagescope
