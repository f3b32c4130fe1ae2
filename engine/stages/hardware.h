#pragma once

#include "stages/stage_type.h"

// Stages of the Neural Compute Engine, the fixed-function unit for convolution, pooling and fully connected layers.
namespace stagescope::stages {

/// The firmware's numbers.
enum class HwOperation { Convolution = 0, ConvolutionAndPool = 1, FullyConnected = 2, Pool = 4 };
enum class HwPoolKind { Max = 0, Average = 1 };
/// Bits for the sides whose padding repeats the edge. Other padding is zero.
enum HwEdge { kRepeatRight = 1, kRepeatBottom = 2, kRepeatTop = 4, kRepeatLeft = 8 };

/// In mode m the engine takes 2^m input channels at a time, and makes up to 256 / 2^m output channels.
constexpr int kHwModeCount = 5;
constexpr int kHwMultipliers = 256;
/// Packed weights are [outputs / 8][inputs][kernel area][8].
constexpr int kHwWeightLanes = 8;

/// One job for the engine: a range of output channels.
struct HwDescriptor {
    HwOperation operation = HwOperation::Convolution;
    HwPoolKind poolKind = HwPoolKind::Max;
    int mode = 0;
    /// The amount of padding is not stated: it follows from the kernel's size.
    bool padded = false;
    int repeatedEdges = 0;
    /// Places among the stage's inputs and then outputs, not counting fake data; -1 if there is none.
    int input = -1, output = -1, weights = -1, biases = -1, scales = -1;
    int firstOutput = 0, outputCount = 0;
    /// A fully connected layer also takes its inputs in ranges, and keeps the sums while `accumulate` is set.
    int firstInput = 0, inputCount = 0;
    bool accumulate = false;
    int kernelX = 0, kernelY = 0, stride = 0;
    /// The max pooling that follows a convolution. Its stride is its size.
    int poolX = 0, poolY = 0;
    /// Values below the threshold are multiplied by a0, and others by a1.
    bool withRelu = false;
    int threshold = 0, a0 = 0, a1 = 0;
    bool withClamp = false;
    float clampMax = 0;
    bool reuseData = false, reuseWeights = false;

    void describe(Fields& fields);
    bool operator==(const HwDescriptor&) const = default;
};

/// The inputs of a compiled stage are data, weights, biases and scales, of which all but the first may be fake.
struct HardwareParams {
    /// What hwTiling decided: the pattern of every descriptor, with the sizes of a full range, but no offsets or ports.
    HwDescriptor plan;
    /// The number of ranges of output channels.
    int ranges = 0;
    /// Made by hwFinalization, or read from a blob. Once there are any, the plan no longer counts.
    std::vector<HwDescriptor> descriptors;

    HwOperation operation() const { return (descriptors.empty() ? plan : descriptors.front()).operation; }
    void describe(Fields& fields);
};

/// HwFcRelayout flattens a tensor into the channels of a fully connected layer's input.
extern const StageType MyriadXHwOp, HwFcRelayout;

/// What the engine needs of its input's and its output's strides.
StrideRules hardwareStrides(const DataDesc& desc);
/// The stage's descriptors, or before hwFinalization those that its plan will become.
std::vector<HwDescriptor> descriptorsOf(StageRef stage);
/// For this one geometry, a tile of YOLO's widest convolutions, blobs have the input in CMX instead of the output.
bool mayWriteToDdr(StageRef stage, const HwDescriptor& job);

} // namespace stagescope::stages
