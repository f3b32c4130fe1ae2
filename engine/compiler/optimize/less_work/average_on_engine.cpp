#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// Whether the means only steer a gate, as in a squeeze-and-excitation block. What the engine truncates from a mean
/// that is near zero would matter elsewhere.
bool steersGate(StageRef pool) {
    constexpr int kMostSteps = 12;
    bool isBounded = false;
    DataRef data = pool.output();
    for (int step = 0; step < kMostSteps && isPrivate(data) && data.soleConsumer().outputCount() == 1; ++step) {
        const StageRef next = data.soleConsumer();
        if (next.is(Prod))
            return isBounded && next.output()->desc.elementCount() > data->desc.elementCount();
        isBounded = isBounded || isOneOf(next, {&Sigmoid, &Clamp});
        data = next.output();
    }
    return false;
}

void split(PassContext& context, StageRef pool) {
    const DataRef input = pool.input();
    const int width = input.dim(Dim::W), height = input.dim(Dim::H);
    const Resources& resources = context.resources;
    const auto windowOf = [](int side) { return PoolParams{.window = {side, side, side, side}, .tryHardware = true}; };
    const auto shrunk = [&](int side) {
        return input->desc.withDim(Dim::W, width / side).withDim(Dim::H, height / side);
    };
    PoolParams rest = pool.params<PoolParams>();

    const double before = timeOf(pool, resources);
    double after = before;
    int best = 0;
    for (int side = 2; side <= kMaxHardwareStride; ++side) {
        if (width % side != 0 || height % side != 0)
            continue;
        const double time = averagingTime(input->desc, shrunk(side), windowOf(side), resources) +
                            averagingTime(shrunk(side), pool.output()->desc, rest, resources);
        if (time < after) {
            after = time;
            best = side;
        }
    }
    if (!worthIt(before, after))
        return;
    Rewriter& edit = context.edit;
    edit.because(
        msg("the hardware engine averages squares of {1}x{1} first, which leaves {0} less to do", pool->name, best),
        {pool});
    context.decisions.record(pool.layer(), before - after);
    const DataRef squares = edit.duplicate(input, "@squares", shrunk(best));
    edit.addStage(StubAvgPool, pool->name + "@squares", {input}, {squares}, windowOf(best));
    rest.window = {width / best, height / best};
    edit.setParams(pool, rest);
    edit.setInput(pool, 0, squares);
}

void run(PassContext& context) {
    // Intel's compiler keeps even windows over larger planes off the engine.
    constexpr int kLargestSide = 700;
    for (const StageRef pool : context.graph.stagesOf(StubAvgPool)) {
        const auto& params = pool.params<PoolParams>();
        const DataRef input = pool.input();
        if (isFixed(pool) && !params.tryHardware && isGlobalPoolStub(pool) && !params.window.padded() &&
            input.dim(Dim::N, 0) == 1 && std::max(input.dim(Dim::W), input.dim(Dim::H)) <= kLargestSide &&
            !input.is(DataUsage::Const) && context.options.listsAllowHardware(pool->origin->loweredName) &&
            steersGate(pool))
            split(context, pool);
    }
}

} // namespace

const Pass averageOnEngine{"averageOnEngine",
                           msg("Lets the hardware engine do most of a large global average that steers a gate.").id(),
                           run, whenOptimizingHardware};

} // namespace stagescope::passes
