#include "compiler/optimize/between_layers/tiled_operand.h"

#include "compiler/hw/estimate.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/overlap.h"
#include "compiler/optimize/pace.h"
#include "compiler/optimize/pruning.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "core/arithmetic.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/refold.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::finishing {
namespace {

using namespace optimize;
using namespace stages;

bool collect(DataRef data, const DimValues& offset, TiledOperand& operand) {
    if (!isPrivate(data))
        return false;
    StageRef writer = data.producer();
    if (writer.is(StubConcat)) {
        operand.joins.push_back(writer);
        for (int port = 0; port < writer.inputCount(); ++port) {
            DimValues inner = writer.params<RegionParams>().offsets.at(port);
            for (const Dim dim : offset.keys())
                inner.set(dim, inner.get(dim, 0) + offset[dim]);
            if (!collect(writer.input(port), inner, operand))
                return false;
        }
        return true;
    }
    // A post-op stage reads and writes whole planes.
    const bool anyRegion = isEltwise(operand.stage);
    const DataRef whole = operand.joined;
    if (!anyRegion && data->desc.withDim(Dim::C, whole.dim(Dim::C)) != whole->desc)
        return false;
    while (anyRegion && writer.is(Crop) && isPrivate(writer.input()))
        writer = writer.input().producer();
    operand.tiles.push_back({data, offset, writer});
    return writer.is(MyriadXHwOp) && writer.params<HardwareParams>().operation() != HwOperation::FullyConnected;
}

bool canBeCut(StageRef stage, DataRef other) {
    if (other.is(DataUsage::Fake))
        return true;
    if (!isEltwise(stage))
        return other.is(DataUsage::Const) && other->desc.elementCount() >= stage.output().dim(Dim::C);
    return other->desc.elementCount() == 1 || other.order() == stage.output().order();
}

/// Whether all the stage's ports can be seen with their rows as channels, without a copy.
bool canBeFolded(StageRef stage) {
    const DataRef output = stage.output();
    const auto folds = [&](DataRef input) {
        return input->desc.elementCount() == 1 || (input->desc == output->desc && input.is(DataUsage::Intermediate) &&
                                                   !passes::isOneOf(input.producer(), {&Split, &Crop}));
    };
    const auto joinsPlanes = [&](StageRef reader) {
        return reader.is(StubConcat) && reader.output()->desc.withDim(Dim::C, output.dim(Dim::C)) != output->desc;
    };
    return output.is(DataUsage::Intermediate) && std::ranges::all_of(stage.inputs(), folds) &&
           std::ranges::none_of(output.consumers(), joinsPlanes);
}

/// Where a block ends, the input of its short cut has other readers too.
bool isShortCut(const TiledOperand& operand) {
    DataRef input = operand.tiles.front().engine.input();
    while (input.useCount() == 1 && input.producer() && input.producer().category() == StageCategory::Special &&
           !input.producer().is(StubConcat))
        input = input.producer().input();
    return input.useCount() > 1;
}

Planes shareOf(DataRef data, double share, bool inDdr) {
    return {data.dim(Dim::W), data.dim(Dim::H), std::max(static_cast<int>(data.dim(Dim::C) * share), 1), inDdr};
}

} // namespace

int TiledOperand::rangesFor(int wanted) const {
    const auto& params = tiles.front().engine.params<HardwareParams>();
    const bool divisible =
        tiles.front().data.producer() == tiles.front().engine && params.operation() != HwOperation::Pool;
    return divisible ? divideUp(params.ranges, wanted) : params.ranges;
}

int TiledOperand::partsFor(int wanted) const {
    if (wanted == 1 || tiles.size() > 1)
        return wanted == 1 ? 1 : static_cast<int>(tiles.size());
    return divideUp(tiles.front().engine.params<HardwareParams>().ranges, rangesFor(wanted));
}

TiledOperand::Gain TiledOperand::gainOf(int wanted, const Resources& resources) const {
    const Pace pace(resources);
    const DataRef whole = joined;
    const int parts = partsFor(wanted), shaves = std::min(resources.shaves, kShavesOfGuest);
    // The operand, the result and the SHAVEs share CMX.
    const std::int64_t room = roomBeside(shaves, resources);
    const std::int64_t bytes = planesOf(whole->desc).bytes();
    const bool operandInDdr = bytes > room, othersInDdr = 2 * bytes > room;
    const double speedAlone = isEltwise(stage) ? kSpeedAlone : 1;
    const auto finishing = [&](double share, bool fromDdr) {
        const Planes own = shareOf(whole, share, fromDdr), other = shareOf(whole, share, othersInDdr);
        timing::Lanes lanes = pace.lanesOf(isEltwise(stage) ? shaveWork(Unit::Simple, {own, other}, other, shaves)
                                                            : shaveWork(Unit::Simple, {own}, other, shaves));
        lanes[Lane::Arithmetic] = cautiousArithmeticOf(stage) * share / shaves;
        return lanes;
    };

    // Nothing has its place yet, so the engine's work would count as in DDR.
    timing::Lanes engine;
    for (const Tile& tile : tiles) {
        const timing::Lanes lanes = pace.lanesOf(workOf(tile.engine));
        for (const Lane lane : {Lane::Load, Lane::Arithmetic, Lane::CmxRead, Lane::CmxWrite})
            engine[lane] += lanes[lane] / parts;
        engine[Lane::Start] = lanes[Lane::Start];
    }
    Gain gain{.sparesCopies = parts > 1 && (operandInDdr || tiles.front().data.producer().is(Crop))};
    Overlap before, last, after;
    before.addHost(engine);
    if (gain.sparesCopies)
        before.addGuest(
            pace.lanesOf(copyWork(shareOf(whole, 1.0 / parts, false), shareOf(whole, 1.0 / parts, operandInDdr))));
    last.addGuest(finishing(1, operandInDdr), 1, speedAlone);
    after.addHost(engine);
    after.addGuest(finishing(1.0 / parts, false), 1, speedAlone);
    // The engine's own time is the same in both, but for the starts of new parts.
    const double common = parts * engine.duration();
    gain.before = before.inTurn(parts) - before.hidden(parts) - common + last.inTurn(1);
    gain.after = parts == 1 ? gain.before
                            : after.inTurn(parts) - after.hidden(parts) - common +
                                  static_cast<double>(parts - std::ssize(tiles)) * engine[Lane::Start];
    return gain;
}

std::optional<TiledOperand> tiledOperandOf(StageRef stage) {
    if (!isEltwise(stage) && !passes::isPostOp(stage))
        return std::nullopt;
    const DataRef output = stage.output();
    if (output.order() != DimsOrder::NCHW || output.dim(Dim::N) != 1)
        return std::nullopt;
    // Of two operands from the engine, the one that is computed last is the one to wait for.
    std::optional<TiledOperand> best;
    for (int port = 0; port < (isEltwise(stage) ? stage.inputCount() : 1); ++port) {
        const DataRef input = stage.input(port);
        TiledOperand operand{stage, port, input};
        if (isPrivate(input) && isRefold(input.producer()) && canBeFolded(stage)) {
            operand.unfolding = input.producer();
            operand.joined = operand.unfolding.input();
        }
        // A band's stages are hidden beside the next band's.
        if (input->desc != output->desc || input->marks.has(hw::kStaysInCmx) || !collect(operand.joined, {}, operand))
            continue;
        std::int64_t covered = 0;
        for (const Tile& tile : operand.tiles)
            covered += tile.data->desc.elementCount();
        const auto suits = [&](DataRef other) { return other == input || canBeCut(stage, other); };
        if (covered == output->desc.elementCount() && std::ranges::all_of(stage.inputs(), suits) &&
            (!best || isShortCut(*best)))
            best = std::move(operand);
    }
    return best;
}

} // namespace stagescope::finishing
