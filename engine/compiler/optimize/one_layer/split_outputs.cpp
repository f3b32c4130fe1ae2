#include "compiler/hw/constants.h"
#include "compiler/hw/depthwise.h"
#include "compiler/hw/tile_builder.h"
#include "compiler/optimize/one_layer/engine_layers.h"
#include "stages/structural.h"

#include <cmath>
#include <set>

// All descriptors of a stage have one mode, so the last is often half empty. As a stage of its own, the rest of the
// output channels can have a mode that makes fewer of them, from more inputs at a time.
namespace stagescope::passes {
namespace {

using namespace hw;
using namespace stages;

bool canSplit(StageRef stub) {
    return problemOf(stub) && stub.input(1).is(DataUsage::Const) && stub.params<WeightedParams>().groups == 1 &&
           !stub.input(1)->marks.has(kDepthwiseWeights) && !stub->marks.has(kHighestMode) && !stub.output()->shapeEdge;
}

class Splitter {
public:
    explicit Splitter(PassContext& context) : context_(context), edit_(context.edit), finder_(context.resources) {}

    void choose(const LayerStubs& layer) {
        const auto given = context_.decisions.given(layer.layer, kLastOutputsKnob);
        if (given == 0)
            return context_.decisions.record(layer.layer, kLastOutputsKnob, 0, 0);
        const int outputs = layer.stubs[0].output().dim(Dim::C);
        std::optional<Estimate> best;
        int bestRest = 0;
        for (const int rest : given ? std::set{*given} : restsOf(outputs))
            if (const auto time = timeOf(layer, rest); time && (!best || time->microseconds < best->microseconds)) {
                best = time;
                bestRest = rest;
            }
        if (given && !best)
            context_.decisions.refuse(layer.layer, kLastOutputsKnob,
                                      msg("its {0} output channels have no such parts that fit the engine", outputs));
        if (!best)
            return;
        const Estimate plain = timeOnEngine(finder_, layer, context_.resources);
        if (!given && !improves(plain, *best))
            return;
        for (const StageRef stub : layer.stubs) {
            edit_.because(msg("with a mode of their own for its last {0} output channels, the layer takes a predicted "
                              "{1} µs instead of {2} µs",
                              bestRest, std::round(best->microseconds), std::round(plain.microseconds)),
                          {stub});
            split(stub, bestRest);
        }
        context_.decisions.record(layer.layer, kLastOutputsKnob, bestRest, plain.microseconds - best->microseconds);
    }

private:
    /// What whole descriptors of some mode leave over, if the next mode can make it at once.
    static std::set<int> restsOf(int outputs) {
        std::set<int> rests;
        for (int mode = 0; mode < kHwModeCount - 1; ++mode)
            if (const int range = kHwMultipliers >> mode;
                outputs > range && outputs % range > 0 && outputs % range <= range / 2)
                rests.insert(outputs % range);
        return rests;
    }

    std::optional<Estimate> timeOf(const LayerStubs& layer, int rest) {
        Estimate total;
        for (const StageRef stub : layer.stubs) {
            ConvolutionProblem problem = problemOf(stub).value();
            Surroundings around = surroundingsOf(stub);
            if (rest >= problem.outputs || !finder_.usual(problem, around))
                return std::nullopt;
            around.sharesOutput = true;
            for (const int outputs : {problem.outputs - rest, rest}) {
                problem.outputs = outputs;
                const auto& tiles = finder_.fastest(problem, around, {.highestMode = highestModeOf(finder_, stub)});
                if (!tiles)
                    return std::nullopt;
                total.add(tiles->estimate);
            }
        }
        return total;
    }

    std::array<DataRef, 3> constantsOf(StageRef stub, const std::string& suffix, int first, int count) {
        const auto [place, isNew] = constants_.try_emplace({stub.input(1).id(), first, count});
        if (isNew) {
            const DataRef weights = stub.input(1);
            const Window& kernel = stub.params<WeightedParams>().window;
            const DataDesc desc =
                DataDesc::fromShape(Precision::FP16, {count, stub.input().dim(Dim::C), kernel.kernelY, kernel.kernelX});
            const std::int64_t each = desc.elementCount() / count;
            place->second = {
                edit_.duplicate(weights, suffix, desc, window(weights->content, first * each, count * each)),
                channelValues(edit_, stub.input(2), suffix, first, count),
                channelValues(edit_, stub.input(3), suffix, first, count)};
        }
        return place->second;
    }

    void split(StageRef stub, int rest) {
        const int mode = highestModeOf(finder_, stub);
        const DataRef output = stub.output();
        const int most = output.dim(Dim::C) - rest;
        std::vector<DataRef> parts;
        for (const auto& [first, count] : {std::pair(0, most), std::pair(most, rest)}) {
            const std::string suffix = partSuffix("outputs", first > 0 ? 1 : 0, 2);
            const auto [weights, biases, scales] = constantsOf(stub, suffix, first, count);
            parts.push_back(edit_.duplicate(output, suffix, output->desc.withDim(Dim::C, count)));
            edit_.marks(edit_.duplicate(stub, suffix, {stub.input(), weights, biases, scales}, {parts.back()}))
                .set(kHighestMode, mode);
        }
        edit_.remove(stub);
        addConcat(edit_, stub->name + "@concat", Dim::C, parts, output);
    }

    PassContext& context_;
    Rewriter& edit_;
    TileFinder finder_;
    std::map<std::tuple<DataId, int, int>, std::array<DataRef, 3>> constants_;
};

void run(PassContext& context) {
    Splitter splitter(context);
    forEachLayer(context, canSplit, [&](const LayerStubs& layer) { splitter.choose(layer); });
}

} // namespace

const Knob kLastOutputsKnob{"last-outputs",
                            msg("The output channels that are made apart, in a mode of their own; 0 for none.").id()};

const Pass splitOutputs{
    "splitOutputs",
    msg("Gives the output channels that would leave a last descriptor half empty a mode of their own.").id(), run,
    whenOptimizingHardware};

} // namespace stagescope::passes
