#include "compiler/hw/search.h"
#include "compiler/stage_limit.h"
#include "core/arithmetic.h"

#include <algorithm>
#include <limits>

namespace stagescope::hw {
namespace {

std::vector<Cut> cutsOf(const Axis& axis, int leastShare) {
    std::vector<Cut> cuts;
    for (int parts = 1; parts <= kMaxParts && (parts == 1 || axis.share(parts) >= leastShare); ++parts)
        if (Spans spans = axis.cut(axis.outputsFor(axis.share(parts))); !spans.empty())
            cuts.push_back({parts, axis.share(parts), std::move(spans)});
    return cuts;
}

/// The engine pads wrongly, other than at the top, once a plane passes a certain size.
std::optional<Breach> paddingBreach(const Plane& plane, const Span& column, const Span& row) {
    const bool below = plane.y.overhang(row.inputSize, row.computed()) > 0;
    const bool beside = plane.x.padBefore > 0 || plane.x.overhang(column.inputSize, column.computed()) > 0;
    const std::int64_t rows = row.inputSize + plane.y.kernel - 2;
    const std::int64_t bytes = rows * alignUp(column.inputSize, kRowAlignment) * 2;
    const int allowed = below ? 2048 : 4096;
    if ((below || beside) && bytes > allowed)
        return Breach{Breach::Limit::PaddedPlane, bytes, allowed};
    return std::nullopt;
}

std::optional<Breach> breachOf(const PoolProblem& problem, const Resources& resources, const Span& column,
                               const Span& row, int planes) {
    const auto& [x, y] = problem.plane;
    if (const auto breach = outputBreach(column.computed(), row.computed(), planes, resources.tilingCmxLimit))
        return breach;
    if (const auto breach =
            poolBreach({column.inputSize, row.inputSize, problem.channels, x.kernel, y.kernel, x.stride}))
        return breach;
    return paddingBreach(problem.plane, column, row);
}

class Search {
public:
    Search(const PoolProblem& problem, const Resources& resources) : problem_(problem), resources_(resources) {}

    SearchResult run() {
        const auto& [x, y] = problem_.plane;
        const std::vector<Cut> widths = cutsOf(x, std::max(kRowAlignment, x.kernel));
        const std::vector<Cut> heights = cutsOf(y, y.kernel);
        std::optional<Tiling> tiling;
        for (int groups = 1; groups <= problem_.batch && groups <= kMostStagesToMake; ++groups)
            if (problem_.batch % groups == 0)
                for (const Cut& width : widths)
                    for (const Cut& height : heights)
                        if (improves(width, height, groups))
                            tiling = {width.spans, height.spans, problem_.batch / groups};
        return {tiling, tiling ? refusals_.whyCut() : refusals_.whyNone()};
    }

private:
    bool improves(const Cut& width, const Cut& height, int groups) {
        const auto& [x, y] = problem_.plane;
        const int planes = problem_.channels * (problem_.batch / groups);
        const std::int64_t tileCost = std::int64_t{planes / kPoolChannels} * x.kernel * y.kernel * groups;
        Score score{0, width.parts * height.parts * groups};
        if (std::int64_t{width.parts} * height.parts * groups > kMostStagesToMake)
            return false;
        for (const Span& row : height.spans)
            for (const Span& column : width.spans) {
                score.cost += tileCost + alignmentCost(column, row, planes, planes);
                if (score >= best_ || refusals_.record(breachOf(problem_, resources_, column, row, planes)))
                    return false;
            }
        best_ = score;
        return true;
    }

    const PoolProblem& problem_;
    const Resources& resources_;
    Refusals refusals_;
    Score best_{std::numeric_limits<std::int64_t>::max()};
};

} // namespace

PoolProblem poolProblemOf(StageRef stub) {
    return {planeOf(stub, stub.params<stages::PoolParams>().window, stub.output()->desc), stub.input().dim(Dim::C),
            stub.input().dim(Dim::N, 1)};
}

bool hasOddTile(const PoolProblem& problem, const Tiling& tiling) {
    const auto fails = [](const Axis& axis, const Spans& tiles) {
        return axis.kernel % 2 == 0 &&
               std::ranges::any_of(tiles, [](const Span& tile) { return tile.inputSize % 2 == 1; });
    };
    return fails(problem.plane.x, tiling.columns) || fails(problem.plane.y, tiling.rows);
}

std::optional<Tiling> tilingOf(const PoolProblem& problem, int columns, int rows, const Resources& resources) {
    // If only its end is padded, only a thin last tile need be small.
    const auto divided = [](const Axis& axis, int parts, int alignment) {
        const bool padsEnd = axis.padBefore == 0 && axis.overhang(axis.input, axis.output) > 0;
        return padsEnd ? axis.divideWithEdge(parts, alignment) : axis.divide(parts, alignment);
    };
    Tiling tiling{divided(problem.plane.x, columns, kRowAlignment), divided(problem.plane.y, rows, 1)};
    const auto fits = [&](int items) {
        return std::ranges::all_of(tiling.rows, [&](const Span& row) {
            return std::ranges::none_of(tiling.columns, [&](const Span& column) {
                return breachOf(problem, resources, column, row, problem.channels * items).has_value();
            });
        });
    };
    if (tiling.columns.empty() || tiling.rows.empty() || hasOddTile(problem, tiling) || !fits(1))
        return std::nullopt;
    tiling.depth = std::clamp(kMaxChannels / problem.channels, 1, problem.batch);
    while (problem.batch % tiling.depth != 0 || !fits(tiling.depth))
        --tiling.depth;
    return tiling;
}

SearchResult searchTiling(const PoolProblem& problem, const Resources& resources) {
    return Search(problem, resources).run();
}

} // namespace stagescope::hw
