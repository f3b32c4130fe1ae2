#include "compiler/hw/tile_builder.h"
#include "compiler/optimize/engine_layers.h"
#include "compiler/optimize/side_by_side.h"
#include "core/arithmetic.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

// A kernel of several rows needs its neighbours, so its bands overlap and cannot be folded in place. They are copied
// into a stack, convolved at once, and copied out again. That pays only where most lanes would be idle.
namespace stagescope::passes {
namespace {

using namespace hw;
using namespace stages;

constexpr std::array kBandsToTry{2, 4, 8};
constexpr int kMostOutputs = 64, kMostStacks = 64;

/// Bands of one height, for one stack after another.
struct Stacks {
    int inputRows = 0, outputRows = 0;
    Spans bands;
};

std::optional<Stacks> stacksOf(const ConvolutionProblem& problem, int bands, int stacks) {
    const Axis& axis = problem.plane.y;
    Stacks result{.bands = axis.divide(bands * stacks, 1)};
    if (result.bands.empty())
        return std::nullopt;
    // The last band must end where the plane does, and start where a window does.
    const int step = axis.pooled ? 2 : axis.stride;
    const int highest = std::ranges::max(result.bands, {}, &Span::inputSize).inputSize;
    const int lastStart = (axis.input - highest) / step * step;
    result.inputRows = axis.input - lastStart;
    result.outputRows = axis.output - lastStart / step;
    for (Span& band : result.bands) {
        band.inputStart = std::min(band.inputStart, lastStart);
        band.junkBefore = band.outputStart - band.inputStart / step;
    }
    return result;
}

/// The fewest stacks whose results each fit in CMX.
std::optional<Stacks> stacksOf(const ConvolutionProblem& problem, int bands, const Resources& resources) {
    for (int count = 1; count <= kMostStacks; ++count)
        if (auto stacks = stacksOf(problem, bands, count);
            !stacks || !outputBreach(problem.plane.x.output, stacks->outputRows, problem.outputs * bands,
                                     resources.tilingCmxLimit))
            return stacks;
    return std::nullopt;
}

bool canStack(StageRef stub) {
    const auto problem = problemOf(stub);
    return problem && problem->plane.y.kernel > 1 && stub.input().dim(Dim::N, 1) == 1 && !stub.input()->shapeEdge &&
           !stub.input().is(DataUsage::Const) && stub.input(1).is(DataUsage::Const) &&
           stub.params<WeightedParams>().groups == 1;
}

class Stacker {
public:
    explicit Stacker(PassContext& context)
        : context_(context), edit_(context.edit), finder_(context.resources),
          constants_(edit_, SideBySide::Order::BandsOutside) {}

    void choose(const LayerStubs& layer) {
        const auto given = context_.decisions.given(layer.layer, kStackedBandsKnob);
        if (given == 1)
            return context_.decisions.record(layer.layer, kStackedBandsKnob, 1, 0);
        std::optional<Estimate> best;
        int bestBands = 0;
        for (const int bands : given ? std::vector{*given} : std::vector(kBandsToTry.begin(), kBandsToTry.end()))
            if (given || bands * layer.stubs[0].output().dim(Dim::C) <= kMostOutputs)
                if (const auto time = timeOf(layer, bands);
                    time && (!best || time->microseconds < best->microseconds)) {
                    best = time;
                    bestBands = bands;
                }
        if (given && !best)
            context_.decisions.refuse(layer.layer, kStackedBandsKnob,
                                      msg("it has no stack of so many bands that fits the hardware engine"));
        if (!best)
            return;
        Estimate plain;
        for (const StageRef stub : layer.stubs)
            plain.add(timeOnEngine(finder_, stub, context_.resources));
        if (!given && !outweighsCopies(plain, *best))
            return;
        for (const StageRef stub : layer.stubs) {
            edit_.because(
                msg("with {0} bands of rows stacked as channels, the engine ends fewer pixels: with the copies "
                    "the layer takes a predicted {1} µs instead of {2} µs",
                    bestBands, std::round(best->microseconds), std::round(plain.microseconds)),
                {stub});
            stack(stub, bestBands);
        }
        context_.decisions.record(layer.layer, kStackedBandsKnob, bestBands, plain.microseconds - best->microseconds);
    }

private:
    /// A stack also takes CMX from its neighbours, and DDR's time from other streams, so its copies count twice.
    static bool outweighsCopies(const Estimate& plain, const Estimate& stacked) {
        return worthIt(plain.microseconds,
                       stacked.microseconds + std::max(stacked.microseconds - stacked.arithmetic, 0.0));
    }

    /// A band's sums fall into no more blocks than it has channels.
    int highestMode(StageRef stub) {
        const int plain = highestModeOf(stub, finder_.usual(problemOf(stub).value(), surroundingsOf(stub)));
        return stub.input().dim(Dim::C) <= 1 << plain ? kHwModeCount - 1 : plain;
    }

    std::optional<Estimate> timeOf(const LayerStubs& layer, int bands) {
        const Resources& resources = context_.resources;
        Estimate total;
        for (const StageRef stub : layer.stubs) {
            const ConvolutionProblem whole = problemOf(stub).value();
            const Surroundings around = surroundingsOf(stub);
            if (bands < 1 || bands > kHwMultipliers || !finder_.usual(whole, around))
                return std::nullopt;
            const auto stacks = stacksOf(whole, bands, resources);
            if (!stacks)
                return std::nullopt;
            ConvolutionProblem stack{whole.plane, whole.inputs * bands, whole.outputs * bands};
            stack.plane.y.input = stacks->inputRows;
            stack.plane.y.output = stacks->outputRows;
            const auto& tiles = finder_.fastest(stack, {}, {.highestMode = highestMode(stub), .inputGroups = 1});
            if (!tiles || tiles->choice.poolsApart)
                return std::nullopt;
            const auto count = static_cast<double>(stacks->bands.size());
            total.add(tiles->estimate, count / bands);

            const auto& [x, y] = whole.plane;
            const Planes read{x.input, stacks->inputRows, whole.inputs};
            const Planes written{x.output, divideUp(y.output, static_cast<int>(count)), whole.outputs};
            const auto within = [&](Planes part, int height, bool inDdr, std::int64_t bytes) {
                part.inDdr = inDdr || bytes > resources.tilingCmxLimit;
                part.wholeHeight = height;
                return part;
            };
            total.add(estimateCopy(within(read, y.input, around.inputInDdr, around.inputBytes), read, resources),
                      count);
            total.add(
                estimateCopy(written, within(written, y.output, around.outputInDdr, around.outputBytes), resources),
                count);
        }
        return total;
    }

    void stack(StageRef stub, int bands) {
        const Stacks stacks = stacksOf(problemOf(stub).value(), bands, context_.resources).value();
        const int mode = highestMode(stub), count = static_cast<int>(stacks.bands.size()) / bands;
        const DataRef input = stub.input(), output = stub.output();
        const auto partOf = [&](DataRef data, const std::string& suffix, int rows, int copies) {
            return edit_.duplicate(data, suffix,
                                   data->desc.withDim(Dim::H, rows).withDim(Dim::C, data.dim(Dim::C) * copies));
        };
        const auto [weights, biases, scales] = constants_.constantsOf(stub, bands);
        edit_.disconnect(stub);
        std::vector<DataRef> inputs, outputs;
        std::vector<DimValues> starts;
        for (int index = 0; index < count; ++index) {
            const std::string suffix = "@stack" + partSuffix("soh", index, count);
            std::vector<DimValues> places;
            for (int band = 0; band < bands; ++band) {
                const Span& span = stacks.bands[index * bands + band];
                const std::string bandSuffix = suffix + partSuffix("band", band, bands);
                inputs.push_back(partOf(input, bandSuffix, stacks.inputRows, 1));
                outputs.push_back(partOf(output, bandSuffix, span.outputSize, 1));
                starts.push_back({{Dim::H, span.inputStart}});
                places.push_back({{Dim::C, band * output.dim(Dim::C)}, {Dim::H, span.junkBefore}});
            }
            const DataRef from = partOf(input, suffix, stacks.inputRows, bands);
            const DataRef to = partOf(output, suffix, stacks.outputRows, bands);
            addConcat(edit_, stub->name + suffix + "@concat", Dim::C, {inputs.end() - bands, inputs.end()}, from);
            edit_.marks(edit_.duplicate(stub, suffix, {from, weights, biases, scales}, {to})).set(kHighestMode, mode);
            addSplit(edit_, stub->name + suffix + "@split", places, to, {outputs.end() - bands, outputs.end()});
        }
        addSplit(edit_, stub->name + "@split-bands", starts, input, inputs);
        addConcat(edit_, stub->name + "@concat-bands", Dim::H, outputs, output);
        edit_.remove(stub);
    }

    PassContext& context_;
    Rewriter& edit_;
    TileFinder finder_;
    SideBySide constants_;
};

void run(PassContext& context) {
    Stacker stacker(context);
    for (const LayerStubs& layer : convolutionsByLayer(context.graph, canStack)) {
        context.progress.checkpoint();
        stacker.choose(layer);
    }
}

} // namespace

const Knob kStackedBandsKnob{
    "stacked-bands",
    msg("The bands of rows that a convolution with a higher kernel takes as channels; 1 leaves it as it is.").id()};

const Pass stackBands{
    "stackBands",
    msg("Copies bands of rows side by side for convolutions with so few channels that most lanes would be idle.").id(),
    run, whenOptimizingHardware};

} // namespace stagescope::passes
