#pragma once

#include "stages/hardware.h"
#include "stages/kernel.h"

// How the hardware engine sees its buffers. These throw CompileError where a descriptor does not fit them.
namespace stagescope::stages {

/// The engine knows planes and channels. It steps through a batch as if it were more channels.
StridedView asPlanes(const StridedView& view);
StridedView channelsOf(const StridedView& view, int first, int count);
/// The weights of the job's outputs and of some inputs.
StridedView packedPart(const StridedView& weights, const HwDescriptor& job, int firstInput, int inputs, int area);
/// As [outputs][inputs][area].
Tensor unpack(const StridedView& part, int outputs);
/// An input that was widened ends in channels that nobody wrote. Their weights are zero, and they must stay harmless.
Tensor loadWritten(const StridedView& planes, const Tensor& weights);

} // namespace stagescope::stages
