#pragma once

#include "stages/stage_type.h"

// Stages that combine tensors element by element, with broadcasting. Each has three inputs; those unused are fake.
namespace stagescope::stages {

/// The blob holds the numbers as integers if input 0 is S32.
struct EltwiseParams {
    /// An activation that was merged in, by the number of its stage type.
    enum class PostOperation { None = -1, Relu = 6, LeakyRelu = 44, Clamp = 57 };

    /// Sum multiplies its inputs by these.
    float coeff1 = 1;
    float coeff2 = 1;
    PostOperation postOperation = PostOperation::None;
    float negativeSlope = 0;
    float min = 0;
    float max = 1;
    void describe(Fields& fields);
};

extern const StageType Sum, Prod, Max, Div, Min, SquaredDiff, Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual,
    LogicalNot, LogicalAnd, LogicalOr, LogicalXor, Pow, FloorMod, Select;

inline bool isEltwise(StageRef stage) {
    return stage->params.is<EltwiseParams>();
}

StageRef addEltwise(Rewriter& edit, const StageType& type, std::string name, DataRef left, DataRef right,
                    DataRef output, const EltwiseParams& params = {});
StageRef addSum(Rewriter& edit, std::string name, DataRef left, DataRef right, DataRef output);

} // namespace stagescope::stages
