#pragma once

#include "stages/stage_type.h"

// Stages that can run on the hardware engine or on SHAVEs. They stand in until a pass has chosen.
namespace stagescope::stages {

constexpr int kMaxHardwareKernel = 15;
constexpr int kMaxHardwareStride = 8;

/// A sliding window over width and height.
struct Window {
    int kernelX = 1, kernelY = 1;
    int strideX = 1, strideY = 1;
    int padLeft = 0, padRight = 0, padTop = 0, padBottom = 0;
    int dilationX = 1, dilationY = 1;
    bool operator==(const Window&) const = default;

    bool padded() const { return padLeft != 0 || padRight != 0 || padTop != 0 || padBottom != 0; }
    bool dilated() const { return dilationX != 1 || dilationY != 1; }
};

/// What later stages were merged into a stub for the hardware to do after the bias, in this order.
struct HardwareTail {
    bool withRelu = false;
    float negativeSlope = 0;
    /// The hardware's leaky ReLU multiplies negative values by a0 and others by a1; reluScale takes a1 out again.
    int a0 = 0, a1 = 0;
    float reluScale = 1;
    bool withClamp = false;
    float clampMax = 0;
    /// A max pooling whose windows cover the plane exactly once; convolutions only.
    std::optional<Window> pool;
};

/// For StubConv, StubDeconv and StubFullyConnected, whose inputs are data, weights, biases and scales. The last two may
/// be fake. The result is (data * weights + biases) * scales.
struct WeightedParams {
    Window window;
    int groups = 1;
    bool tryHardware = false;
    HardwareTail tail;
    /// The factor by which analyzeWeightableLayers multiplied the weights and biases.
    float scaleFactor = 1;
    /// The limit that keeps it off the hardware. Whoever clears tryHardware sets it.
    Message softwareReason;
    void describe(Fields& fields);
};

/// For StubMaxPool and StubAvgPool.
struct PoolParams {
    Window window;
    bool excludePad = false;
    bool tryHardware = false;
    HardwareTail tail;
    /// The limit that keeps it off the hardware. Whoever clears tryHardware sets it.
    Message softwareReason;
    void describe(Fields& fields);
};

/// A convolution's weights are [outputs, inputs of a group, height, width]. A deconvolution's are described likewise,
/// but lie as the IR has them: [inputs, outputs of a group, height, width].
extern const StageType StubConv, StubDeconv, StubFullyConnected, StubMaxPool, StubAvgPool;

/// Whether a StubConv or StubDeconv has a group for each input channel, and gives one channel for each.
bool isDepthwiseStub(StageRef stub);
/// Whether a pooling stub has one window, which covers the whole input.
bool isGlobalPoolStub(StageRef stub);

} // namespace stagescope::stages
