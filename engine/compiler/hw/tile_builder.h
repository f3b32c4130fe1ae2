#pragma once

#include "compiler/hw/tiling.h"
#include "graph/rewriter.h"

namespace stagescope::hw {

/// Such as "@soh=01/03"; empty if there is only one part. `index` starts at 0.
std::string partSuffix(std::string_view tag, int index, int count);

/// A duplicate of `input` with more channels, which nothing writes. It is `input` itself if that has enough.
DataRef widened(Rewriter& edit, StageRef stub, DataRef input, int channels);

/// Says in which directions a stage was cut, and why. `depthDim` is what Tiling::depth counts.
Message describeTiling(const SearchResult& result, Dim depthDim, int wholeDepth, int slabs = 1);

/// One tile of the plane.
struct Patch {
    Span column, row;
    std::string suffix;
};

/// Row by row.
std::vector<Patch> patchesOf(const Tiling& tiling);

/// The part of a dimension other than the plane's that a tile covers.
struct Slab {
    Dim dim;
    int start, size;
};

/// Makes the data of a stub's tiles, and the stages that take them out of its input and put them into its output.
class TileBuilder {
public:
    TileBuilder(Rewriter& edit, StageRef stub, DataRef input, DataRef output)
        : edit_(edit), name_(stub->name), input_(input), output_(output) {}

    /// Both give the whole tensor to a tile that covers it all.
    DataRef input(const Patch& patch, const Slab& slab, const std::string& suffix, bool copied = false);
    DataRef output(const Patch& patch, const std::optional<Slab>& slab, const std::string& suffix);
    /// What the engine must write for `wanted` to be filled.
    DataRef withJunk(DataRef wanted, const Patch& patch, const std::string& suffix);
    /// Call this once all tiles are made.
    void join();

private:
    struct Parts {
        std::vector<DataRef> data;
        std::vector<DimValues> offsets;
    };

    DataRef part(DataRef whole, Parts& parts, const std::vector<Slab>& slabs, const std::string& suffix);

    Rewriter& edit_;
    std::string name_;
    DataRef input_, output_;
    Parts inputs_, outputs_;
};

} // namespace stagescope::hw
