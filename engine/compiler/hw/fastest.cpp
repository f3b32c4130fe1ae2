#include "compiler/hw/fastest.h"

#include "compiler/optimize/decisions.h"
#include "core/arithmetic.h"

#include <algorithm>
#include <set>

namespace stagescope::hw {
namespace {

using namespace stages;

constexpr int kMostColumns = 32, kMostRows = 256, kMostInputGroups = 64;

/// The input may be in CMX after all, and then a copy of it is waste. So that has to win clearly.
double rankOf(const TileChoice& choice, const Estimate& estimate) {
    constexpr double kHandicap = 1.1;
    return estimate.microseconds * (choice.copiesInput == 1 ? kHandicap : 1);
}

/// Tries each mode with the fewest parts that fit in each direction, and with a few more.
class Search {
public:
    Search(const ConvolutionProblem& problem, const Surroundings& around, const TileWishes& wishes,
           const Resources& resources)
        : problem_(problem), around_(around), wishes_(wishes), resources_(resources) {}

    std::optional<TimedTiles> run() {
        std::vector<std::pair<double, int>> modes;
        for (int mode = 0; mode < kHwModeCount; ++mode)
            if (wishes_.mode ? mode == *wishes_.mode : mode <= wishes_.highestMode)
                modes.emplace_back(leastTime(mode, 1), mode);
        std::ranges::sort(modes);
        for (const auto& [time, mode] : modes)
            tryMode(mode);
        return best_;
    }

private:
    /// No tiles in this mode can be faster than their arithmetic.
    double leastTime(int mode, int groups) const {
        const auto [x, y] = problem_.unpooled().plane;
        const double pixels =
            static_cast<double>(x.output) * y.output * divideUp(problem_.outputs, kHwMultipliers >> mode);
        Work work;
        work.add(Unit::MultiplyCycle, pixels * x.kernel * y.kernel * divideUp(problem_.inputs, 1 << mode));
        work.add(static_cast<Unit>(static_cast<int>(Unit::PixelInMode0) + mode), pixels * groups);
        // A lone stream has both engines.
        return microsecondsOf(work, resources_) / (resources_.streams == 1 ? 2 : 1);
    }

    const Spans& cut(std::map<int, Spans>& known, const Axis& axis, int parts, int alignment) {
        const auto [place, isNew] = known.try_emplace(parts);
        if (isNew)
            place->second = axis.divide(parts, alignment);
        return place->second;
    }
    const Spans& columns(int parts) { return cut(columns_, problem_.plane.x, parts, kRowAlignment); }
    const Spans& rows(int parts) { return cut(rows_, problem_.plane.y, parts, 1); }

    void tryMode(int mode) {
        constexpr int kTries = 3;
        // Partial sums cannot be pooled.
        const int most =
            std::min(problem_.plane.x.pooled ? 1 : problem_.inputs, wishes_.inputGroups.value_or(kMostInputGroups));
        for (int groups = wishes_.inputGroups.value_or(1), tries = 0; groups <= most && tries < kTries; ++groups) {
            if (isBeaten(mode, groups - 1))
                return;
            bool fitted = false;
            for (int last = mode; last >= 0; --last) {
                const TileChoice choice{.mode = mode, .lastMode = last, .inputGroups = groups};
                const auto depth = depthFor(problem_, choice);
                if (depth && wishes_.lastMode.value_or(last) == last && !(last == mode && isBeaten(mode, groups)) &&
                    !convolutionBreach(problem_.job({}, {}, problem_.inputs - (groups - 1) * *depth), last))
                    fitted = tryColumns(choice, *depth) || fitted;
            }
            tries += fitted ? 1 : 0;
        }
    }

    bool isBeaten(int mode, int groups) const {
        return best_ && leastTime(mode, std::max(groups, 1)) >= best_->estimate.microseconds;
    }

    bool fitsEngine(const Spans& across, const Span& row, int depth, int mode) const {
        return !across.empty() && std::ranges::none_of(across, [&](const Span& column) {
            return convolutionBreach(problem_.job(column, row, depth), mode) ||
                   problem_.pooledBreach(column, row, depth);
        });
    }

    /// Whether anything fitted. The engine holds a few rows of all channels, so tiles must be narrow or very low.
    bool tryColumns(TileChoice choice, int depth) {
        const Axis &x = problem_.plane.x, &y = problem_.plane.y;
        if (convolutionBreach({x.kernel, y.kernel, depth, x.kernel, y.kernel, x.stride}, choice.mode))
            return false;
        const int lowestHeight = y.pooled ? 6 : y.kernel;
        const Span lowest{0, std::min(y.input, lowestHeight), 0, y.pooled ? 3 : 1};
        const Span highest{0, std::min(y.input, kMaxPlaneSide), 0, y.output};
        bool fitted = false;
        const int most = wishes_.columns.value_or(std::min(kMostColumns, divideUp(x.input, kRowAlignment)));
        for (int parts = wishes_.columns.value_or(1), tall = 0; parts <= most && tall < 2 && parts <= x.input;
             ++parts) {
            choice.columns = parts;
            const bool anyHeight = fitsEngine(columns(parts), highest, depth, choice.mode);
            if (anyHeight || (!fitted && fitsEngine(columns(parts), lowest, depth, choice.mode)))
                if (trySlabs(choice, depth)) {
                    fitted = true;
                    // Only a plane too large for one tile in each channel gains from more columns than it needs.
                    tall += !anyHeight ? 0 : x.input > 256 ? 1 : 2;
                }
        }
        return fitted;
    }

    bool trySlabs(TileChoice choice, int depth) {
        const int width = std::ranges::max(columns(choice.columns), {}, &Span::computed).computed();
        const std::int64_t bytes = Planes{width, problem_.plane.y.output, problem_.outputs}.bytes();
        const int ranges = divideUp(problem_.outputs, kHwMultipliers >> choice.mode);
        const auto needed = static_cast<int>(
            std::min<std::int64_t>(divideUp<std::int64_t>(bytes, std::max(resources_.tilingCmxLimit, 1)), ranges));
        std::set<int> counts{1};
        for (const int count : {needed, needed + 1, 2 * needed, 4 * needed})
            counts.insert(divideUp(ranges, divideUp(ranges, count)));
        if (wishes_.outputGroups)
            counts = {*wishes_.outputGroups};
        bool fitted = false;
        for (const int count : counts) {
            choice.outputGroups = count;
            if (const auto slab = slabFor(problem_.outputs, count, choice.mode))
                fitted = tryRows(choice, depth, *slab, width) || fitted;
        }
        return fitted;
    }

    bool tryRows(TileChoice choice, int depth, int slab, int width) {
        const int height = problem_.plane.y.output;
        const auto tryParts = [&](int parts) {
            const Spans &across = columns(choice.columns), &down = rows(parts);
            if (down.empty() || !std::ranges::all_of(down, [&](const Span& row) {
                    return !outputBreach(width, row.computed(), slab, resources_.tilingCmxLimit) &&
                           fitsEngine(across, row, depth, choice.mode);
                }))
                return false;
            choice.rows = parts;
            const int descriptors = divideUp(problem_.outputs, kHwMultipliers >> choice.mode);
            const bool mayCopy = around_.inputInDdr || around_.inputBytes > resources_.tilingCmxLimit;
            bool fitted = false;
            for (choice.copiesInput = 0; choice.copiesInput <= 1; ++choice.copiesInput) {
                // Each descriptor reads the whole input again.
                if (wishes_.copiesInput ? *wishes_.copiesInput != choice.copiesInput
                                        : choice.copiesInput == 1 && (!mayCopy || descriptors < 4))
                    continue;
                const auto time = estimate(
                    problem_, {across, down, depth, slab, choice.mode, choice.lastMode, choice.copiesInput == 1},
                    around_, resources_);
                fitted = fitted || time;
                if (time && (!best_ || rankOf(choice, *time) < rankOf(best_->choice, best_->estimate)))
                    best_ = {choice, *time};
            }
            return fitted;
        };
        if (wishes_.rows)
            return tryParts(*wishes_.rows);
        const std::int64_t rowsInLimit = resources_.tilingCmxLimit / Planes{width, 1, slab}.bytes();
        if (rowsInLimit == 0)
            return false;
        // Each step makes the highest tile lower.
        for (auto parts = static_cast<int>(divideUp<std::int64_t>(height, rowsInLimit));
             parts <= std::min(height, kMostRows);
             parts = std::max(parts + 1, divideUp(height, std::max(divideUp(height, parts) - 1, 1))))
            if (tryParts(parts)) {
                // Lower tiles leave more of CMX to the input, and less to copy after the last one.
                tryParts(divideUp(3 * parts, 2));
                tryParts(3 * parts);
                return true;
            }
        return false;
    }

    const ConvolutionProblem& problem_;
    const Surroundings& around_;
    const TileWishes& wishes_;
    const Resources& resources_;
    /// By the number of parts.
    std::map<int, Spans> columns_, rows_;
    std::optional<TimedTiles> best_;
};

/// If no tiles fit with the pooling, it becomes a stage again.
template <typename Find>
std::optional<TimedTiles> pooledOrApart(const ConvolutionProblem& problem, Surroundings around,
                                        const Resources& resources, Find find) {
    std::optional<TimedTiles> tiles = find(problem, around);
    if (tiles || !problem.plane.x.pooled)
        return tiles;
    around.outputBytes = 0;
    around.outputInDdr = around.sharesOutput = false;
    tiles = find(problem.unpooled(), around);
    if (tiles) {
        tiles->choice.poolsApart = true;
        tiles->estimate.add(estimatePoolingApart(problem, resources));
    }
    return tiles;
}

} // namespace

const std::optional<TimedTiles>& TileFinder::usual(const ConvolutionProblem& problem, const Surroundings& around) {
    const auto find = [&](const ConvolutionProblem& each, const Surroundings& there) -> std::optional<TimedTiles> {
        const auto tiling = searchTiling(each, resources_).tiling;
        if (!tiling)
            return std::nullopt;
        TileChoice choice{0, 0, static_cast<int>(tiling->columns.size()), static_cast<int>(tiling->rows.size()),
                          divideUp(each.inputs, tiling->depth)};
        for (const Span& row : tiling->rows)
            for (const Span& column : tiling->columns)
                choice.mode = std::max(choice.mode, each.planOf(*tiling, column, row, 0, each.outputs).value().mode);
        choice.lastMode = choice.mode;
        return TimedTiles{choice, estimate(each, *tiling, there, resources_).value()};
    };
    const auto [place, isNew] = usual_.try_emplace({problem, around});
    if (isNew)
        place->second = pooledOrApart(problem, around, resources_, find);
    return place->second;
}

const std::optional<TimedTiles>& TileFinder::fastest(const ConvolutionProblem& problem, const Surroundings& around,
                                                     const TileWishes& wishes) {
    const auto find = [&](const ConvolutionProblem& each, const Surroundings& there) {
        return Search(each, there, wishes, resources_).run();
    };
    const auto [place, isNew] = fastest_.try_emplace({problem, around, wishes});
    if (isNew)
        place->second = pooledOrApart(problem, around, resources_, find);
    return place->second;
}

double TileFinder::microseconds(const ConvolutionProblem& problem, const Surroundings& around) {
    const auto& intel = usual(problem, around);
    if (!intel)
        return estimateOnShaves(problem, resources_).microseconds;
    const auto& ours = fastest(problem, around, {.highestMode = intel->choice.mode});
    return (ours && improves(intel->estimate, ours->estimate) ? ours : intel)->estimate.microseconds;
}

bool improves(const Estimate& before, const Estimate& after) {
    // The sums of equal work in another order differ in their last digits.
    constexpr double kSame = 1 + 1e-9;
    return worthIt(before.microseconds, after.microseconds) ||
           (after.microseconds < before.microseconds && after.arithmetic <= before.arithmetic * kSame &&
            after.movedBytes <= before.movedBytes * kSame &&
            (after.arithmetic * kSame < before.arithmetic || after.movedBytes * kSame < before.movedBytes));
}

} // namespace stagescope::hw
