#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// An average and a 1x1 convolution are both linear, and work along different axes.
void swap(PassContext& context, ConvolutionTimes& times, StageRef pool) {
    const DataRef between = pool.input(), output = pool.output();
    const StageRef stub = between.producer();
    const auto& params = pool.params<PoolParams>();
    // Padding that counts would average the biases with zeros.
    if (!isPointwise(stub) || (params.window.padded() && !params.excludePad) ||
        (!params.tryHardware && !isGlobalPoolStub(pool)))
        return;
    const Resources& resources = context.resources;
    const DataDesc pooled = output->desc.withDim(Dim::C, stub.input().dim(Dim::C));
    const double before = timeOf(pool, resources) + (isPrivate(between) ? times.of(stub) : 0);
    const double after = averagingTime(stub.input()->desc, pooled, params, resources) +
                         times.of(ConvolutionSize{pooled, output.dim(Dim::C)});
    if (!worthIt(before, after))
        return;

    Rewriter& edit = context.edit;
    edit.because(msg("{0} averages the input of {1}, which then has fewer pixels to work on", pool->name, stub->name),
                 {pool, stub});
    context.decisions.record(pool.layer(), before - after);
    std::vector<DataRef> inputs = stub.inputs();
    edit.setInput(pool, 0, inputs[0]);
    inputs[0] = edit.duplicate(inputs[0], "@pooled", pooled);
    edit.setOutput(pool, 0, inputs[0]);
    // Stubs with the same weights share their packed form, which suits one size of plane.
    inputs[1] = edit.duplicate(inputs[1], "@pooled");
    edit.duplicate(stub, "@pooled", inputs, {output});
    if (between.useCount() == 0 && between.is(DataUsage::Intermediate))
        edit.remove(stub);
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    for (const StageRef pool : context.graph.stagesOf(StubAvgPool))
        if (isFixed(pool))
            swap(context, times, pool);
}

} // namespace

const Pass poolFirst{"poolFirst", msg("Moves an average before the 1x1 convolution that it follows.").id(), run,
                     whenOptimizingHardware};

} // namespace stagescope::passes
