#include "compiler/hw/fastest.h"
#include "compiler/hw/stubs.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/one_layer/engine_layers.h"
#include "compiler/optimize/pace.h"

#include <algorithm>
#include <cmath>
#include <utility>

// The engine pads only small planes rightly, so Intel's even tiles are all as small as those at the padded edges.
namespace stagescope::passes {
namespace {

using namespace hw;
using namespace optimize;
using namespace stages;

constexpr int kMostColumns = 8, kMostRows = 48;

/// An average's descriptor does not say which sides are padded, so Intel's tiles stay for one that is.
bool canChoose(StageRef stub) {
    if (!wantsHardware(stub) || !isPool(stub))
        return false;
    const Window& window = stub.params<PoolParams>().window;
    const auto [x, y] = axesOf(stub, window, stub.output()->desc);
    return (stub.is(StubMaxPool) || !window.padded()) && x.output == x.positions(x.input, false) &&
           y.output == y.positions(y.input, false);
}

Estimate timeOf(StageRef stub, const PoolProblem& problem, const Tiling& tiling, const Resources& resources) {
    const auto& [x, y] = problem.plane;
    const int planes = problem.channels * tiling.depth, all = problem.channels * problem.batch;
    const std::int64_t inputBytes = Planes{x.input, y.input, all}.bytes(),
                       outputBytes = Planes{x.output, y.output, all}.bytes();
    const bool inputInDdr = inputBytes + outputBytes > roomInCmx(resources);
    const bool outputInDdr = outputBytes > resources.tilingCmxLimit;
    HwDescriptor job{HwOperation::Pool, stub.is(StubMaxPool) ? HwPoolKind::Max : HwPoolKind::Average};
    job.outputCount = kPoolChannels;
    job.kernelY = y.kernel;
    Estimate total;
    const int groups = problem.batch / tiling.depth;
    for (const Span& row : tiling.rows)
        for (const Span& column : tiling.columns) {
            const Planes input{column.inputSize, row.inputSize, planes, inputInDdr, x.input, y.input};
            const Planes computed{column.computed(), row.computed(), planes};
            const Planes target{column.outputSize, row.outputSize, planes, outputInDdr, x.output, y.output};
            const timing::Lanes engine = Pace(resources).lanesOf(engineWork(input, computed, job));
            total.add({engine.duration(), engine[Lane::Arithmetic]}, groups);
            if (column.inputStart % kRowAlignment != 0)
                total.add(estimateCopy(input, input, resources), groups);
            if (outputInDdr || computed.elements() > target.elements() || column.outputStart % kRowAlignment != 0) {
                const double both = Pace::timeOfPair(engine, Pace(resources).lanesOf(copyWork(computed, target)));
                total.add({both - engine.duration(), 0, 2 * target.elements()}, groups);
            }
        }
    return total;
}

struct Found {
    int columns = 0, rows = 0;
    Estimate estimate;
};

/// For each number of columns, the fewest rows that fit.
std::optional<Found> fastestOf(StageRef stub, const PoolProblem& problem, std::optional<int> givenColumns,
                               std::optional<int> givenRows, const Resources& resources) {
    std::optional<Found> best;
    for (int across = 1; across <= (givenColumns ? 1 : kMostColumns); ++across)
        for (int down = 1; down <= (givenRows ? 1 : kMostRows); ++down) {
            const int columns = givenColumns.value_or(across), rows = givenRows.value_or(down);
            const auto tiling = tilingOf(problem, columns, rows, resources);
            if (!tiling)
                continue;
            const Estimate time = timeOf(stub, problem, *tiling, resources);
            if (!best || time.microseconds < best->estimate.microseconds)
                best = {columns, rows, time};
            if (columns * rows == 1)
                return best;
            break;
        }
    return best;
}

void choose(PassContext& context, const LayerStubs& layer) {
    DecisionLog& decisions = context.decisions;
    const auto columns = decisions.given(layer.layer, kPoolColumnsKnob),
               rows = decisions.given(layer.layer, kPoolRowsKnob);
    std::vector<std::pair<int, int>> choices;
    double saved = 0;
    for (const StageRef stub : layer.stubs) {
        const PoolProblem problem = poolProblemOf(stub);
        const auto usual = searchTiling(problem, context.resources).tiling;
        const auto best = fastestOf(stub, problem, columns, rows, context.resources);
        if (!best && (columns || rows))
            decisions.refuse(layer.layer, rows ? kPoolRowsKnob : kPoolColumnsKnob,
                             msg("a pooling to {0}x{1} pixels has no such tiles that fit the engine",
                                 problem.plane.x.output, problem.plane.y.output));
        if (!best)
            continue;
        const Estimate before = usual ? timeOf(stub, problem, *usual, context.resources) : best->estimate;
        if (!columns && !rows && !improves(before, best->estimate))
            continue;
        context.edit.because(msg("in {0}x{1} tiles it takes a predicted {2} µs instead of {3} µs", best->columns,
                                 best->rows, std::round(best->estimate.microseconds), std::round(before.microseconds)),
                             {stub});
        context.edit.marks(stub).set(kPoolTiles, std::vector<std::int64_t>{best->columns, best->rows});
        choices.emplace_back(best->columns, best->rows);
        saved += before.microseconds - best->estimate.microseconds;
    }
    if (choices.empty())
        return;
    // Where a layer's stubs differ, only what was given can be said for all of them.
    const bool agree = std::ranges::count(choices, choices[0]) == std::ssize(layer.stubs);
    if (agree || columns)
        decisions.record(layer.layer, kPoolColumnsKnob, choices[0].first, std::exchange(saved, 0));
    if (agree || rows)
        decisions.record(layer.layer, kPoolRowsKnob, choices[0].second, std::exchange(saved, 0));
    if (saved != 0)
        decisions.record(layer.layer, saved);
}

void run(PassContext& context) {
    forEachLayer(context, canChoose, [&](const LayerStubs& layer) { choose(context, layer); });
}

} // namespace

const Knob kPoolColumnsKnob{"pool-columns", msg("The number of a pooling's tiles over the width.").id()};
const Knob kPoolRowsKnob{"pool-rows", msg("The number of a pooling's tiles over the height.").id()};

const Pass choosePoolTiles{"choosePoolTiles", msg("Gives each pooling the tiles with the lowest predicted time.").id(),
                           run, whenOptimizingHardware};

} // namespace stagescope::passes
