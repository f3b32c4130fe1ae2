#include "compiler/optimize/passes.h"

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pruning.h"
#include "compiler/passes/placement.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// Where the part lies in the tile, if all of it does.
std::optional<DimValues> placeIn(DataRef tile, const DimValues& tileOffset, DataRef part, const DimValues& offset) {
    DimValues place;
    for (const Dim dim : tile->desc.axes()) {
        const int start = offset.get(dim, 0) - tileOffset.get(dim, 0);
        if (start < 0 || start + part.dim(dim) > tile.dim(dim) || !part.is(DataUsage::Intermediate))
            return std::nullopt;
        place.set(dim, start);
    }
    return place;
}

struct Parts {
    std::vector<DataRef> data;
    std::vector<DimValues> offsets;
};

/// The split's parts by the input of the concatenation that holds them; empty unless each has one, and each input some.
std::vector<Parts> partsByTile(StageRef join, StageRef split) {
    const auto &from = join.params<RegionParams>().offsets, &to = split.params<RegionParams>().offsets;
    std::vector<Parts> tiles(join.inputCount());
    // Both list their parts in the same order.
    for (int port = 0, tile = 0; port < split.outputCount();) {
        if (tile == join.inputCount())
            return {};
        const DataRef part = split.output(port);
        if (const auto place = placeIn(join.input(tile), from.at(tile), part, to.at(port))) {
            tiles[tile].data.push_back(part);
            tiles[tile].offsets.push_back(*place);
            ++port;
        } else {
            ++tile;
        }
    }
    const auto isUnread = [](const Parts& parts) { return parts.data.empty(); };
    return std::ranges::any_of(tiles, isUnread) ? std::vector<Parts>() : tiles;
}

bool joinsTiles(StageRef join) {
    const DataRef whole = join.output();
    const auto isTile = [&](DataRef tile) { return isPrivate(tile) && tile.dim(Dim::W) == whole.dim(Dim::W); };
    return whole.is(DataUsage::Intermediate) && whole.order() == DimsOrder::NCHW && join.inputCount() > 1 &&
           std::ranges::all_of(join.inputs(), isTile);
}

/// All but the last tile's copy would have been hidden.
double timeSaved(StageRef join, const Resources& resources) {
    return fitsCmx(join.output()->desc, resources) ? 0 : copyingTime(join.input()->desc, resources);
}

void run(PassContext& context) {
    Rewriter& edit = context.edit;
    if (!canBeScheduled(context.graph))
        return;
    for (const StageRef join : context.graph.stagesOf(StubConcat)) {
        const StageRef split = join.output().soleConsumer();
        if (!split || !split.is(Split) || !joinsTiles(join))
            continue;
        const std::vector<Parts> parts = partsByTile(join, split);
        if (parts.empty())
            continue;
        context.decisions.record(join.layer(), timeSaved(join, context.resources));
        edit.because(msg("each part of {0} lies in one of its tiles, and is read from there", join.output()->name),
                     {split});
        const std::vector<DataRef> tiles = join.inputs();
        edit.remove(join);
        edit.remove(split);
        for (std::size_t tile = 0; tile < tiles.size(); ++tile)
            addSplit(edit, split->name + "@of-tile=" + std::to_string(tile + 1), parts[tile].offsets, tiles[tile],
                     parts[tile].data);
    }
}

} // namespace

const Pass forwardTiles{"forwardTiles",
                        msg("Lets a layer's tiles read those of the layer before, which then need not be joined.").id(),
                        run, whenScheduling};

} // namespace stagescope::passes
