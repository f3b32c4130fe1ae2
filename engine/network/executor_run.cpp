#include "core/error.h"
#include "network/executor_step.h"
#include "network/math/elementwise.h"

namespace stagescope {
namespace {

/// So many weights stay unpacked in any case.
constexpr std::int64_t kFewWeights = 4 << 20;

/// FP16 values may stay so, for their readers to widen.
Tensor parameterValues(const Layer& parameter, const Executor::ByLayer& given, bool mayStayNarrow) {
    const auto found = given.find(parameter.id);
    require(found != given.end(), "input {0} has been given no values", parameter.name);
    const Port& port = parameter.outputs.at(0);
    const auto mean = parameter.blobs.find("mean");
    if (mayStayNarrow && found->second.precision() == Precision::FP16 && isFloating(port.precision()) &&
        mean == parameter.blobs.end())
        return found->second.reshaped(port.shape());
    const Tensor values = found->second.converted(computedAs(port.precision())).reshaped(port.shape());
    return mean == parameter.blobs.end() ? values : math::binary(math::Binary::Subtract, values, mean->second);
}

} // namespace

class Executor::Run {
public:
    Run(const Executor& executor, const ByLayer& parameters, const Observer& observer)
        : executor_(executor), parameters_(parameters), observer_(observer), values_(executor.slotCount_),
          isDone_(executor.steps_.size()) {}

    void perform(std::size_t index, const Progress& progress) {
        Step& step = executor_.steps_[index];
        if (step.bands)
            performBands(step, progress);
        else if (!isDone_[index] && !performChain(step) && !performMove(step))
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

    void performBands(const Step& step, const Progress& progress) {
        std::vector<Tensor> sources;
        for (const Step::Operand& input : step.inputs)
            sources.push_back(input.constant ? input.constant : values_[input.slot]);
        if (Tensor whole = step.bands->run(sources, progress))
            give(step, 0, std::move(whole));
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

    bool performMove(const Step& step) {
        if (!step.seen || !step.seen->takes(values_[step.inputs[0].slot]))
            return false;
        give(step, 0, step.seen->apply(values_[step.inputs[0].slot]));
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
        return executor_.isBanded_ ? widened(values_[operand.slot]) : values_[operand.slot];
    }

    void performLayer(Step& step) {
        const Layer& layer = step.withoutIndices && !observer_ ? *step.withoutIndices : *step.layer;
        std::vector<Tensor> inputs;
        inputs.reserve(step.inputs.size());
        for (std::size_t input = 0; input < step.inputs.size(); ++input)
            inputs.push_back(operand(step, input));
        std::vector<Tensor> outputs = layer.type == "Parameter"
                                          ? std::vector{parameterValues(layer, parameters_, executor_.isBanded_)}
                                          : evaluate(layer, inputs);
        if (layer.type == "Result")
            results[layer.id] = inputs[0];
        if (step.onlyMoves && !step.seen && outputs.size() == 1)
            step.seen = Rearrangement::of(layer, inputs, outputs[0], executor_.keepsAll_);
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

Executor::ByLayer Executor::run(const ByLayer& parameters, const Observer& observer, const Progress& progress) const {
    Run run(*this, parameters, observer);
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        progress.checkpoint();
        if (progress.changed)
            progress.changed(static_cast<double>(step) / static_cast<double>(steps_.size()),
                             msg("Running {0}", steps_[step].layer->name));
        run.perform(step, progress);
    }
    return std::move(run.results);
}

} // namespace stagescope
