#pragma once

#include "stages/stage_type.h"

// Stages that move or convert elements without computing new ones.
namespace stagescope::stages {

struct PermuteParams {
    /// For each dimension of the output, the number of the input's dimension that it is.
    DimValues sources;
    /// Unless it is set, the output has the input's order.
    std::optional<DimsOrder> outputOrder;
    void describe(Fields& fields);
};

struct ConvertParams {
    float scale = 1;
    float bias = 0;
    bool fromDetectionOutput = false;
    bool haveBatch = true;
    void describe(Fields& fields);
};

extern const StageType Copy, Permute, Convert;

StageRef addCopy(Rewriter& edit, std::string name, DataRef input, DataRef output);
StageRef addPermute(Rewriter& edit, std::string name, DataRef input, DataRef output, const DimValues& sources);
/// A Permute between two orders of the same dimensions.
StageRef addReorder(Rewriter& edit, std::string name, DataRef input, DataRef output);
StageRef addConvert(Rewriter& edit, std::string name, DataRef input, DataRef output, const ConvertParams& params = {});

/// For each position in a Permute's output, the position in its input of the same dimension.
std::vector<int> sourcePositions(StageRef permute);
/// The reverse: PermuteParams::sources for these positions.
DimValues sourcesAt(const std::vector<int>& positions, DimsOrder input, DimsOrder output);
/// Whether the stage is a Permute that only changes the dims order.
bool isReorder(StageRef stage);

} // namespace stagescope::stages
