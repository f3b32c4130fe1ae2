#pragma once

#include "stages/stubs.h"

// Convolution and pooling over three axes. Passes take most of them apart into planes.
namespace stagescope::stages {

struct VolumeParams {
    Window plane;
    int kernelZ = 1, strideZ = 1;
    int padFront = 0, padBack = 0;
    int dilationZ = 1;
    /// ConvND only.
    int groups = 1;
    /// PoolND only.
    bool average = false;
    bool excludePad = false;
    /// Why its planes may not try the hardware; empty if they may.
    Message softwareReason;

    /// The input plane that the kernel's plane `tap` meets for an output plane. It may be in the padding.
    int inputPlane(int outputPlane, int tap) const { return outputPlane * strideZ + tap * dilationZ - padFront; }
    void describe(Fields& fields);
};

/// ConvND takes data, weights as the IR has them, and biases.
extern const StageType ConvND, PoolND;

} // namespace stagescope::stages
