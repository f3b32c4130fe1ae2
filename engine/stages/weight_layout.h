#pragma once

#include "stages/kernel.h"
#include "stages/stage_type.h"

// How a stage's weights lie in memory. The blob says only that they are [outputs, inputs, taps], where the taps are
// the kernel's positions row by row; the true order is a convention of each stage type.
namespace stagescope::stages {

struct WeightLayout {
    /// Of a tensor whose C is the outputs, H the inputs and W the taps.
    DimsOrder order;
    /// Whether the taps run backwards, which turns the kernel by half a turn.
    bool mirrored = false;

    bool operator==(const WeightLayout&) const = default;
    constexpr WeightLayout mirror() const { return {order, !mirrored}; }
};

/// Named outermost first. An IR holds a convolution's weights in the first, and a deconvolution's in the second.
inline constexpr WeightLayout kOutputsInputsTaps{DimsOrder(0x321)}, kInputsOutputsTaps{DimsOrder(0x231)},
    kOutputsTapsInputs{DimsOrder(0x312)}, kTapsOutputsInputs{DimsOrder(0x132)}, kTapsInputsOutputs{DimsOrder(0x123)};

/// The description of FP16 weights that the blob has.
DataDesc weightsDesc(int outputs, int inputs, int taps);

/// The same weights, of the sizes in `desc`, in another layout.
Tensor rearranged(const Tensor& weights, const DataDesc& desc, WeightLayout from, WeightLayout to);
Content rearranged(const Content& weights, const DataDesc& desc, WeightLayout from, WeightLayout to);

/// The values of a constant that lie in a box, when it is seen as `whole`.
Content partOf(const Content& content, const DataDesc& whole, const DimValues& offset, const DimValues& sizes);

} // namespace stagescope::stages
