#include "compiler/hw/search.h"
#include "compiler/hw/tuned_tiles.h"
#include "core/arithmetic.h"
#include "stages/hardware.h"

namespace stagescope::hw {
namespace {

constexpr int kLargestShare = 2048;
constexpr int kNarrowestShare = 64;

/// A share of the height grows until its outputs, taken `parts` times, cover the plane.
int coveringShare(const Axis& axis, int parts) {
    const int share = axis.share(parts);
    const int outputs = divideUp(axis.output, parts);
    return parts > 1 && axis.positions(share, false) < outputs ? axis.overhang(0, outputs) - axis.padAfter : share;
}

std::vector<Cut> cutsOf(const Axis& axis, Dim dim) {
    const int least = (dim == Dim::W ? kNarrowestShare : axis.kernel) * (axis.pooled ? 2 : 1);
    std::vector<Cut> cuts;
    for (int parts = 1; parts <= kMaxParts; ++parts) {
        if (divideUp(axis.input, parts) > kLargestShare)
            continue;
        const int share = dim == Dim::W ? axis.share(parts) : coveringShare(axis, parts);
        const int outputs = axis.outputsFor(share);
        if ((parts > 1 && share < least) || (axis.pooled && outputs <= 2))
            break;
        if (Spans spans = axis.cut(outputs); !spans.empty())
            cuts.push_back({parts, share, std::move(spans)});
    }
    return cuts;
}

class Search {
public:
    Search(const ConvolutionProblem& problem, const Resources& resources)
        : problem_(problem), resources_(resources), widths_(cutsOf(problem.plane.x, Dim::W)),
          heights_(cutsOf(problem.plane.y, Dim::H)) {}

    SearchResult run() {
        const Plane& plane = problem_.plane;
        const std::int64_t volume = std::int64_t{plane.x.output} * plane.y.output * problem_.outputs;
        if (plane.x.input > kLargestShare || plane.y.input > kLargestShare)
            refusals_.record(Breach{Breach::Limit::Side, std::max(plane.x.input, plane.y.input), kLargestShare});
        // Partial sums cannot be pooled. Each further group of channels costs a sum over the whole output, which soon
        // passes what the best tiling so far costs in all.
        for (int groups = 1; groups <= (plane.x.pooled ? 1 : kMaxParts); ++groups)
            if (!best_ || (groups - 1) * volume <= best_->cost)
                for (const Cut& width : widths_)
                    tryLowestCut(width, groups);
        if (!best_)
            return {std::nullopt, refusals_.whyNone()};
        if (const auto tuned = tunedTileSize(problem_, resources_, size_))
            return finish(*tuned, msg("Intel's compiler has tile sizes tuned for this shape"));
        return finish(size_, refusals_.whyCut());
    }

private:
    /// Only the fewest rows of tiles that fit are a candidate.
    void tryLowestCut(const Cut& width, int groups) {
        for (const Cut& height : heights_) {
            const auto cost = costOf(width.spans, height.spans, groups);
            if (!cost)
                continue;
            if (const Score score{*cost, width.parts * height.parts * groups}; !best_ || score < *best_) {
                best_ = score;
                size_ = {width.share, height.share, divideUp(problem_.inputs, groups)};
            }
            return;
        }
    }

    std::optional<std::int64_t> costOf(const Spans& columns, const Spans& rows, int groups) {
        const int channels = divideUp(problem_.inputs, groups);
        const int outputs = problem_.outputs;
        std::int64_t cost = 0;
        for (const Span& row : rows)
            for (const Span& column : columns) {
                if (refusals_.record(
                        outputBreach(column.computed(), row.computed(), outputs, resources_.tilingCmxLimit)) ||
                    refusals_.record(problem_.pooledBreach(column, row, channels)))
                    return std::nullopt;
                const auto plan = planOf(column, row, channels);
                if (!plan)
                    return std::nullopt;
                cost += std::int64_t{plan->cost} * groups + alignmentCost(column, row, plan->widenedInputs, outputs) +
                        std::int64_t{groups - 1} * column.computed() * row.computed() * outputs;
            }
        return cost;
    }

    std::optional<ChannelPlan> planOf(const Span& column, const Span& row, int channels) {
        const Job job = problem_.job(column, row, channels);
        const auto plan = planChannels(job, problem_.outputs);
        if (!plan)
            refusals_.record(convolutionBreach(job, stages::kHwModeCount - 1));
        return plan;
    }

    /// Tuned sizes have not been tried yet, and may not fit.
    SearchResult finish(const TileSize& size, Message reason) {
        const auto& [x, y] = problem_.plane;
        Tiling tiling{x.cut(x.outputsFor(size.width)), y.cut(y.outputsFor(size.height)), size.channels};
        bool fits = !tiling.columns.empty() && !tiling.rows.empty();
        for (const Span& row : tiling.rows)
            for (const Span& column : tiling.columns)
                fits = fits && planOf(column, row, size.channels);
        if (!fits)
            return {std::nullopt, msg("{0}, and they do not fit its window", reason)};
        return {std::move(tiling), std::move(reason)};
    }

    const ConvolutionProblem& problem_;
    const Resources& resources_;
    const std::vector<Cut> widths_, heights_;
    Refusals refusals_;
    std::optional<Score> best_;
    TileSize size_;
};

} // namespace

SearchResult searchTiling(const ConvolutionProblem& problem, const Resources& resources) {
    return Search(problem, resources).run();
}

} // namespace stagescope::hw
