#include "network/executor.h"

#include "core/text.h"
#include "network/bands/grouping.h"
#include "network/executor_step.h"
#include "network/layers/definition.h"

#include <algorithm>
#include <unordered_map>

namespace stagescope {
namespace {

void listUnknownLayers(const Network& network, std::vector<std::string>& names) {
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.refusal && !layer.blocked)
            names.push_back(layer.name + " (" + layer.type + ": " + layer.refusal->text() + ")");
        else if (!isKnownLayerType(layer) && !layer.blocked)
            names.push_back(layer.name + " (" + layer.type + ")");
        else if (layer.body != nullptr && layer.type != "Loop")
            listUnknownLayers(layer.body->network, names);
    }
}

/// FP16 weights stay as the file has them until a layer needs them. Empty for any other layer.
Tensor narrowWeightsOf(const Layer& layer, const std::vector<Tensor>& inputs) {
    constexpr std::size_t kSmall = 4096;
    if (layer.outputs.size() != 1 || !isFloating(layer.outputs[0].precision()))
        return {};
    const Tensor values = layer.type == "Const"                           ? layer.outputs[0].data()
                          : layer.type == "Convert" && inputs.size() == 1 ? inputs[0]
                                                                          : Tensor();
    return values.precision() == Precision::FP16 && values.size() > kSmall ? values : Tensor();
}

} // namespace

Executor::Executor(const Network& network, const Progress& progress, const Banding* banding)
    : network_(network), isBanded_(banding != nullptr) {
    std::vector<std::string> unknown;
    listUnknownLayers(network, unknown);
    require(unknown.empty(), "Stagescope does not yet support the types of these layers: {0}", joined(unknown));
    foldConstants(progress);
    if (isBanded_)
        groupSteps(*banding);
    planSteps();
}

Executor::~Executor() = default;

/// The other layers become steps.
void Executor::foldConstants(const Progress& progress) {
    std::map<PortId, Tensor> folded;
    for (const LayerId id : network_.executionOrder()) {
        progress.checkpoint();
        const Layer& layer = network_.layer(id);
        std::vector<Tensor> inputs;
        for (const PortId source : layer.inputs)
            if (const auto found = folded.find(source); found != folded.end())
                inputs.push_back(found->second);
        if (isBanded_ && layer.type == "ShapeOf") {
            folded[{id}] = constantValue(network_, {id});
        } else if (inputs.size() < layer.inputs.size() || layer.type == "Parameter" || layer.type == "Result") {
            steps_.push_back({&layer});
            for (const PortId source : layer.inputs)
                if (const auto found = folded.find(source); found != folded.end())
                    constants_.insert(*found);
        } else if (Tensor weights = narrowWeightsOf(layer, inputs)) {
            folded[{id}] = std::move(weights);
        } else {
            std::ranges::transform(inputs, inputs.begin(), widened);
            int index = 0;
            for (Tensor& values : evaluate(layer, inputs))
                folded[{id, index++}] = std::move(values);
        }
    }
}

void Executor::groupSteps(const Banding& banding) {
    std::vector<const Layer*> layers;
    std::ranges::transform(steps_, std::back_inserter(layers), &Step::layer);
    const BandGroups found = groupForBands(network_, layers, constants_, banding);
    std::erase_if(steps_, [&](const Step& step) { return found.inner.contains(step.layer->id); });
    for (Step& step : steps_)
        if (const auto group = found.groups.find(step.layer->id); group != found.groups.end())
            step.bands = group->second;
}

void Executor::planSteps() {
    std::unordered_map<LayerId, int> stepOf;
    for (int index = 0; index < std::ssize(steps_); ++index) {
        Step& step = steps_[index];
        stepOf[step.layer->id] = index;
        step.firstSlot = slotCount_;
        step.isRead.resize(step.layer->outputs.size());
        slotCount_ += static_cast<int>(step.isRead.size());
    }
    const auto slotOf = [&](PortId port) {
        const auto found = stepOf.find(port.layer);
        const bool exists = found != stepOf.end() && port.index < std::ssize(steps_[found->second].isRead);
        return exists ? steps_[found->second].firstSlot + port.index : -1;
    };
    for (int index = static_cast<int>(steps_.size()) - 1; index >= 0; --index) {
        Step& step = steps_[index];
        for (const PortId source : step.sources()) {
            Step::Operand& operand = step.inputs.emplace_back(Step::Operand{.slot = slotOf(source)});
            if (const auto constant = constants_.find(source); constant != constants_.end())
                operand.constant = constant->second;
            if (operand.slot >= 0) {
                std::vector<bool>& isRead = steps_[stepOf[source.layer]].isRead;
                operand.isLastReader = !isRead[source.index];
                isRead[source.index] = true;
            }
        }
        const auto isConstant = [](const Step::Operand& operand) { return static_cast<bool>(operand.constant); };
        if (step.bands || step.inputs.empty() || step.inputs[0].slot < 0 ||
            !std::all_of(step.inputs.begin() + 1, step.inputs.end(), isConstant))
            continue;
        const layers::Definition* definition = layers::findDefinition(*step.layer);
        if (definition == nullptr)
            continue;
        step.onlyMoves = Rearrangement::describes(*step.layer);
        if (definition->type == "MaxPool" && step.isRead.size() == 2 && !step.isRead[1]) {
            Layer plain = *step.layer;
            plain.opset = 1;
            step.withoutIndices = std::make_shared<const Layer>(std::move(plain));
        }
        const auto isEarlier = [&](PortId port) { return slotOf(port) >= 0 && stepOf[port.layer] < index; };
        step.chain = FilterChain::startingAt(*step.layer, {network_, constants_, isEarlier});
        const auto runsWhole = [&](LayerId id) { return stepOf.contains(id) && !steps_[stepOf.at(id)].bands; };
        if (!step.chain || !std::ranges::all_of(step.chain->followers(), runsWhole))
            continue;
        for (const LayerId follower : step.chain->followers())
            step.followers.push_back(stepOf.at(follower));
        step.addendSlot = step.chain->addend() ? slotOf(*step.chain->addend()) : -1;
    }
}

} // namespace stagescope
