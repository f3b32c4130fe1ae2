#include "network/executor.h"

#include "core/text.h"
#include "network/filter_chain.h"
#include "network/layers/definition.h"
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
        else if (layer.body != nullptr && layer.type != "Loop")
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

/// So many weights stay unpacked in any case.
constexpr std::int64_t kFewWeights = 4 << 20;

Tensor widened(const Tensor& values) {
    return values.converted(computedAs(values.precision()));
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

struct Executor::Step {
    /// A constant, or else the place of a value that an earlier step gave.
    struct Operand {
        Tensor constant;
        int slot = -1;
        bool isLastReader = false;
    };

    const Layer* layer = nullptr;
    std::vector<Operand> inputs;
    int firstSlot = 0;
    /// For each output, whether anything reads it.
    std::vector<bool> isRead;

    /// A MaxPool whose indices nothing reads, in the version that has none.
    std::shared_ptr<const Layer> withoutIndices;

    std::optional<FilterChain> chain;
    /// The steps of the chain's followers, and the slot of its addend.
    std::vector<int> followers;
    int addendSlot = -1;

    /// It passes its first input on in another shape, which depends on nothing but that input's.
    bool mayOnlyReshape = false;
    /// The last input that it did so for, and the result.
    Port seenInput;
    Shape seenResult;
};

class Executor::Run {
public:
    Run(const Executor& executor, const ByLayer& parameters, const Observer& observer)
        : executor_(executor), parameters_(parameters), observer_(observer), values_(executor.slotCount_),
          isDone_(executor.steps_.size()) {}

    void perform(std::size_t index) {
        Step& step = executor_.steps_[index];
        if (!isDone_[index] && !performChain(step) && !performReshape(step))
            performLayer(step);
        for (const Step::Operand& input : step.inputs)
            if (input.isLastReader)
                values_[input.slot] = {};
    }

    ByLayer results;

private:
    bool keeps(std::int64_t weights) { return executor_.keepsAll_ || (keptWeights_ += weights) <= kFewWeights; }

    void give(const Step& step, int output, Tensor values) {
        if (observer_)
            observer_({step.layer->id, output}, values);
        if (output < std::ssize(step.isRead) && step.isRead[output])
            values_[step.firstSlot + output] = std::move(values);
    }

    bool performChain(Step& step) {
        if (!step.chain || !step.chain->takesInput(values_[step.inputs[0].slot]))
            return false;
        const Tensor& input = values_[step.inputs[0].slot];
        const Tensor addend = step.addendSlot >= 0 ? values_[step.addendSlot] : Tensor();
        if (observer_ || step.followers.empty() || (step.addendSlot >= 0 && !step.chain->takesAddend(addend))) {
            give(step, 0, step.chain->runAlone(input));
        } else {
            give(executor_.steps_[step.followers.back()], 0, step.chain->runWhole(input, addend));
            for (const int follower : step.followers)
                isDone_[follower] = true;
        }
        if (!keeps(step.chain->weightCount()))
            step.chain->forgetPackedWeights();
        return true;
    }

    bool performReshape(const Step& step) {
        if (!step.mayOnlyReshape)
            return false;
        const Tensor& input = values_[step.inputs[0].slot];
        if (!input || input.precision() != step.seenInput.precision() || input.shape() != step.seenInput.shape())
            return false;
        give(step, 0, input.reshaped(step.seenResult));
        return true;
    }

    Tensor operand(Step& step, std::size_t input) {
        Step::Operand& operand = step.inputs[input];
        if (operand.constant.precision() == Precision::FP16 && keeps(std::ssize(operand.constant)))
            operand.constant = widened(operand.constant);
        if (operand.constant)
            return widened(operand.constant);
        // A layer whose shapes were only declared may have declared more outputs than it gives.
        if (operand.slot < 0 || !values_[operand.slot]) {
            const PortId source = step.layer->inputs[input];
            throw CompileError(
                msg("layer {0} has no output {1}", executor_.network_.layer(source.layer).name, source.index));
        }
        return values_[operand.slot];
    }

    void performLayer(Step& step) {
        const Layer& layer = step.withoutIndices && !observer_ ? *step.withoutIndices : *step.layer;
        std::vector<Tensor> inputs;
        inputs.reserve(step.inputs.size());
        for (std::size_t input = 0; input < step.inputs.size(); ++input)
            inputs.push_back(operand(step, input));
        std::vector<Tensor> outputs =
            layer.type == "Parameter" ? std::vector{parameterValues(layer, parameters_)} : evaluate(layer, inputs);
        if (layer.type == "Result")
            results[layer.id] = inputs[0];
        if (step.mayOnlyReshape && outputs.size() == 1 && outputs[0].bytes() == inputs[0].bytes() &&
            outputs[0].size() == inputs[0].size() && outputs[0].precision() == inputs[0].precision()) {
            step.seenInput = {inputs[0].precision(), inputs[0].shape()};
            step.seenResult = outputs[0].shape();
        }
        for (int output = 0; output < std::ssize(outputs); ++output)
            give(step, output, std::move(outputs[output]));
    }

    const Executor& executor_;
    const ByLayer& parameters_;
    const Observer& observer_;
    std::vector<Tensor> values_;
    /// The steps that a chain has taken with it.
    std::vector<bool> isDone_;
    std::int64_t keptWeights_ = 0;
};

Executor::Executor(const Network& network, const Progress& progress) : network_(network) {
    std::vector<std::string> unknown;
    listUnknownLayers(network, unknown);
    require(unknown.empty(), "Stagescope does not yet support the types of these layers: {0}", joined(unknown));
    foldConstants(progress);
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
        if (inputs.size() < layer.inputs.size() || layer.type == "Parameter" || layer.type == "Result") {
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
        for (const PortId source : step.layer->inputs) {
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
        if (step.inputs.empty() || step.inputs[0].slot < 0 ||
            !std::all_of(step.inputs.begin() + 1, step.inputs.end(), isConstant))
            continue;
        const layers::Definition* definition = layers::findDefinition(step.layer->type, step.layer->isLegacy());
        if (definition == nullptr)
            continue;
        step.mayOnlyReshape = definition->run == layers::sameValues || definition->type == "Transpose";
        if (definition->type == "MaxPool" && step.isRead.size() == 2 && !step.isRead[1]) {
            Layer plain = *step.layer;
            plain.opset = 1;
            step.withoutIndices = std::make_shared<const Layer>(std::move(plain));
        }
        const auto isEarlier = [&](PortId port) { return slotOf(port) >= 0 && stepOf[port.layer] < index; };
        step.chain = FilterChain::startingAt(*step.layer, {network_, constants_, isEarlier});
        if (!step.chain)
            continue;
        for (const LayerId follower : step.chain->followers())
            step.followers.push_back(stepOf.at(follower));
        step.addendSlot = step.chain->addend() ? slotOf(*step.chain->addend()) : -1;
    }
}

Executor::ByLayer Executor::run(const ByLayer& parameters, const Observer& observer, const Progress& progress) const {
    Run run(*this, parameters, observer);
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        progress.checkpoint();
        if (progress.changed)
            progress.changed(static_cast<double>(step) / static_cast<double>(steps_.size()),
                             msg("Running {0}", steps_[step].layer->name));
        run.perform(step);
    }
    return std::move(run.results);
}

} // namespace stagescope
