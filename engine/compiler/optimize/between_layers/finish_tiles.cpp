#include "compiler/optimize/passes.h"

#include "compiler/hw/output_slices.h"
#include "compiler/hw/tile_builder.h"
#include "compiler/optimize/between_layers/tiled_operand.h"
#include "compiler/optimize/one_layer/engine_layers.h"
#include "compiler/passes/placement.h"
#include "core/arithmetic.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/refold.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

namespace stagescope::passes {
namespace {

using namespace finishing;
using namespace stages;

constexpr std::array kPartsToTry{2, 3, 4, 6, 8, 12};

class Finisher {
public:
    explicit Finisher(PassContext& context)
        : context_(context), edit_(context.edit), slices_(context.edit), possible_(canBeScheduled(context.graph)) {}

    void choose(const std::string& layer, const std::vector<StageRef>& stages) {
        std::vector<TiledOperand> operands;
        for (const StageRef stage : stages)
            if (auto operand = possible_ ? tiledOperandOf(stage) : std::nullopt)
                operands.push_back(std::move(*operand));
        const auto given = context_.decisions.given(layer, kFinishedParts);
        if (given && (*given == 0 || (*given > 1 && operands.empty())))
            context_.decisions.refuse(layer, kFinishedParts, msg("it cannot run on so many of the engine's tiles"));
        int wanted = given.value_or(1);
        TiledOperand::Gain best = gainOf(operands, wanted);
        for (const int parts : kPartsToTry)
            if (const auto gain = given ? best : gainOf(operands, parts);
                gain.after < best.after && (gain.sparesCopies || worthIt(gain.before, gain.after))) {
                best = gain;
                wanted = parts;
            }
        if (given || wanted > 1)
            context_.decisions.record(layer, kFinishedParts, wanted, best.before - best.after);
        for (TiledOperand& operand : operands)
            if (operand.partsFor(wanted) > 1)
                finish(operand, wanted,
                       msg("{0} runs on each of {1} tiles while the engine makes the next, and so adds a predicted {2} "
                           "µs instead of {3} µs",
                           operand.stage->name, operand.partsFor(wanted), std::round(best.after),
                           std::round(best.before)));
    }

private:
    TiledOperand::Gain gainOf(const std::vector<TiledOperand>& operands, int wanted) const {
        TiledOperand::Gain sum;
        for (const TiledOperand& operand : operands) {
            const auto gain = operand.gainOf(wanted, context_.resources);
            sum = {sum.before + gain.before, sum.after + gain.after, sum.sparesCopies || gain.sparesCopies};
        }
        return sum;
    }

    std::vector<Tile> splitBetweenDescriptors(StageRef engine, int ranges) {
        const auto params = HardwareParams(engine.params<HardwareParams>());
        const std::vector<DataRef> ports = engine.inputs();
        const DataRef output = engine.output();
        const int size = ranges * params.plan.outputCount, parts = divideUp(params.ranges, ranges);
        std::vector<Tile> tiles;
        for (int part = 0; part < parts; ++part) {
            const std::string suffix = hw::partSuffix("part", part, parts);
            const int count = std::min(size, output.dim(Dim::C) - part * size);
            std::vector<DataRef> inputs{ports[0]};
            for (const DataRef values : std::span(ports).subspan(1))
                inputs.push_back(slices_.of(values, suffix, part * size, alignUp(count, kHwWeightLanes)));
            const DataRef tile = edit_.duplicate(output, suffix, output->desc.withDim(Dim::C, count));
            const StageRef stage = edit_.duplicate(engine, suffix, inputs, {tile});
            edit_.setParams(stage, HardwareParams{params.plan, std::min(ranges, params.ranges - part * ranges)});
            tiles.push_back({tile, {{Dim::C, part * size}}, stage});
        }
        edit_.remove(engine);
        return tiles;
    }

    /// For each tile, what it needs of another of the stage's inputs.
    std::vector<DataRef> partsOf(DataRef whole, StageRef stage, const std::vector<Tile>& tiles) {
        std::vector<DataRef> parts, cut;
        std::vector<DimValues> offsets;
        for (const Tile& tile : tiles) {
            const std::string suffix =
                hw::partSuffix("part", static_cast<int>(parts.size()), static_cast<int>(tiles.size()));
            if (!isEltwise(stage)) {
                parts.push_back(
                    hw::channelValues(edit_, whole, suffix, tile.offset.get(Dim::C, 0), tile.data.dim(Dim::C)));
                continue;
            }
            DataDesc desc = whole->desc;
            DimValues offset;
            for (const Dim dim : desc.axes())
                if (desc.dim(dim) > 1) {
                    desc.dims.set(dim, tile.data.dim(dim));
                    offset.set(dim, tile.offset.get(dim, 0));
                }
            parts.push_back(desc == whole->desc ? whole : cut.emplace_back(edit_.duplicate(whole, suffix, desc)));
            if (parts.back() != whole)
                offsets.push_back(offset);
        }
        if (!cut.empty())
            addSplit(edit_, stage->name + "@split-input", std::move(offsets), whole, cut);
        return parts;
    }

    /// Moves the unfolding of the operand to after the stage.
    void fold(const TiledOperand& operand) {
        const StageRef stage = operand.stage;
        const auto foldedLike = [&](DataRef data) { return edit_.duplicate(data, "@folded", operand.joined->desc); };
        for (int port = 0; port < stage.inputCount(); ++port)
            if (const DataRef input = stage.input(port); port != operand.port && input->desc.elementCount() > 1) {
                // Through a Crop of the whole, the input keeps its own buffer.
                const DataRef viewed = edit_.duplicate(input, "@whole");
                addCrop(edit_, stage->name + "@split", input, viewed);
                edit_.setInput(stage, port,
                               addRefold(edit_, stage->name + "@fold", viewed, foldedLike(input)).output());
            }
        edit_.remove(operand.unfolding);
        edit_.setInput(stage, operand.port, operand.joined);
        const DataRef output = stage.output();
        edit_.setOutput(stage, 0, foldedLike(output));
        addRefold(edit_, stage->name + "@unfold", stage.output(), output);
    }

    void finish(TiledOperand& operand, int wanted, const Message& reason) {
        const StageRef stage = operand.stage;
        if (operand.tiles.size() == 1) {
            edit_.because(reason, {operand.tiles.front().engine});
            operand.tiles = splitBetweenDescriptors(operand.tiles.front().engine, operand.rangesFor(wanted));
        }
        edit_.because(reason, {stage});
        if (operand.unfolding)
            fold(operand);
        for (const StageRef join : operand.joins)
            edit_.remove(join);
        std::vector<std::vector<DataRef>> inputs(operand.tiles.size());
        for (int port = 0; port < stage.inputCount(); ++port) {
            const auto parts =
                port != operand.port ? partsOf(stage.input(port), stage, operand.tiles) : std::vector<DataRef>();
            for (std::size_t tile = 0; tile < inputs.size(); ++tile)
                inputs[tile].push_back(parts.empty() ? operand.tiles[tile].data : parts[tile]);
        }
        const DataRef output = stage.output();
        std::vector<DataRef> results;
        std::vector<DimValues> offsets;
        for (const Tile& tile : operand.tiles) {
            const int index = static_cast<int>(results.size());
            const std::string suffix = hw::partSuffix("part", index, static_cast<int>(inputs.size()));
            edit_.duplicate(stage, suffix, inputs[index],
                            {results.emplace_back(edit_.duplicate(output, suffix, tile.data->desc))});
            offsets.push_back(tile.offset);
        }
        edit_.remove(stage);
        addConcat(edit_, stage->name + "@concat-output", std::move(offsets), results, output);
    }

    PassContext& context_;
    Rewriter& edit_;
    hw::OutputSlices slices_;
    const bool possible_;
};

void run(PassContext& context) {
    Finisher finisher(context);
    // A layer without such a stage is visited too, so that a knob that it cannot have is refused.
    forEachLayer(
        context, [](StageRef) { return true; },
        [&](const LayerStubs& layer) { finisher.choose(layer.layer, layer.stubs); });
}

} // namespace

const Knob kFinishedParts{"parts", msg("The most parts in which an activation or a sum runs beside the engine; 1 keeps "
                                       "it whole, and with more it takes all the tiles that there are.")
                                       .id()};

const Pass finishTiles{
    "finishTiles",
    msg("Applies activations and sums to each of the engine's tiles, so that they run while it makes the next.").id(),
    run, whenScheduling};

} // namespace stagescope::passes
