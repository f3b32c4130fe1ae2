#include "compiler/optimize/one_layer/stacks.h"

#include "compiler/optimize/one_layer/side_by_side.h"
#include "core/arithmetic.h"

#include <algorithm>

namespace stagescope::passes {

using namespace hw;
using namespace stages;

namespace {

constexpr std::array kBandsToTry{2, 4, 8};
constexpr int kMostOutputs = 64, kMostStacks = 64;

std::optional<Stacks> soManyStacks(const ConvolutionProblem& problem, int bands, int stacks) {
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

std::optional<Stacking> timeOf(TileFinder& finder, const LayerStubs& layer, int bands, const Resources& resources) {
    Estimate total;
    for (const StageRef stub : layer.stubs) {
        const ConvolutionProblem whole = problemOf(stub).value();
        const Surroundings around = surroundingsOf(stub);
        if (bands < 1 || bands > kHwMultipliers || !finder.usual(whole, around))
            return std::nullopt;
        const auto stacks = stacksOf(stub, bands, resources);
        if (!stacks)
            return std::nullopt;
        ConvolutionProblem stack{whole.plane, whole.inputs * bands, whole.outputs * bands};
        stack.plane.y.input = stacks->inputRows;
        stack.plane.y.output = stacks->outputRows;
        const Surroundings there = stacks->unfolds ? Surroundings{.outputBytes = around.outputBytes,
                                                                  .outputInDdr = around.outputInDdr,
                                                                  .sharesOutput = around.sharesOutput}
                                                   : Surroundings{};
        const auto& tiles =
            finder.fastest(stack, there, {.highestMode = highestModeOfStack(finder, stub), .inputGroups = 1});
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
        total.add(estimateCopy(within(read, y.input, around.inputInDdr, around.inputBytes), read, resources), count);
        if (!stacks->unfolds)
            total.add(
                estimateCopy(written, within(written, y.output, around.outputInDdr, around.outputBytes), resources),
                count);
    }
    return Stacking{bands, total};
}

} // namespace

std::optional<Stacks> stacksOf(StageRef stub, int bands, const Resources& resources) {
    const ConvolutionProblem problem = problemOf(stub).value();
    if (const Axis& rows = problem.plane.y; !stub.params<WeightedParams>().window.padded() &&
                                            rows.output % bands == 0 && stub.output().order() == DimsOrder::NCHW &&
                                            !writesPartOfPlanes(stub)) {
        const Spans spans = rows.divide(bands, 1);
        return spans.empty() ? std::nullopt
                             : std::optional(Stacks{spans[0].inputSize, spans[0].outputSize, spans, true});
    }
    for (int count = 1; count <= kMostStacks; ++count)
        if (auto stacks = soManyStacks(problem, bands, count);
            !stacks || !outputBreach(problem.plane.x.output, stacks->outputRows, problem.outputs * bands,
                                     resources.tilingCmxLimit))
            return stacks;
    return std::nullopt;
}

bool canStack(StageRef stub) {
    const auto problem = problemOf(stub);
    return problem && problem->plane.y.kernel > 1 && !stub->marks.has(kFolded) && stub.input().dim(Dim::N, 1) == 1 &&
           !stub.input()->shapeEdge && !stub.input().is(DataUsage::Const) && stub.input(1).is(DataUsage::Const) &&
           stub.params<WeightedParams>().groups == 1;
}

/// A band's sums fall into no more blocks than it has channels.
int highestModeOfStack(TileFinder& finder, StageRef stub) {
    const int plain = highestModeOf(finder, stub);
    return stub.input().dim(Dim::C) <= 1 << plain ? kHwModeCount - 1 : plain;
}

std::optional<Stacking> fastestStacking(TileFinder& finder, const LayerStubs& layer, std::optional<int> given,
                                        const Resources& resources) {
    std::optional<Stacking> best;
    for (const int bands : given ? std::vector{*given} : std::vector(kBandsToTry.begin(), kBandsToTry.end()))
        if (given || bands * layer.stubs[0].output().dim(Dim::C) <= kMostOutputs)
            if (const auto time = timeOf(finder, layer, bands, resources);
                time && (!best || time->estimate.microseconds < best->estimate.microseconds))
                best = time;
    return best;
}

} // namespace stagescope::passes
