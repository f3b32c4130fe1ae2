#pragma once

#include "stages/stage_type.h"

// Stages that fold some axes of a tensor into one value, or a few.
namespace stagescope::stages {

/// Input 1 is an S32 constant that lists the axes.
struct ReduceParams {
    bool keepDims = true;
    /// The list holds IR axes until the layout is final, and positions in the input's order afterwards, as in a blob.
    bool axesArePositions = false;
    void describe(Fields& fields);
};

/// Input 1 holds k. The outputs are the values, the indices, or both in that order.
struct TopKParams {
    enum class Mode { Max, Min };
    enum class Sort { None, Value, Index };
    static constexpr std::array<std::string_view, 2> kModeNames{"max", "min"};
    static constexpr std::array<std::string_view, 3> kSortNames{"none", "value", "index"};

    Dim axis = Dim::C;
    Mode mode = Mode::Max;
    Sort sort = Sort::Value;
    bool withValues = true;
    bool withIndices = true;
    void describe(Fields& fields);
};

extern const StageType ReduceAnd, ReduceMin, ReduceMax, ReduceSum, ReduceMean, TopK;

StageRef addReduce(Rewriter& edit, const StageType& type, std::string name, DataRef input, DataRef axes, DataRef output,
                   bool keepDims);

} // namespace stagescope::stages
