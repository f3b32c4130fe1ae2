#include "compiler/hw/tile_builder.h"

#include "core/arithmetic.h"
#include "stages/movement.h"
#include "stages/structural.h"

#include <fmt/core.h>

namespace stagescope::hw {

std::string partSuffix(std::string_view tag, int index, int count) {
    return count > 1 ? fmt::format("@{}={:02}/{:02}", tag, index + 1, count) : std::string();
}

DataRef widened(Rewriter& edit, StageRef stub, DataRef input, int channels) {
    if (channels <= input.dim(Dim::C))
        return input;
    edit.because(counted("the hardware engine takes input channels in blocks, so {0} is widened to {1}",
                         "the hardware engine takes input channels in blocks, so {0} are widened to {1}",
                         input.dim(Dim::C), channels),
                 {stub});
    const DataRef wide = edit.duplicate(input, "@extended", input->desc.withDim(Dim::C, channels));
    stages::addExpand(edit, stub->name + "@expand-input", input, wide);
    return wide;
}

Message describeTiling(const SearchResult& result, Dim depthDim, int wholeDepth, int slabs) {
    Message directions;
    const auto add = [&](std::size_t count, const Message& direction) {
        if (count > 1)
            directions = directions.empty() ? direction : msg("{0} and {1}", directions, direction);
    };
    const Tiling& tiling = result.tiling.value();
    const int groups = divideUp(wholeDepth, tiling.depth);
    add(tiling.rows.size(), msg("over height into {0}", tiling.rows.size()));
    add(tiling.columns.size(), msg("over width into {0}", tiling.columns.size()));
    add(groups,
        depthDim == Dim::C ? msg("over input channels into {0}", groups) : msg("over the batch into {0}", groups));
    add(slabs, msg("over output channels into {0}", slabs));
    return directions.empty() ? msg("it fits the hardware engine as it is")
                              : msg("split {0}: {1}", directions, result.reason);
}

std::vector<Patch> patchesOf(const Tiling& tiling) {
    const int rows = static_cast<int>(tiling.rows.size());
    const int columns = static_cast<int>(tiling.columns.size());
    std::vector<Patch> patches;
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            patches.push_back(
                {tiling.columns[x], tiling.rows[y], partSuffix("soh", y, rows) + partSuffix("sow", x, columns)});
    return patches;
}

DataRef TileBuilder::part(DataRef whole, Parts& parts, const std::vector<Slab>& slabs, const std::string& suffix) {
    if (suffix.empty())
        return whole;
    DataDesc desc = whole->desc;
    DimValues& offset = parts.offsets.emplace_back();
    for (const Slab& slab : slabs)
        if (desc.dims.has(slab.dim)) {
            desc.dims.set(slab.dim, slab.size);
            offset.set(slab.dim, slab.start);
        }
    return parts.data.emplace_back(edit_.duplicate(whole, suffix, desc));
}

DataRef TileBuilder::input(const Patch& patch, const Slab& slab, const std::string& suffix, bool copied) {
    const Slab column{Dim::W, patch.column.inputStart, patch.column.inputSize};
    const DataRef tile =
        part(input_, inputs_, {column, {Dim::H, patch.row.inputStart, patch.row.inputSize}, slab}, suffix);
    if (column.start % kRowAlignment == 0 && !copied)
        return tile;
    const DataRef aligned = edit_.duplicate(tile, copied ? "@fetched" : "@aligned");
    stages::addCopy(edit_, name_ + suffix + (copied ? "@split-to-CMX" : "@align-input-ptr"), tile, aligned);
    return aligned;
}

DataRef TileBuilder::output(const Patch& patch, const std::optional<Slab>& slab, const std::string& suffix) {
    std::vector<Slab> slabs{{Dim::W, patch.column.outputStart, patch.column.outputSize},
                            {Dim::H, patch.row.outputStart, patch.row.outputSize}};
    if (slab)
        slabs.push_back(*slab);
    const DataRef tile = part(output_, outputs_, slabs, suffix);
    if (patch.column.outputStart % kRowAlignment == 0)
        return tile;
    const DataRef aligned = edit_.duplicate(tile, "@aligned");
    stages::addCopy(edit_, name_ + suffix + "@align-output-ptr", aligned, tile);
    return aligned;
}

DataRef TileBuilder::withJunk(DataRef wanted, const Patch& patch, const std::string& suffix) {
    const DataDesc desc = wanted->desc.withDim(Dim::W, patch.column.computed()).withDim(Dim::H, patch.row.computed());
    if (desc == wanted->desc)
        return wanted;
    const DataRef computed = edit_.duplicate(wanted, "@with-junk", desc);
    stages::addCrop(edit_, name_ + suffix + "@remove-junk", computed, wanted,
                    {{Dim::W, patch.column.junkBefore}, {Dim::H, patch.row.junkBefore}});
    return computed;
}

void TileBuilder::join() {
    if (!inputs_.data.empty())
        stages::addSplit(edit_, name_ + "@split-input", inputs_.offsets, input_, inputs_.data);
    if (!outputs_.data.empty())
        stages::addConcat(edit_, name_ + "@concat-output", outputs_.offsets, outputs_.data, output_);
}

} // namespace stagescope::hw
