#pragma once

#include "stages/stubs.h"

// What the stubs become when they do not get the hardware engine.
namespace stagescope::stages {

/// The blob holds no padding for the right and the bottom, since the output's size implies it.
struct ShaveWindowParams {
    /// Only convolutions have a dilation, and FC has no window at all.
    Window window;
    /// Poolings only.
    bool excludePad = false;
    /// The limit that kept the stage off the hardware; empty if it was read from a blob.
    Message softwareReason;
    void describe(Fields& fields);
};

/// The inputs are data and weights. Biases and scales are stages of their own.
extern const StageType Conv, Im2ColConvolution, RefConvolution, DepthConv, Deconvolution, DepthDeconv, FC;
/// Only older compilers make GlobalAvgPool.
extern const StageType MaxPool, AvgPool, GlobalMaxPool, GlobalAvgPool;

/// The type that runs a convolution of one group: Conv if the firmware has a routine for its sizes, or else
/// Im2ColConvolution.
const StageType& shaveConvolutionFor(const Window& window, int inputChannels, int outputChannels);

/// Takes weights as a stub has them. The stage re-orders them once the order of its input is settled.
StageRef addShaveWeighted(Rewriter& edit, const StageType& type, std::string name, DataRef input, DataRef weights,
                          DataRef output, ShaveWindowParams params);

} // namespace stagescope::stages
