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

/// The engine's form of a layer's constants, for one slab of output channels.
struct Constants {
    DataRef biases, scales;
    /// By group of input channels.
    std::map<int, DataRef> weights;
};

/// Stubs with the same constants, such as the items of a batch, share the engine's form if their tiles allow it.
struct ConstantsKey {
    DataId weights;
    int depth = 0, mode = 0, lastMode = 0, firstOutput = 0, outputs = 0;
    auto operator<=>(const ConstantsKey&) const = default;
};

using SharedConstants = std::map<ConstantsKey, Constants>;

/// Replaces one stub with its tiles.
class Builder {
public:
    Builder(Rewriter& edit, StageRef stub, const ConvolutionProblem& problem, const Tiling& tiling,
            SharedConstants& shared)
        : edit_(edit), stub_(stub), ports_(stub.inputs()), tail_(stub.params<WeightedParams>().tail), problem_(problem),
          tiling_(tiling), shared_(shared), depth_(tiling.depth), groups_(divideUp(problem.inputs, depth_)) {}

    void build(DataRef output, const Message& reason) {
        const std::vector<Patch> patches = patchesOf(tiling_);
        int channels = 0;
        for (const Patch& patch : patches)
            channels =
                std::max(channels, (groups_ - 1) * depth_ + planOf(patch, groups_ - 1, problem_.outputs).widenedInputs);
        TileBuilder tiles(edit_, stub_, widened(edit_, stub_, ports_[0], channels), output);

        edit_.because(reason, {stub_});
        const std::vector<Outputs> slabs = makeSlabs(planOf(patches.front(), 0, problem_.outputs).mode);
        for (const Patch& patch : patches) {
            std::vector<DataRef> inputs(groups_);
            for (const Outputs& slab : slabs)
                buildTile(tiles, patch, slab, inputs);
        }
        tiles.join();
    }

private:
    /// The output channels of a tile.
    struct Outputs {
        int first, count;
        std::string suffix;
        Constants* constants;

        int widened() const { return alignUp(count, kHwWeightLanes); }
    };

    ChannelPlan planOf(const Patch& patch, int group, int outputs) const {
        return problem_.planOf(tiling_, patch.column, patch.row, group, outputs).value();
    }

    std::vector<Outputs> makeSlabs(int mode) {
        const int size = tiling_.slab.value_or(problem_.outputs), count = divideUp(problem_.outputs, size);
        std::vector<Outputs> slabs;
        for (int index = 0; index < count; ++index) {
            const int first = index * size, outputs = std::min(size, problem_.outputs - first);
            Constants& constants =
                shared_[{ports_[1].id(), depth_, mode, tiling_.lastMode.value_or(mode), first, outputs}];
            slabs.push_back({first, outputs, partSuffix("sok", index, count), &constants});
            if (!constants.biases) {
                constants.biases = valuesFor(slabs.back(), ports_[2]);
                constants.scales = makeScales(slabs.back());
            }
        }
        return slabs;
    }

    DataRef valuesFor(const Outputs& slab, DataRef values) {
        return values.is(DataUsage::Fake)
                   ? edit_.addFake()
                   : channelValues(edit_, values, "@HW" + slab.suffix, slab.first, slab.widened());
    }

    /// The scales also undo the factor that the engine's leaky ReLU puts on all values.
    DataRef makeScales(const Outputs& slab) {
        if (groups_ > 1 || tail_.reluScale == 1)
            return valuesFor(slab, ports_[3]);
        if (ports_[3].is(DataUsage::Fake))
            return edit_.addConstant(stub_->name + slab.suffix + "@scales", vectorDesc(slab.widened()),
                                     repeated(tail_.reluScale, slab.widened()));
        const DataRef scales = valuesFor(slab, ports_[3]);
        return edit_.duplicate(scales, "@HW", std::nullopt, scaled(scales->content, tail_.reluScale));
    }

    /// All slabs of a patch read the same `inputs`, one for each group, which the first of them makes.
    void buildTile(TileBuilder& tiles, const Patch& patch, const Outputs& slab, std::vector<DataRef>& inputs) {
        const std::string tileSuffix = patch.suffix + slab.suffix;
        const DataRef output = tiles.output(
            patch, slab.suffix.empty() ? std::nullopt : std::optional(Slab{Dim::C, slab.first, slab.count}),
            tileSuffix);
        DataRef sum;
        for (int group = 0; group < groups_; ++group) {
            const ChannelPlan plan = planOf(patch, group, slab.count);
            const std::string groupSuffix = partSuffix("soc", group, groups_);
            const std::string suffix = tileSuffix + groupSuffix;
            if (!inputs[group])
                inputs[group] = tiles.input(patch, {Dim::C, group * depth_, plan.widenedInputs},
                                            patch.suffix + groupSuffix, tiling_.copiesInput);
            const DataRef partial = groups_ > 1 ? edit_.duplicate(output, groupSuffix + "@partial") : output;
            sum = group == 0 ? partial : accumulate(sum, partial, output, tileSuffix, group);
            const DataRef computed = tiles.withJunk(partial, patch, suffix);
            const DataRef weights = weightsOf(slab, group, plan);
            const DataRef biases = group == 0 ? slab.constants->biases : edit_.addFake();
            edit_.addStage(MyriadXHwOp, stub_->name + suffix, {inputs[group], weights, biases, slab.constants->scales},
                           {computed}, paramsOf(patch, plan));
        }
    }

    /// Adds a group's result to those before it. The activation has to wait for the last sum, and so runs on SHAVEs.
    DataRef accumulate(DataRef earlier, DataRef partial, DataRef output, const std::string& tileSuffix, int group) {
        const std::string groupSuffix = partSuffix("soc", group, groups_);
        const std::string name = stub_->name + tileSuffix + groupSuffix;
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

    DataRef weightsOf(const Outputs& slab, int group, const ChannelPlan& plan) {
        DataRef& weights = slab.constants->weights[group];
        if (!weights)
            weights = packWeights(edit_, ports_[1], "@HW" + slab.suffix + partSuffix("soc", group, groups_),
                                  {problem_.outputs, problem_.inputs, problem_.plane.x.kernel * problem_.plane.y.kernel,
                                   group * depth_, depth_, slab.widened(), plan.widenedInputs, slab.first});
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
    SharedConstants& shared_;
    const int depth_, groups_;
};

SearchResult tilesFor(StageRef stub, const ConvolutionProblem& problem, const Resources& resources) {
    const auto choice = tileChoiceOf(stub);
    if (!choice)
        return searchTiling(problem, resources);
    if (choice->poolsApart && problem.plane.x.pooled)
        return {std::nullopt, msg("the chosen tiles would not fit")};
    return {tilingOf(problem, *choice).value(), msg("these tiles were chosen for their predicted time")};
}

void tile(PassContext& context, StageRef stub, SharedConstants& constants) {
    Rewriter& edit = context.edit;
    const auto& params = stub.params<WeightedParams>();
    DataRef output = stub.output();
    const DataDesc ownOutput = unpooled(output->desc, params.tail);
    ConvolutionProblem problem{planeOf(stub, params.window, output->desc, params.tail.pool.has_value()),
                               stub.input().dim(Dim::C), output.dim(Dim::C)};
    const auto choice = tileChoiceOf(stub);
    // A lone tile is followed by such a Crop anyway.
    const StageRef crop =
        choice && !choice->poolsApart && choice->columns * choice->rows * choice->outputGroups * choice->inputGroups > 1
            ? rowCropAfter(stub)
            : StageRef();
    if (crop)
        problem = withRowCrop(problem, stub);
    SearchResult result = tilesFor(stub, problem, context.resources);
    const bool poolsApart = params.tail.pool && !result.tiling;
    const Message pooledReason = result.reason;
    if (poolsApart) {
        problem.plane = planeOf(stub, params.window, ownOutput);
        result = tilesFor(stub, problem, context.resources);
    }
    if (!result.tiling)
        return leaveToShaves(edit, stub, result.reason);

    const Tiling& tiling = *result.tiling;
    const int slabs = divideUp(problem.outputs, tiling.slab.value_or(problem.outputs));
    expectRoomFor(context.graph,
                  std::ssize(tiling.rows) * std::ssize(tiling.columns) * divideUp(problem.inputs, tiling.depth) * slabs,
                  stub->name);
    Builder builder(edit, stub, problem, tiling, constants);
    Message reason = describeTiling(result, Dim::C, problem.inputs, slabs);
    edit.disconnect(stub);
    if (crop) {
        edit.because(reason, {stub, crop});
        output = crop.output();
        edit.remove(crop);
    }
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
    SharedConstants constants;
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        context.progress.checkpoint();
        if (wantsHardware(stub))
            tile(context, stub, constants);
    }
}

} // namespace stagescope::hw
