#pragma once

#include "stages/stubs.h"

// Predicted microseconds of stages that have neither tiles nor a place in memory yet.
namespace stagescope::optimize {

/// A convolution with one item, bound for the hardware engine.
struct ConvolutionSize {
    DataDesc input, output;
    stages::Window window;
    int groups = 1;

    static ConvolutionSize of(StageRef stub);
    ConvolutionSize withChannels(int inputs, int outputs) const;
};

/// In its best mode, with the tiles, partial sums and copies that its size forces.
double timeOf(const ConvolutionSize& size, const Resources& resources);
/// On the engine, or else as a reduction on the SHAVEs.
double averagingTime(const DataDesc& input, const DataDesc& output, const stages::PoolParams& params,
                     const Resources& resources);
double copyingTime(const DataDesc& data, const Resources& resources);
double timeOf(StageRef stage, const Resources& resources);

/// Whether the engine can leave it in CMX.
bool fitsCmx(const DataDesc& data, const Resources& resources);

} // namespace stagescope::optimize
