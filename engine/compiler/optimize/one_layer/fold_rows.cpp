#include "compiler/hw/depthwise.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/one_layer/seams.h"
#include "compiler/optimize/one_layer/side_by_side.h"
#include "compiler/optimize/one_layer/stacks.h"
#include "compiler/optimize/pace.h"
#include "stages/refold.h"
#include "stages/structural.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

// Ending a pixel costs the engine as much as dozens of products, however few channels it has. A kernel of one row does
// not care which row it is in, so C planes of H rows may as well be b C planes of H / b rows, in the same memory.
// A higher kernel does care, but only at the seams.
namespace stagescope::passes {
namespace {

using namespace hw;
using namespace optimize;
using namespace stages;

constexpr int kMostBands = 32;

bool canFold(StageRef stub) {
    const auto problem = problemOf(stub);
    const auto isPlain = [](DataRef data) {
        return data.order() == DimsOrder::NCHW && data.dim(Dim::N) == 1 && !data->shapeEdge;
    };
    return problem && (problem->plane.y.kernel == 1 || problem->plane.y.padBefore > 0) && isPlain(stub.input()) &&
           isPlain(stub.output()) && !stub.input().is(DataUsage::Const) && stub.input(1).is(DataUsage::Const) &&
           stub.params<WeightedParams>().groups == 1 &&
           stub.input().dim(Dim::H) ==
               stub.output().dim(Dim::H) * (problem->plane.y.pooled ? 2 : problem->plane.y.stride);
}

/// Those are folded before bandRows makes their planes too low for it. A depthwise layer has its groups only later.
bool hasSeams(StageRef stub) {
    return stub.params<WeightedParams>().window.kernelY > 1 && !stub.input(1)->marks.has(kDepthwiseWeights);
}

class Folder {
public:
    explicit Folder(PassContext& context)
        : context_(context), edit_(context.edit), finder_(context.resources),
          constants_(edit_, SideBySide::Order::BandsInside, SideBySide::Order::BandsInside) {}

    void choose(const LayerStubs& layer) {
        const auto given = context_.decisions.given(layer.layer, kRowFoldsKnob);
        const auto divides = [&](int bands) {
            return std::ranges::any_of(layer.stubs, [&](StageRef stub) { return bandsOf(stub, bands) == bands; });
        };
        if (given && (*given < 1 || !divides(*given)))
            context_.decisions.refuse(
                layer.layer, kRowFoldsKnob,
                msg("that does not divide its height of {0}", layer.stubs[0].output().dim(Dim::H)));
        const Estimate plain = timeOf(layer, 1).value();
        std::optional<Estimate> best;
        int bestBands = 1;
        const int most = std::min(kMostBands, kHwMultipliers / layer.stubs.back().output().dim(Dim::C));
        for (int bands = given.value_or(2); bands <= given.value_or(most); ++bands) {
            const auto time = divides(bands) ? timeOf(layer, bands) : std::nullopt;
            if (time && (!best || time->microseconds < best->microseconds)) {
                best = time;
                bestBands = bands;
            }
            if (given)
                break;
        }
        if (given && !best)
            context_.decisions.refuse(layer.layer, kRowFoldsKnob, msg("so many bands do not fit the hardware engine"));
        if (!given &&
            (!best || !worthIt(plain.microseconds, best->microseconds + forgone(layer)) || stacksBetter(layer, *best)))
            return;
        for (const StageRef stub : layer.stubs)
            if (const int bands = bandsOf(stub, bestBands); bands > 1) {
                edit_.because(
                    msg("with {0} bands of rows seen as channels, the engine ends fewer pixels: the layer takes "
                        "a predicted {1} µs instead of {2} µs",
                        bands, std::round(best->microseconds), std::round(plain.microseconds)),
                    {stub});
                fold(stub, bands);
            }
        context_.decisions.record(layer.layer, kRowFoldsKnob, bestBands, plain.microseconds - best->microseconds);
    }

private:
    /// A layer with seams joins no chain of bands, which would spare it the copy of its output about half the time.
    double forgone(const LayerStubs& layer) const {
        const StageRef stub = layer.stubs[0];
        return hasSeams(stub) ? copyOf(stub.output(), surroundingsOf(stub).outputBytes).microseconds / 2 : 0;
    }

    /// On a low plane the seams cost more than the copies of stackBands.
    bool stacksBetter(const LayerStubs& layer, const Estimate& folded) {
        const auto stacking = std::ranges::all_of(layer.stubs, canStack)
                                  ? fastestStacking(finder_, layer, std::nullopt, context_.resources)
                                  : std::nullopt;
        return stacking && stacking->estimate.microseconds < folded.microseconds;
    }

    /// Of a depthwise layer only a last group can be narrow.
    static int bandsOf(StageRef stub, int wanted) {
        const int bands = std::gcd(wanted, stub.output().dim(Dim::H));
        const bool isFull =
            stub.input(1)->marks.has(kDepthwiseWeights) && bands * stub.output().dim(Dim::C) > kDepthwiseGroup;
        return isFull ? 1 : bands;
    }

    /// The channels of one band fall into only some of the blocks, so that there may be more of those.
    int highestMode(StageRef stub, int bands) {
        return std::min(highestModeOf(finder_, stub) + std::countr_zero(static_cast<unsigned>(bands)),
                        kHwModeCount - 1);
    }

    std::optional<Estimate> timeOf(const LayerStubs& layer, int wanted) {
        Estimate total;
        for (const StageRef stub : layer.stubs) {
            const int bands = bandsOf(stub, wanted);
            const auto time = bands == 1 ? timeOnEngine(finder_, stub, context_.resources) : timeFolded(stub, bands);
            if (!time)
                return std::nullopt;
            total.add(*time);
        }
        return total;
    }

    std::optional<Estimate> timeFolded(StageRef stub, int bands) {
        const ConvolutionProblem whole = problemOf(stub).value();
        Surroundings around = surroundingsOf(stub);
        const auto seams = seamsOf(whole.plane.y, bands);
        // A layer that Intel's compiler leaves to the SHAVEs is for chooseTiles to judge.
        if (!seams || !finder_.usual(whole, around))
            return std::nullopt;
        around.wideningCopies = true;
        around.sharesOutput = around.sharesOutput || !seams->all.empty();
        Estimate total;
        const auto add = [&](const ConvolutionProblem& problem, const Surroundings& there, int mode) {
            const auto& tiles = finder_.fastest(problem, there, {.highestMode = mode, .inputGroups = 1});
            if (tiles)
                total.add(tiles->estimate);
            return tiles && !tiles->choice.poolsApart;
        };
        ConvolutionProblem folded{whole.plane, whole.inputs * bands, whole.outputs * bands};
        folded.plane.y.input /= bands;
        folded.plane.y.output /= bands;
        folded.plane.y.unwantedBefore = seams->top;
        folded.plane.y.unwantedAfter = seams->bottom;
        if (!add(folded, around, highestMode(stub, bands)))
            return std::nullopt;
        for (const Seams::Seam& seam : seams->all) {
            ConvolutionProblem few = whole;
            few.plane.y.input = seam.span.inputSize;
            few.plane.y.output = seam.span.computed();
            if (!add(few, {.inputBytes = around.inputBytes, .inputInDdr = around.inputInDdr, .wideningCopies = true},
                     highestModeOf(finder_, stub)))
                return std::nullopt;
            const Planes rows{whole.plane.x.output, seams->top + seams->bottom, whole.outputs, true};
            total.add(estimateCopy(rows, rows, context_.resources), 2);
        }
        if (readsPartOfPlanes(stub))
            total.add(copyOf(stub.input(), around.inputBytes));
        if (writesPartOfPlanes(stub))
            total.add(copyOf(stub.output(), around.outputBytes));
        return total;
    }

    Estimate copyOf(DataRef data, std::int64_t bufferBytes) const {
        const Planes planes = planesOf(data->desc, bufferBytes > context_.resources.tilingCmxLimit);
        return estimateCopy(planes, planes, context_.resources);
    }

    /// The Crop and the Concat are of the whole. They let the layer's own tensors keep their buffers, and be moved.
    void fold(StageRef stub, int bands) {
        const int mode = highestMode(stub, bands), modeOfSeams = highestModeOf(finder_, stub);
        const Seams seams = seamsOf(problemOf(stub).value().plane.y, bands).value();
        const std::vector<DataRef> ports = stub.inputs();
        const DataRef input = stub.input(), output = stub.output();
        const auto folded = [&](DataRef data, std::string_view suffix) {
            return edit_.duplicate(
                data, suffix,
                data->desc.withDim(Dim::C, data.dim(Dim::C) * bands).withDim(Dim::H, data.dim(Dim::H) / bands));
        };
        const auto [weights, biases, scales] = constants_.constantsOf(stub, bands);
        const DataRef viewed = edit_.duplicate(input, "@whole"), from = folded(input, "@folded");
        const DataRef result = folded(output, "@bands"), to = folded(output, "@folded");
        edit_.disconnect(stub);
        edit_.marks(stub).set(kFolded, true);
        addCrop(edit_, stub->name + "@split", input, viewed);
        addRefold(edit_, stub->name + "@fold", viewed, from);
        edit_.marks(edit_.duplicate(stub, "", {from, weights, biases, scales}, {result})).set(kHighestMode, mode);
        for (const StageRef seam : mendSeams(edit_, stub, ports, seams, result, to))
            edit_.marks(seam).set(kHighestMode, modeOfSeams);
        addRefold(edit_, stub->name + "@unfold", to, output);
        edit_.remove(stub);
    }

    PassContext& context_;
    Rewriter& edit_;
    TileFinder finder_;
    SideBySide constants_;
};

template <bool WithSeams>
void run(PassContext& context) {
    Folder folder(context);
    forEachLayer(
        context, [](StageRef stub) { return canFold(stub) && hasSeams(stub) == WithSeams; },
        [&](const LayerStubs& layer) { folder.choose(layer); });
}

} // namespace

const Knob kRowFoldsKnob{"row-folds",
                         msg("The bands of rows that a convolution sees as channels; 1 leaves it as it is.").id()};

const Pass foldRows{"foldRows",
                    msg("Lets convolutions with few channels see bands of rows as more channels, where they lie.").id(),
                    run<false>, whenOptimizingHardware};

const Pass foldWithSeams{
    "foldWithSeams",
    msg("Folds the rows of padded convolutions with few channels, and computes the rows at the seams again.").id(),
    run<true>, whenOptimizingHardware};

} // namespace stagescope::passes
