#pragma once

#include "compiler/hw/limits.h"
#include "compiler/hw/spans.h"

// The search for the cheapest tiles that the engine can run.
namespace stagescope::hw {

/// The most parts that the search cuts an axis into. Junk can make the tiles a few more.
constexpr int kMaxParts = 15;

struct Tiling {
    Spans columns, rows;
    /// The input channels of a convolution's tile, or the batch items of a pooling's.
    int depth = 0;
    /// The output channels of a convolution's tile; all, unless given.
    std::optional<int> slab;
    /// Unless it is given, each tile has the mode that Intel's compiler finds cheapest.
    std::optional<int> mode;
    /// That of the last group of input channels, if it differs.
    std::optional<int> lastMode;
    /// Each tile's input is copied first, so that it can be read from CMX.
    bool copiesInput = false;
};

struct SearchResult {
    std::optional<Tiling> tiling;
    /// Why there is more than one tile, or why there is no tiling at all.
    Message reason;
};

struct ConvolutionProblem {
    Plane plane;
    int inputs = 0, outputs = 0;

    Job job(const Span& column, const Span& row, int channels) const {
        return {column.inputSize, row.inputSize, channels, plane.x.kernel, plane.y.kernel, plane.x.stride};
    }
    /// For one group of input channels and so many output channels. Null if the engine cannot run that tile.
    std::optional<ChannelPlan> planOf(const Tiling& tiling, const Span& column, const Span& row, int group,
                                      int slab) const;
    /// The limit of a convolution with its pooling that the tile breaks, if it has one.
    std::optional<Breach> pooledBreach(const Span& column, const Span& row, int channels) const;
    /// The convolution by itself.
    ConvolutionProblem unpooled() const;

    auto operator<=>(const ConvolutionProblem&) const = default;
};

/// Tiles by their numbers, in one mode. No tile's input needs a copy to align it.
struct TileChoice {
    /// If the last group of input channels has a mode of its own, the others are as large as their mode allows.
    int mode = 0, lastMode = 0;
    int columns = 1, rows = 1;
    int inputGroups = 1, outputGroups = 1;
    /// 1 or 0.
    int copiesInput = 0;
    /// A merged pooling becomes a stage again.
    bool poolsApart = false;

    auto operator<=>(const TileChoice&) const = default;
};

/// The size for each of so many groups of channels, or null if they cannot be formed.
std::optional<int> depthFor(const ConvolutionProblem& problem, const TileChoice& choice);
std::optional<int> slabFor(int outputs, int groups, int mode);
/// Null if the layer cannot be cut so. Whether the tiles fit the engine is another question.
std::optional<Tiling> tilingOf(const ConvolutionProblem& problem, const TileChoice& choice);

/// The Crop of rows that alone reads the stub's output, or null. Chosen tiles do its work, so that one copy serves
/// both.
StageRef rowCropAfter(StageRef stub);
ConvolutionProblem withRowCrop(ConvolutionProblem problem, StageRef stub);

/// Tells hwTiling to take these tiles instead of searching.
void setTileChoice(Attributes& marks, const TileChoice& choice);
std::optional<TileChoice> tileChoiceOf(StageRef stub);

struct PoolProblem {
    Plane plane;
    int channels = 0, batch = 1;
};

/// The mark on a pooling's stub that gives hwTiling the numbers of its columns and rows.
constexpr std::string_view kPoolTiles = "pool-tiles";

PoolProblem poolProblemOf(StageRef stub);
/// With as many items of the batch in a tile as fit; null if not even one does.
std::optional<Tiling> tilingOf(const PoolProblem& problem, int columns, int rows, const Resources& resources);

SearchResult searchTiling(const ConvolutionProblem& problem, const Resources& resources);
SearchResult searchTiling(const PoolProblem& problem, const Resources& resources);

} // namespace stagescope::hw
