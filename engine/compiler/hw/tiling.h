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
};

struct PoolProblem {
    Plane plane;
    int channels = 0, batch = 1;
};

SearchResult searchTiling(const ConvolutionProblem& problem, const Resources& resources);
SearchResult searchTiling(const PoolProblem& problem, const Resources& resources);

} // namespace stagescope::hw
