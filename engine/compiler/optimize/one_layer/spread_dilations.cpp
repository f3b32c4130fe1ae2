#include "compiler/hw/stubs.h"
#include "compiler/optimize/one_layer/engine_layers.h"
#include "compiler/optimize/one_layer/error_allowance.h"
#include "compiler/optimize/one_layer/row_phases.h"
#include "stages/dilation.h"

#include <algorithm>
#include <cmath>

namespace stagescope::passes {
namespace {

using namespace hw;
using namespace stages;

Window denseWindowOf(StageRef stub) {
    Window window = stub.params<WeightedParams>().window;
    window.kernelX = (window.kernelX - 1) * window.dilationX + 1;
    window.kernelY = (window.kernelY - 1) * window.dilationY + 1;
    window.dilationX = window.dilationY = 1;
    return window;
}

/// A depthwise layer is left alone: with more zeros still, the engine is slower than the SHAVEs.
bool couldMove(const CompileOptions& options, StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    const Window dense = denseWindowOf(stub);
    return !params.tryHardware && params.window.dilated() && params.groups == 1 &&
           options.listsAllowHardware(stub->origin->loweredName) && stub.input(1).is(DataUsage::Const) &&
           !stub.input().is(DataUsage::Const) && !stub.input()->shapeEdge && dense.strideX == dense.strideY &&
           dense.strideX <= kMaxHardwareStride && std::max(dense.kernelX, dense.kernelY) <= kMaxHardwareKernel;
}

/// Whether the rows of each phase make a picture that the engine pads as the layer does.
bool hasRowPhases(StageRef stub) {
    const Window& window = stub.params<WeightedParams>().window;
    const DataRef input = stub.input();
    return window.dilationY > 1 && window.kernelY % 2 == 1 && window.strideY == 1 && window.padded() &&
           enginePads(denseWindowOf(stub)) && input.dim(Dim::H) % window.dilationY == 0 && input.dim(Dim::N) == 1 &&
           input.order() == DimsOrder::NCHW && stub.output().order() == DimsOrder::NCHW;
}

std::optional<TimedTiles> tilesWith(TileFinder& finder, StageRef stub, int phases, const Resources& resources) {
    const DataRef input = stub.input(), output = stub.output();
    Window window = denseWindowOf(stub);
    if (phases > 1) {
        window.kernelY = stub.params<WeightedParams>().window.kernelY;
        window.padTop = window.padBottom = window.kernelY / 2;
    }
    auto tiles = finder.fastest(
        problemOf(window, input.dim(Dim::W), input.dim(Dim::H) / phases, input.dim(Dim::C), output.dim(Dim::C)),
        phases > 1 ? Surroundings{} : surroundingsOf(stub), {});
    if (!tiles)
        return std::nullopt;
    double& time = tiles->estimate.microseconds;
    for (const DataRef data : {input, output})
        if (const Planes rows{data.dim(Dim::W), 1, data.dim(Dim::C) * data.dim(Dim::H) / phases, true, 0, phases};
            phases > 1)
            time += estimateCopy(rows, rows, resources).microseconds;
    time *= phases * input.dim(Dim::N);
    return tiles;
}

struct Move {
    LayerStubs layer;
    std::optional<int> given;
    /// For each stub. It is empty if one does not fit.
    std::vector<int> phases;
    double onShaves = 0, onEngine = 0;
    int mode = 0;
};

Move moveOf(PassContext& context, TileFinder& finder, const LayerStubs& layer) {
    Move move{layer, context.decisions.given(layer.layer, kOnEngineKnob)};
    for (const StageRef stub : layer.stubs) {
        const Window& window = stub.params<WeightedParams>().window;
        const auto whole = tilesWith(finder, stub, 1, context.resources);
        const auto apart =
            hasRowPhases(stub) ? tilesWith(finder, stub, window.dilationY, context.resources) : std::nullopt;
        if (!whole && !apart) {
            move.phases.clear();
            break;
        }
        const bool inPhases = apart && (!whole || worthIt(whole->estimate.microseconds, apart->estimate.microseconds));
        move.phases.push_back(inPhases ? window.dilationY : 1);
        const TimedTiles& tiles = inPhases ? *apart : *whole;
        move.onEngine += tiles.estimate.microseconds;
        move.mode = std::max(move.mode, tiles.choice.mode);

        const DataRef input = stub.input();
        ConvolutionProblem problem = problemOf(denseWindowOf(stub), input.dim(Dim::W), input.dim(Dim::H),
                                               input.dim(Dim::C), stub.output().dim(Dim::C));
        problem.plane.x.kernel = window.kernelX;
        problem.plane.y.kernel = window.kernelY;
        move.onShaves += estimateOnShaves(problem, context.resources).microseconds * input.dim(Dim::N);
    }
    if (move.given > 1)
        context.decisions.refuse(layer.layer, kOnEngineKnob, msg("the value must be 0 or 1"));
    if (move.given == 1 && move.phases.empty())
        context.decisions.refuse(layer.layer, kOnEngineKnob, msg("no tiles of it fit the hardware engine"));
    return move;
}

void spread(Rewriter& edit, StageRef stub, int phases, int mode) {
    markAsTaken(edit, stub, lossOf(stub, mode));
    auto params = stub.params<WeightedParams>();
    edit.setInput(stub, 1, withGapsBetweenTaps(edit, stub.input(1), params.window.dilationX, params.window.dilationY));
    params.window = denseWindowOf(stub);
    params.tryHardware = true;
    params.softwareReason = {};
    edit.setParams(stub, params);
    edit.marks(stub).set(kHighestMode, mode);
    if (phases > 1)
        edit.marks(stub).set(kRowPhases, phases);
}

void run(PassContext& context) {
    TileFinder finder(context.resources);
    std::vector<Move> moves;
    forEachLayer(
        context, [&](StageRef stub) { return stub.is(StubConv) && couldMove(context.options, stub); },
        [&](const LayerStubs& layer) { moves.push_back(moveOf(context, finder, layer)); });
    if (moves.empty())
        return;
    std::ranges::stable_sort(moves, std::greater(), [](const Move& move) { return move.onShaves - move.onEngine; });
    ErrorAllowance allowance(context.graph);
    for (const Move& move : moves) {
        const StageRef first = move.layer.stubs[0];
        const bool wanted =
            move.given ? move.given == 1 : !move.phases.empty() && worthIt(move.onShaves, move.onEngine);
        if (!wanted || (!allowance.take(first, lossOf(first, move.mode)) && !move.given)) {
            if (move.given)
                context.decisions.record(move.layer.layer, kOnEngineKnob, 0, 0);
            continue;
        }
        context.edit.because(
            msg("with zeros in the gaps of its kernel the engine can run it, in a predicted {0} µs, where the "
                "SHAVEs take {1} µs",
                std::round(move.onEngine), std::round(move.onShaves)),
            move.layer.stubs);
        for (std::size_t index = 0; index < move.phases.size(); ++index)
            spread(context.edit, move.layer.stubs[index], move.phases[index], move.mode);
        context.decisions.record(move.layer.layer, kOnEngineKnob, 1, move.onShaves - move.onEngine);
    }
}

} // namespace

const Knob kOnEngineKnob{"on-engine", msg("Whether a dilated convolution runs on the hardware engine: 0 or 1.").id()};

const Pass spreadDilations{
    "spreadDilations",
    msg("Fills the gaps in dilated kernels with zeros, so that the hardware engine can run them.").id(), run,
    whenOptimizingHardware};

} // namespace stagescope::passes
