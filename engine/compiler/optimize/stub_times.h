#pragma once

#include "compiler/hw/fastest.h"

// Predicted microseconds of stages that have neither tiles nor a place in memory yet.
namespace stagescope::optimize {

/// A convolution with one item, bound for the hardware engine.
struct ConvolutionSize {
    DataDesc input;
    int outputs = 0;
    stages::Window window;
    int groups = 1;

    static ConvolutionSize of(StageRef stub);
};

/// In their fastest tiles, with the partial sums and copies that those need.
class ConvolutionTimes {
public:
    explicit ConvolutionTimes(const Resources& resources) : finder_(resources) {}

    double of(const ConvolutionSize& size);
    double of(StageRef stub) { return of(ConvolutionSize::of(stub)); }

private:
    hw::TileFinder finder_;
};

/// On the engine, or else as a reduction on the SHAVEs.
double averagingTime(const DataDesc& input, const DataDesc& output, const stages::PoolParams& params,
                     const Resources& resources);
/// For a pooling stub, or a stage that is no stub.
double timeOf(StageRef stage, const Resources& resources);

} // namespace stagescope::optimize
