#pragma once

#include "compiler/hw/tiling.h"
#include "stages/cost/estimate.h"

// The predicted time of a convolution's tiles, with the copies and sums that they need, before any of them is built.
namespace stagescope::hw {

/// The mark on data that another optimisation has made small enough to stay in CMX.
constexpr std::string_view kStaysInCmx = "in-cmx";

/// What a convolution's time depends on, other than its own shape.
struct Surroundings {
    /// Of the buffers that its input and its output lie in. Zero stands for a buffer of their own.
    std::int64_t inputBytes = 0, outputBytes = 0;
    /// Whatever their sizes.
    bool inputInDdr = false, outputInDdr = false;
    /// Other stages write into the output's buffer too.
    bool sharesOutput = false;
    /// The input cannot be written straight into a buffer with more channels.
    bool wideningCopies = false;
    /// After partial sums its activation is a stage of its own.
    bool activatesApart = false;
    /// What comes next takes whole planes in groups of so many channels, from tiles that hold them. Otherwise zero.
    int nextGroup = 0;
    /// It would have to be copied out of CMX if the tiles left it no room.
    bool inputStays = false;
    /// An element-wise stage follows, which takes the place of each tile's copy to DDR.
    bool nextCombines = false;

    auto operator<=>(const Surroundings&) const = default;
};

Surroundings surroundingsOf(StageRef stub);
/// Padding that the engine cannot do counts as part of the input.
ConvolutionProblem problemOf(const stages::Window& window, int width, int height, int inputs, int outputs);
/// Null unless it is an undilated StubConv that asks for the engine. A batch counts as one item, and groups as one.
std::optional<ConvolutionProblem> problemOf(StageRef stub);

struct Estimate {
    double microseconds = 0;
    /// Of those, what the engine computes for.
    double arithmetic = 0;
    /// What copies and partial sums write.
    double movedBytes = 0;

    void add(const Estimate& other, double times = 1);
};

/// While the other streams are busy too.
double microsecondsOf(const Work& work, const Resources& resources);
Estimate estimateCopy(const stages::Planes& from, const stages::Planes& to, const Resources& resources);
/// Null if a tile does not fit the engine.
std::optional<Estimate> estimate(const ConvolutionProblem& problem, const Tiling& tiling, const Surroundings& around,
                                 const Resources& resources);
/// The pooling of a problem that has one, as a stage of its own.
Estimate estimatePoolingApart(const ConvolutionProblem& problem, const Resources& resources);
Estimate estimateOnShaves(const ConvolutionProblem& problem, const Resources& resources);

} // namespace stagescope::hw
