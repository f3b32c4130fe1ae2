#pragma once

#include "compiler/hw/estimate.h"

#include <map>

// The search for the tiles with the lowest predicted time.
namespace stagescope::hw {

/// The mark on a stub that an optimisation made for the fastest tiles. Its value is their highest mode.
constexpr std::string_view kHighestMode = "highest-mode";

/// What the search must keep to.
struct TileWishes {
    /// More blocks mean more truncated sums, and so a larger error.
    int highestMode = stages::kHwModeCount - 1;
    std::optional<int> mode, lastMode, columns, rows, inputGroups, outputGroups, copiesInput;

    auto operator<=>(const TileWishes&) const = default;
};

struct TimedTiles {
    /// Of Intel's tiles, only the numbers of parts and the highest mode.
    TileChoice choice;
    Estimate estimate;
};

/// Remembers its answers, since a network repeats its shapes. Each is null if no tiles fit.
class TileFinder {
public:
    explicit TileFinder(const Resources& resources) : resources_(resources) {}

    /// The tiles of Intel's compiler.
    const std::optional<TimedTiles>& usual(const ConvolutionProblem& problem, const Surroundings& around);
    const std::optional<TimedTiles>& fastest(const ConvolutionProblem& problem, const Surroundings& around,
                                             const TileWishes& wishes);
    /// The faster of Intel's tiles and of the fastest with no higher mode, or else the time on the SHAVEs.
    double microseconds(const ConvolutionProblem& problem, const Surroundings& around = {});

private:
    Resources resources_;
    std::map<std::pair<ConvolutionProblem, Surroundings>, std::optional<TimedTiles>> usual_;
    std::map<std::tuple<ConvolutionProblem, Surroundings, TileWishes>, std::optional<TimedTiles>> fastest_;
};

/// Whether a change wins by more than the error of the prediction, or is faster and only removes work.
bool improves(const Estimate& before, const Estimate& after);

} // namespace stagescope::hw
