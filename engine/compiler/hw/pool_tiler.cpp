#include "compiler/faults/table.h"
#include "compiler/hw/search.h"
#include "compiler/hw/stubs.h"
#include "compiler/hw/tile_builder.h"
#include "compiler/hw/tilers.h"
#include "compiler/stage_limit.h"
#include "core/arithmetic.h"
#include "stages/hardware.h"

namespace stagescope::hw {
namespace {

using namespace stages;

/// The last tile has the layer's own padding, and the others what their windows need.
int padAfter(const Axis& axis, const Span& span) {
    const bool last = span.inputStart + span.inputSize >= axis.input;
    return last ? axis.padAfter : axis.overhang(span.inputSize, span.computed());
}

HardwareParams paramsOf(StageRef stub, const Plane& plane, const Patch& patch, int planes) {
    const bool maximum = stub.is(StubMaxPool);
    HwDescriptor job{HwOperation::Pool, maximum ? HwPoolKind::Max : HwPoolKind::Average, kPoolMode};
    const std::array<std::pair<int, HwEdge>, 4> sides{{{plane.x.padBefore, kRepeatLeft},
                                                       {padAfter(plane.x, patch.column), kRepeatRight},
                                                       {plane.y.padBefore, kRepeatTop},
                                                       {padAfter(plane.y, patch.row), kRepeatBottom}}};
    for (const auto& [pad, edge] : sides) {
        job.padded = job.padded || pad != 0;
        if (maximum && pad > 0)
            job.repeatedEdges |= edge;
    }
    job.outputCount = kPoolChannels;
    job.kernelX = plane.x.kernel;
    job.kernelY = plane.y.kernel;
    job.stride = plane.x.stride;
    job.withRelu = stub.params<PoolParams>().tail.withRelu;
    job.a1 = job.withRelu ? 1 : 0;
    return {job, divideUp(planes, kPoolChannels)};
}

SearchResult tilesFor(StageRef stub, const PoolProblem& problem, const Resources& resources) {
    if (!stub->marks.has(kPoolTiles))
        return searchTiling(problem, resources);
    const std::vector<std::int64_t> parts = stub->marks.integers(kPoolTiles);
    return {tilingOf(problem, static_cast<int>(parts.at(0)), static_cast<int>(parts.at(1)), resources).value(),
            msg("these tiles were chosen for their predicted time")};
}

void tile(PassContext& context, StageRef stub) {
    Rewriter& edit = context.edit;
    const PoolProblem problem = poolProblemOf(stub);
    const SearchResult result = tilesFor(stub, problem, context.resources);
    if (!result.tiling)
        return leaveToShaves(edit, stub, result.reason);
    if (hasOddTile(problem, *result.tiling) && !context.strikes(Fault::OddPoolTile, stub))
        return leaveToShaves(edit, stub,
                             msg("its padding or its tiles leave an odd size, which the hardware engine cannot pool "
                                 "with an even window"));

    const int items = result.tiling->depth;
    const int groups = problem.batch / items;
    const std::vector<Patch> patches = patchesOf(*result.tiling);
    expectRoomFor(context.graph, std::ssize(patches) * groups, stub->name);
    edit.because(describeTiling(result, Dim::N, problem.batch), {stub});
    TileBuilder tiles(edit, stub, stub.input(), stub.output());
    edit.disconnect(stub);
    for (const Patch& patch : patches)
        for (int group = 0; group < groups; ++group) {
            const std::string suffix = patch.suffix + partSuffix("soc", group, groups);
            const Slab slab{Dim::N, group * items, items};
            const DataRef input = tiles.input(patch, slab, suffix);
            const DataRef output = tiles.withJunk(tiles.output(patch, slab, suffix), patch, suffix);
            edit.addStage(MyriadXHwOp, stub->name + suffix, {input, edit.addFake(), edit.addFake(), edit.addFake()},
                          {output}, paramsOf(stub, problem.plane, patch, problem.channels * items));
        }
    tiles.join();
    edit.remove(stub);
}

} // namespace

void tilePools(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (wantsHardware(stage) && isPool(stage))
            tile(context, stage);
}

} // namespace stagescope::hw
