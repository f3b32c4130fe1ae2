#pragma once

#include "stages/stage_type.h"

// Stages that fold some axes of a tensor into one value. Input 1 is an S32 constant that lists them.
namespace stagescope::stages {

struct ReduceParams {
    bool keepDims = true;
    /// The list holds IR axes until the layout is final, and positions in the input's order afterwards, as in a blob.
    bool axesArePositions = false;
    void describe(Fields& fields);
};

extern const StageType ReduceAnd, ReduceMin, ReduceMax, ReduceSum, ReduceMean;

StageRef addReduce(Rewriter& edit, const StageType& type, std::string name, DataRef input, DataRef axes, DataRef output,
                   bool keepDims);

} // namespace stagescope::stages
