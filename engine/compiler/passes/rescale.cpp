#include "compiler/passes/passes.h"

#include "compiler/rescaling.h"
#include "stages/post_ops.h"
#include "stages/resizing.h"

#include <cmath>

namespace stagescope::passes {
namespace {

using namespace stages;

Content timesPowerOfTwo(const Content& content, int exponent) {
    return Content::deferred([content, exponent] {
        Tensor values = content.values().converted(Precision::FP32).clone();
        for (float& value : values.values<float>())
            value = std::ldexp(value, exponent);
        return values.converted(Precision::FP16);
    });
}

/// Makes one stage take and give its tensors with the factors of the plan. What the stage cannot do itself, a Power
/// stage before or after it does.
class Rescaler {
public:
    Rescaler(Rewriter& edit, const RescalePlan& plan, StageRef stage) : edit_(edit), plan_(plan), stage_(stage) {}

    void run(const Message& reason) {
        edit_.because(reason, {stage_});
        switch (scalingOf(stage_)) {
        case Scaling::Blocks:
            return pass(0);
        case Scaling::Passes:
        case Scaling::PassesWithConstants:
            return pass(regionExponent());
        case Scaling::Absorbs:
            return absorb();
        case Scaling::Multiplies:
            return multiply();
        }
    }

private:
    int regionExponent() const {
        for (int port = 0; port < stage_.inputCount(); ++port)
            if (carriesValues(stage_, port) && plan_.exponentOf(stage_.input(port)) != 0)
                return plan_.exponentOf(stage_.input(port));
        for (const DataRef output : stage_.outputs())
            if (plan_.exponentOf(output) != 0)
                return plan_.exponentOf(output);
        return 0;
    }

    void pass(int exponent) {
        for (int port = 0; port < stage_.inputCount(); ++port)
            feed(port, carriesValues(stage_, port) ? exponent : 0);
        for (int port = 0; port < stage_.outputCount(); ++port)
            deliver(port, exponent);
        if (exponent != 0 && stage_.is(Clamp)) {
            const auto& params = stage_.params<ClampParams>();
            edit_.setParams(stage_, ClampParams{std::ldexp(params.min, exponent), std::ldexp(params.max, exponent)});
        } else if (exponent != 0 && stage_->params.is<PadParams>()) {
            auto params = stage_.params<PadParams>();
            params.value = std::ldexp(params.value, exponent);
            edit_.setParams(stage_, params);
        }
    }

    /// Input 1 multiplies and input 2 is added.
    void absorb() {
        const int before = plan_.exponentOf(stage_.input());
        const int after = plan_.exponentOf(stage_.output());
        if (stage_.is(Power)) {
            auto params = stage_.params<PowerParams>();
            const float root = std::exp2(static_cast<float>(after) / params.power);
            params.scale = std::ldexp(params.scale * root, -before);
            params.shift *= root;
            return edit_.setParams(stage_, params);
        }
        feed(1, after - before);
        if (stage_.inputCount() > 2)
            feed(2, after);
    }

    /// A constant takes what the other factor lacks; two activations share it.
    void multiply() {
        const int left = plan_.exponentOf(stage_.input(0));
        const int right = plan_.exponentOf(stage_.input(1));
        const int lacking = plan_.exponentOf(stage_.output()) - left - right;
        const int leftShare = stage_.input(0).is(DataUsage::Const)   ? lacking
                              : stage_.input(1).is(DataUsage::Const) ? 0
                                                                     : lacking / 2;
        feed(0, left + leftShare);
        feed(1, right + lacking - leftShare);
    }

    void feed(int port, int exponent) {
        const DataRef input = stage_.input(port);
        const int shift = exponent - plan_.exponentOf(input);
        if (shift == 0 || input.is(DataUsage::Fake))
            return;
        if (input.is(DataUsage::Const))
            return edit_.setInput(stage_, port,
                                  edit_.duplicate(input, "@rescaled", {}, timesPowerOfTwo(input->content, shift)));
        edit_.setInput(stage_, port, twinAt(input, exponent));
        addShift("@rescale-input=", port, input, stage_.input(port), shift);
    }

    void deliver(int port, int exponent) {
        const DataRef output = stage_.output(port);
        const int shift = plan_.exponentOf(output) - exponent;
        if (shift == 0)
            return;
        edit_.setOutput(stage_, port, twinAt(output, exponent));
        addShift("@rescale-output=", port, stage_.output(port), output, shift);
    }

    DataRef twinAt(DataRef data, int exponent) {
        const DataRef twin = edit_.duplicate(data, "@rescaled");
        if (exponent == 0)
            edit_.setSourceTensor(twin, data->sourceTensor);
        return twin;
    }

    void addShift(const char* suffix, int port, DataRef from, DataRef to, int shift) {
        addPower(edit_, stage_->name + suffix + std::to_string(port), from, to, {.scale = std::ldexp(1.0F, shift)});
    }

    Rewriter& edit_;
    const RescalePlan& plan_;
    StageRef stage_;
};

void run(PassContext& context) {
    const RescalePlan plan = planRescaling(context.graph, *context.options.rescale);
    for (const StageRef stage : context.graph.stages()) {
        std::vector<DataId> ports = stage->outputs;
        ports.insert(ports.end(), stage->inputs.begin(), stage->inputs.end());
        for (const DataId port : ports)
            if (const auto factor = plan.factors.find(port); factor != plan.factors.end()) {
                Rescaler(context.edit, plan, stage).run(factor->second.reason);
                break;
            }
    }
    for (const auto& [id, factor] : plan.factors) {
        context.edit.because(factor.reason);
        context.edit.marks(context.graph.data(id)).set("rescaleExponent", factor.exponent);
        context.edit.setSourceTensor(context.graph.data(id), {});
    }
    for (const auto& [stage, reason] : plan.obstacles) {
        context.edit.because(reason, {stage});
        context.edit.marks(stage).set(kBlocksRescaling, true);
    }
}

} // namespace

const Pass rescale{"rescale",
                   "Multiplies tensors that are too large or too small for FP16 by a power of two, and takes it out "
                   "again, in the weights where it can.",
                   run, [](const CompileOptions& options) { return options.rescale.has_value(); }};

} // namespace stagescope::passes
