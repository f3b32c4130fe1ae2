#include "compiler/hw/tiling.h"

#include "core/arithmetic.h"
#include "stages/hardware.h"
#include "stages/structural.h"

#include <utility>

namespace stagescope::hw {
namespace {

constexpr std::string_view kChosenTiles = "tiles";

/// The multiple of `unit` that shares `count` out among exactly so many groups.
std::optional<int> shareOf(int count, int groups, int unit) {
    if (groups < 1 || groups > count)
        return std::nullopt;
    const int share = std::min(alignUp(divideUp(count, groups), unit), count);
    return divideUp(count, share) == groups ? std::optional(share) : std::nullopt;
}

} // namespace

std::optional<ChannelPlan> ConvolutionProblem::planOf(const Tiling& tiling, const Span& column, const Span& row,
                                                      int group, int slab) const {
    // Intel's compiler widens the last group to the size of the others.
    if (!tiling.mode)
        return planChannels(job(column, row, tiling.depth), slab);
    const int left = inputs - group * tiling.depth;
    return planInMode(job(column, row, std::min(tiling.depth, left)), slab,
                      left > tiling.depth ? *tiling.mode : tiling.lastMode.value_or(*tiling.mode));
}

std::optional<Breach> ConvolutionProblem::pooledBreach(const Span& column, const Span& row, int channels) const {
    // The widest input, by the number of blocks of 16 channels; zero where Intel's compiler knows no limit.
    constexpr std::array kWidest{0, 0, 288, 192, 144, 112, 96, 80, 72};
    if (!plane.x.pooled)
        return std::nullopt;
    if (column.computed() % 2 != 0 || column.computed() <= 2 || row.computed() <= 2)
        return Breach{};
    const int blocks = divideUp(channels, 16);
    if (const int widest = blocks < std::ssize(kWidest) ? kWidest[blocks] : 0; widest > 0 && column.inputSize > widest)
        return Breach{Breach::Limit::PooledWidth, column.inputSize, widest};
    return std::nullopt;
}

ConvolutionProblem ConvolutionProblem::unpooled() const {
    ConvolutionProblem result = *this;
    if (plane.y.pooled)
        result.plane.y.unwantedBefore = result.plane.y.unwantedAfter = 0;
    for (Axis* axis : {&result.plane.x, &result.plane.y})
        axis->output *= std::exchange(axis->pooled, false) ? 2 : 1;
    return result;
}

std::optional<int> depthFor(const ConvolutionProblem& problem, const TileChoice& choice) {
    if (choice.lastMode == choice.mode)
        return shareOf(problem.inputs, choice.inputGroups, 1 << choice.mode);
    const int depth =
        std::min(kWeightsPerBlock / (problem.plane.x.kernel * problem.plane.y.kernel) << choice.mode, kMaxChannels);
    const bool valid = depth > 0 && choice.inputGroups > 1 && divideUp(problem.inputs, depth) == choice.inputGroups;
    return valid ? std::optional(depth) : std::nullopt;
}

std::optional<int> slabFor(int outputs, int groups, int mode) {
    const auto wholeRanges = shareOf(outputs, groups, stages::kHwMultipliers >> mode);
    return wholeRanges ? wholeRanges : shareOf(outputs, groups, stages::kHwWeightLanes);
}

std::optional<Tiling> tilingOf(const ConvolutionProblem& problem, const TileChoice& choice) {
    const auto depth = depthFor(problem, choice);
    const auto slab = slabFor(problem.outputs, choice.outputGroups, choice.mode);
    if (!depth || !slab)
        return std::nullopt;
    Tiling tiling{problem.plane.x.divide(choice.columns, kRowAlignment),
                  problem.plane.y.divide(choice.rows, 1),
                  *depth,
                  slab,
                  choice.mode,
                  choice.lastMode,
                  choice.copiesInput != 0};
    return tiling.columns.empty() || tiling.rows.empty() ? std::nullopt : std::optional(std::move(tiling));
}

StageRef rowCropAfter(StageRef stub) {
    const DataRef output = stub.output();
    const StageRef next = output.soleConsumer();
    const bool cropsRows = next && next.is(stages::Crop) && output.is(DataUsage::Intermediate) && !output->shapeEdge &&
                           next.output().is(DataUsage::Intermediate) &&
                           next.output().dim(Dim::H) < output.dim(Dim::H) &&
                           next.output()->desc.withDim(Dim::H, output.dim(Dim::H)) == output->desc;
    return cropsRows ? next : StageRef();
}

ConvolutionProblem withRowCrop(ConvolutionProblem problem, StageRef stub) {
    if (const StageRef crop = rowCropAfter(stub)) {
        Axis& rows = problem.plane.y;
        rows.unwantedBefore = crop.params<stages::RegionParams>().offsets.at(0).get(Dim::H, 0);
        rows.unwantedAfter = rows.output - rows.unwantedBefore - crop.output().dim(Dim::H);
    }
    return problem;
}

void setTileChoice(Attributes& marks, const TileChoice& choice) {
    marks.set(kChosenTiles,
              std::vector<std::int64_t>{choice.mode, choice.lastMode, choice.columns, choice.rows, choice.inputGroups,
                                        choice.outputGroups, choice.copiesInput, choice.poolsApart ? 1 : 0});
}

std::optional<TileChoice> tileChoiceOf(StageRef stub) {
    if (!stub->marks.has(kChosenTiles))
        return std::nullopt;
    const auto at = [values = stub->marks.integers(kChosenTiles)](int index) {
        return static_cast<int>(values.at(index));
    };
    return TileChoice{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7) != 0};
}

} // namespace stagescope::hw
