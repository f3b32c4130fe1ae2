#include "network/bands/grouping.h"

#include "network/open/analysis.h"
#include "network/views/call.h"

#include <algorithm>

namespace stagescope {
namespace {

using layers::BandPlan;
using Member = BandedLayers::Member;

/// A layer runs once for each group that it is in.
constexpr std::size_t kMostGroups = 2;

bool isLarge(const Port& port, const Banding& banding) {
    return elementCount(port.shape()) > banding.largeValues;
}

bool hasFixedShapes(const Network& network, const Layer& layer) try {
    return !open::isInvolved(network, layer) && !layer.blocked &&
           std::ranges::equal(layers::inferredOutputs(network, layer), layer.outputs, {}, &Port::shape, &Port::shape);
} catch (const CompileError&) {
    return false;
}

/// Goes backwards through the layers, so that each knows how its readers want its output.
class Grouper {
public:
    Grouper(const Network& network, const std::map<PortId, Tensor>& constants, const Banding& banding)
        : network_(network), constants_(constants), banding_(banding) {}

    void add(const Layer& layer) {
        Wish wish = wishes_[layer.id];
        std::optional<Member> member;
        if (wish.axes.size() == 1 && !wish.axes.contains(BandPlan::kWhole) && wish.groups.size() <= kMostGroups &&
            isLarge(layer.outputs.at(0), banding_))
            member = memberFor(layer, *wish.axes.begin());
        if (member) {
            result_.inner.insert(layer.id);
        } else {
            member = lastMemberFor(layer);
            wish.groups = {layer.id};
        }
        for (std::size_t input = 0; input < layer.inputs.size(); ++input) {
            Wish& source = wishes_[layer.inputs[input].layer];
            source.axes.insert(member && layer.inputs[input].index == 0 ? member->plan.axisOf(input)
                                                                        : BandPlan::kWhole);
            source.groups.insert(wish.groups.begin(), wish.groups.end());
            source.hasOtherOutputsRead = source.hasOtherOutputsRead || layer.inputs[input].index > 0;
        }
        if (member)
            for (const LayerId group : wish.groups)
                members_[group].push_back(*member);
    }

    BandGroups finish() {
        for (auto& [id, members] : members_) {
            std::ranges::reverse(members);
            if (members.size() > 1 || sparesMemoryAlone(*members.back().layer))
                result_.groups[id] = std::make_shared<BandedLayers>(network_, std::move(members), banding_);
        }
        return std::move(result_);
    }

private:
    struct Wish {
        std::set<int> axes;
        std::set<LayerId> groups;
        bool hasOtherOutputsRead = false;
    };

    /// An input of the network need not be widened whole.
    bool sparesMemoryAlone(const Layer& layer) const {
        return layer.type == "Result" || network_.layer(layer.inputs.at(0).layer).type == "Parameter";
    }

    /// The last axis but one is a picture's height, or the tokens of a sequence.
    std::optional<Member> lastMemberFor(const Layer& layer) {
        const auto axisOf = [](const Port& port) { return static_cast<int>(port.shape().size()) - 2; };
        if (layer.type == "Result" && banding_.takeOutput) {
            const Port& port = network_.input(layer, 0);
            BandPlan plan{{axisOf(port)}};
            plan.run = [](const Tensor& reached, math::Range) { return reached; };
            return Member{&layer, port, axisOf(port), plan};
        }
        const auto readsLarge = [&](PortId input) { return isLarge(network_.port(input), banding_); };
        if (layer.outputs.empty() || axisOf(layer.outputs[0]) < 1 || std::ranges::none_of(layer.inputs, readsLarge))
            return std::nullopt;
        return memberFor(layer, axisOf(layer.outputs[0]));
    }

    std::optional<Member> memberFor(const Layer& layer, int axis) {
        const layers::Definition* definition = layers::findDefinition(layer);
        std::vector<Port> inputs;
        for (const PortId source : layer.inputs)
            inputs.push_back(network_.port(source));
        const auto isEmpty = [](const Port& port) { return elementCount(port.shape()) == 0; };
        if (definition->bands == nullptr || wishes_[layer.id].hasOtherOutputsRead || isEmpty(layer.outputs[0]) ||
            isEmpty(inputs.at(0)))
            return std::nullopt;
        layers::Call call(layer, std::move(inputs), [&](int input) {
            const auto found = constants_.find(layer.inputs[input]);
            return found != constants_.end() ? found->second : Tensor();
        });
        call.outputs = layer.outputs;
        std::optional<BandPlan> plan = definition->bands(call, axis);
        return plan ? std::optional(Member{&layer, layer.outputs[0], axis, std::move(*plan)}) : std::nullopt;
    }

    const Network& network_;
    const std::map<PortId, Tensor>& constants_;
    const Banding& banding_;
    std::map<LayerId, Wish> wishes_;
    std::map<LayerId, std::vector<Member>> members_;
    BandGroups result_;
};

} // namespace

bool gainsFromBands(const Network& network, const Banding& banding) {
    const std::vector<LayerId> layers = network.layers();
    const auto givesLarge = [&](LayerId id) {
        return std::ranges::any_of(network.layer(id).outputs,
                                   [&](const Port& port) { return !port.data() && isLarge(port, banding); });
    };
    return std::ranges::any_of(layers, givesLarge) &&
           std::ranges::all_of(layers, [&](LayerId id) { return hasFixedShapes(network, network.layer(id)); });
}

BandGroups groupForBands(const Network& network, const std::vector<const Layer*>& steps,
                         const std::map<PortId, Tensor>& constants, const Banding& banding) {
    Grouper grouper(network, constants, banding);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step)
        grouper.add(**step);
    return grouper.finish();
}

} // namespace stagescope
