#pragma once

#include "stages/stage_type.h"

namespace stagescope::stages {

/// alpha * A * B + beta * C over the two innermost dimensions. C is an optional third input.
struct GemmParams {
    float alpha = 1;
    float beta = 1;
    bool transposeA = false;
    bool transposeB = false;
    void describe(Fields& fields);
};

extern const StageType GEMM;

} // namespace stagescope::stages
