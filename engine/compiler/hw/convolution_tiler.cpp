#include "compiler/hw/constants.h"
#include "compiler/hw/stubs.h"
#include "compiler/hw/tile_builder.h"
#include "compiler/hw/tilers.h"
#include "compiler/stage_limit.h"
#include "core/arithmetic.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/post_ops.h"

#include <utility>

namespace stagescope::hw {
namespace {

using namespace stages;

/// The engine's form of a layer's constants. All stubs with the same weights, such as the items of a batch, share it.
struct Constants {
    DataRef biases, scales;
    /// By group of input channels.
    std::map<int, DataRef> weights;
};

/// Replaces one stub with its tiles.
class Builder {
public:
    Builder(Rewriter& edit, StageRef stub, const ConvolutionProblem& problem, const Tiling& tiling,
            Constants& constants)
        : edit_(edit), stub_(stub), ports_(stub.inputs()), tail_(stub.params<WeightedParams>().tail), problem_(problem),
          tiling_(tiling), constants_(constants), depth_(tiling.depth), groups_(divideUp(problem.inputs, depth_)),
          widenedOutputs_(alignUp(problem.outputs, kHwWeightLanes)) {}

    void build(DataRef output, const Message& reason) {
        const std::vector<Patch> patches = patchesOf(tiling_);
        int channels = 0;
        for (const Patch& patch : patches)
            channels = std::max(channels, (groups_ - 1) * depth_ + planOf(patch).widenedInputs);
        TileBuilder tiles(edit_, stub_, widened(edit_, stub_, ports_[0], channels), output);

        edit_.because(reason, {stub_});
        if (!constants_.biases) {
            constants_.biases = widenedValues(ports_[2]);
            constants_.scales = makeScales();
        }
        for (const Patch& patch : patches)
            buildPatch(tiles, patch);
        tiles.join();
    }

private:
    ChannelPlan planOf(const Patch& patch) const {
        return planChannels(problem_.job(patch.column, patch.row, depth_), problem_.outputs).value();
    }

    DataRef widenedValues(DataRef values) {
        return values.is(DataUsage::Fake) ? edit_.addFake() : channelValues(edit_, values, "@HW", 0, widenedOutputs_);
    }

    /// The scales also undo the factor that the engine's leaky ReLU puts on all values.
    DataRef makeScales() {
        if (groups_ > 1 || tail_.reluScale == 1)
            return widenedValues(ports_[3]);
        if (ports_[3].is(DataUsage::Fake))
            return edit_.addConstant(stub_->name + "@scales", vectorDesc(widenedOutputs_),
                                     repeated(tail_.reluScale, widenedOutputs_));
        const DataRef scales = widenedValues(ports_[3]);
        return edit_.duplicate(scales, "@HW", std::nullopt, scaled(scales->content, tail_.reluScale));
    }

    void buildPatch(TileBuilder& tiles, const Patch& patch) {
        const ChannelPlan plan = planOf(patch);
        const Params params = paramsOf(patch, plan);
        const DataRef output = tiles.output(patch, std::nullopt, patch.suffix);
        DataRef sum;
        for (int group = 0; group < groups_; ++group) {
            const std::string groupSuffix = partSuffix("soc", group, groups_);
            const std::string suffix = patch.suffix + groupSuffix;
            const DataRef input = tiles.input(patch, {Dim::C, group * depth_, plan.widenedInputs}, suffix);
            const DataRef partial = groups_ > 1 ? edit_.duplicate(output, groupSuffix + "@partial") : output;
            sum = group == 0 ? partial : accumulate(sum, partial, output, patch, group);
            const DataRef computed = tiles.withJunk(partial, patch, suffix);
            const DataRef weights = weightsOf(group, plan);
            const DataRef biases = group == 0 ? constants_.biases : edit_.addFake();
            edit_.addStage(MyriadXHwOp, stub_->name + suffix, {input, weights, biases, constants_.scales}, {computed},
                           params);
        }
    }

    /// Adds a group's result to those before it. The activation has to wait for the last sum, and so runs on SHAVEs.
    DataRef accumulate(DataRef earlier, DataRef partial, DataRef output, const Patch& patch, int group) {
        const std::string groupSuffix = partSuffix("soc", group, groups_);
        const std::string name = stub_->name + patch.suffix + groupSuffix;
        const bool last = group == groups_ - 1;
        const bool final = last && !tail_.withRelu && !tail_.withClamp;
        const DataRef sum = final ? output : edit_.duplicate(output, groupSuffix + "@accum");
        addSum(edit_, name + "@accum", earlier, partial, sum);
        if (last && tail_.withRelu)
            addRelu(edit_, name + "@ReLU", sum, output, tail_.negativeSlope);
        if (last && tail_.withClamp)
            addClamp(edit_, name + "@Clamp", sum, output, {0, tail_.clampMax});
        return sum;
    }

    DataRef weightsOf(int group, const ChannelPlan& plan) {
        DataRef& weights = constants_.weights[group];
        if (!weights)
            weights = packWeights(edit_, ports_[1], "@HW" + partSuffix("soc", group, groups_),
                                  {problem_.outputs, problem_.inputs, problem_.plane.x.kernel * problem_.plane.y.kernel,
                                   group * depth_, depth_, widenedOutputs_, plan.widenedInputs});
        return weights;
    }

    HardwareParams paramsOf(const Patch& patch, const ChannelPlan& plan) const {
        const auto& [x, y] = problem_.plane;
        const auto pads = [](const Axis& axis, const Span& span) {
            return axis.padBefore > 0 || axis.overhang(span.inputSize, span.computed() * (axis.pooled ? 2 : 1)) > 0;
        };
        HwDescriptor job{.mode = plan.mode, .padded = pads(x, patch.column) || pads(y, patch.row)};
        job.outputCount = plan.rangeSize;
        job.kernelX = x.kernel;
        job.kernelY = y.kernel;
        job.stride = x.stride;
        if (x.pooled) {
            job.operation = HwOperation::ConvolutionAndPool;
            job.poolX = tail_.pool->kernelX;
            job.poolY = tail_.pool->kernelY;
        }
        if (groups_ == 1) {
            job.withRelu = tail_.withRelu;
            job.a0 = tail_.a0;
            job.a1 = tail_.a1;
            job.withClamp = tail_.withClamp;
            job.clampMax = tail_.clampMax;
        }
        return {job, plan.ranges};
    }

    Rewriter& edit_;
    const StageRef stub_;
    const std::vector<DataRef> ports_;
    const HardwareTail tail_;
    const ConvolutionProblem& problem_;
    const Tiling& tiling_;
    Constants& constants_;
    const int depth_, groups_, widenedOutputs_;
};

void tile(PassContext& context, StageRef stub, Constants& constants) {
    Rewriter& edit = context.edit;
    const auto& params = stub.params<WeightedParams>();
    DataRef output = stub.output();
    const DataDesc ownOutput = unpooled(output->desc, params.tail);
    ConvolutionProblem problem{planeOf(stub, params.window, output->desc, params.tail.pool.has_value()),
                               stub.input().dim(Dim::C), output.dim(Dim::C)};
    SearchResult result = searchTiling(problem, context.resources);
    const bool poolsApart = params.tail.pool && !result.tiling;
    const Message pooledReason = result.reason;
    if (poolsApart) {
        problem.plane = planeOf(stub, params.window, ownOutput);
        result = searchTiling(problem, context.resources);
    }
    if (!result.tiling)
        return leaveToShaves(edit, stub, result.reason);

    const Tiling& tiling = *result.tiling;
    expectRoomFor(context.graph,
                  std::ssize(tiling.rows) * std::ssize(tiling.columns) * divideUp(problem.inputs, tiling.depth),
                  stub->name);
    Builder builder(edit, stub, problem, tiling, constants);
    Message reason = describeTiling(result, Dim::C, problem.inputs);
    edit.disconnect(stub);
    if (poolsApart) {
        reason = msg("{0}; the pooling runs on its own again, because with it {1}", reason, pooledReason);
        edit.because(reason, {stub});
        const DataRef pooled = std::exchange(output, edit.addData(stub->name, ownOutput));
        edit.marks(output) = pooled->marks;
        addTailPool(edit, stub, *params.tail.pool, output, pooled);
    }
    builder.build(output, reason);
    edit.remove(stub);
}

} // namespace

void tileConvolutions(PassContext& context) {
    std::map<DataId, Constants> constants;
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        context.progress.checkpoint();
        if (wantsHardware(stub))
            tile(context, stub, constants[stub.input(1).id()]);
    }
}

} // namespace stagescope::hw
