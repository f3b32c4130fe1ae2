#include "gui/plots/tiles.h"

#include "stages/movement.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

std::optional<Region> intersection(const Region& a, const Region& b) {
    Region common;
    for (int number = 0; number < kMaxRank; ++number) {
        const auto dim = static_cast<Dim>(number);
        if (!a.sizes.has(dim))
            continue;
        const int start = std::max(a.offset.get(dim, 0), b.offset.get(dim, 0));
        const int end = std::min(a.offset.get(dim, 0) + a.sizes[dim], b.offset.get(dim, 0) + b.sizes.get(dim, 1));
        if (end <= start)
            return std::nullopt;
        common.offset.set(dim, start);
        common.sizes.set(dim, end - start);
    }
    return common;
}

/// Empty for a stage whose source does not record them.
std::vector<DimValues> offsetsOf(StageRef stage) {
    return stage->params.is<stages::RegionParams>() ? stage.params<stages::RegionParams>().offsets
                                                    : std::vector<DimValues>();
}

/// The part as it was computed, before any Crop that led to it.
Region uncropped(DataRef part, DimValues offset) {
    StageRef writer = part.producer();
    if (writer && writer.is(stages::Copy) && writer.inputCount() > 0)
        writer = writer.input().producer();
    if (!writer || !writer.is(stages::Crop) || writer.inputCount() == 0 || offsetsOf(writer).empty())
        return {offset, part->desc.dims};
    const DimValues cut = offsetsOf(writer).front();
    for (const Dim dim : cut.keys())
        offset.set(dim, offset.get(dim, 0) - cut[dim]);
    return {offset, writer.input()->desc.dims};
}

void findOverlaps(Tiles& tiles) {
    for (auto a = tiles.parts.begin(); a != tiles.parts.end(); ++a)
        for (auto b = tiles.parts.begin(); b != a; ++b) {
            const std::optional<Region> common = intersection(*a, *b);
            if (!common)
                continue;
            tiles.overlaps.push_back(*common);
            for (const Dim dim : common->sizes.keys())
                if (a->offset.get(dim, 0) != b->offset.get(dim, 0))
                    tiles.widestOverlap.set(dim, std::max(tiles.widestOverlap.get(dim, 0), common->sizes[dim]));
        }
}

Tiles tilesOf(StageRef stage, DataRef whole, bool joined) {
    Tiles tiles;
    const std::vector<DataRef> parts = joined ? stage.inputs() : stage.outputs();
    const std::vector<DimValues> offsets = offsetsOf(stage);
    for (std::size_t index = 0; index < std::min(parts.size(), offsets.size()); ++index)
        if (const auto part =
                intersection({{}, whole->desc.dims}, joined ? uncropped(parts[index], offsets[index])
                                                            : Region{offsets[index], parts[index]->desc.dims}))
            // Tiles for different output channels read the very same part.
            if (std::none_of(tiles.parts.begin(), tiles.parts.end(), [&](const Region& known) {
                    return known.offset == part->offset && known.sizes == part->sizes;
                }))
                tiles.parts.push_back(*part);
    findOverlaps(tiles);
    return tiles;
}

} // namespace

DimValues sum(DimValues left, const DimValues& right) {
    for (const Dim dim : right.keys())
        left.set(dim, left.get(dim, 0) + right[dim]);
    return left;
}

Tiles Tiles::cutFrom(DataRef whole) {
    for (const StageRef reader : whole.consumers())
        if (reader.is(stages::Split))
            return tilesOf(reader, whole, false);
    return {};
}

Tiles Tiles::joinedInto(DataRef whole) {
    const StageRef writer = whole.producer();
    return writer && writer.is(stages::StubConcat) ? tilesOf(writer, whole, true) : Tiles();
}

} // namespace stagescope::gui
