#include "compiler/passes/passes.h"

#include "compiler/hw/stubs.h"
#include "compiler/scaling/rescaler.h"

#include <cmath>

namespace stagescope::passes {
namespace {

using namespace scaling;

/// The engine's sums are brought to just below 2 to this power. Their width is unknown, and Intel's own blobs reach
/// as far.
constexpr int kSumsTarget = 11;

const Plan::Factor* firstFactorOf(const Plan& plan, StageRef stage) {
    for (const PortList& ports : {stage->outputs, stage->inputs})
        for (const DataId port : ports)
            if (const auto factor = plan.factors.find(port); factor != plan.factors.end())
                return &factor->second;
    return nullptr;
}

/// Intel's factor for the weights goes by the weights alone. One that goes by the range replaces it where the sums were
/// measured, and where it might overflow.
void limitSums(PassContext& context, const Plan& plan, StageRef stub) {
    const TensorRanges& ranges = *context.options.rescale;
    const auto sums = ranges.find(sumsKeyOf(stub));
    const float peak = sums != ranges.end() ? sums->second : plan.peakOf(stub.output());
    const bool atRisk = plan.mayOverflowScaled(stub) || firstFactorOf(plan, stub) != nullptr;
    if (!(peak > 0) || !std::isfinite(peak) || (sums == ranges.end() && !atRisk))
        return;
    const int room = kSumsTarget - 1 - std::ilogb(peak) - plan.exponentOf(stub.output());
    const float factor = std::ldexp(1.0F, std::clamp(room, 0, kLargestShift));
    context.edit.because(msg("its sums reach {0}, so its weights may be multiplied by {1}", peak, factor), {stub});
    context.edit.marks(stub).set(kSumsAllow, factor);
}

void run(PassContext& context) {
    const Plan plan = planRescaling(context.graph, *context.options.rescale);
    const ExactConstants exact(*context.network);
    for (const StageRef stage : context.graph.stages()) {
        if (hw::wantsHardware(stage) && !hw::isPool(stage))
            limitSums(context, plan, stage);
        if (const Plan::Factor* factor = firstFactorOf(plan, stage)) {
            context.edit.because(factor->reason, {stage});
            rescaleStage(context.edit, plan, exact, stage);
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
