#pragma once

#include "stages/stage_type.h"

// Stages that cost nothing: processSpecialStages turns their ports into views of one buffer.
namespace stagescope::stages {

/// Where each part lies in the whole: one offset for each input of a Concat or Expand, or output of a Split or Crop.
struct RegionParams {
    std::vector<DimValues> offsets;
    /// Set if the parts lie end to end along one dimension.
    std::optional<Dim> axis;
    void describe(Fields& fields);
};

/// Expand leaves the rest of its output unwritten. Reshape keeps the elements in the IR's axis order.
extern const StageType StubConcat, Split, Expand, Crop, Reshape;

StageRef addConcat(Rewriter& edit, std::string name, Dim axis, const std::vector<DataRef>& inputs, DataRef output);
StageRef addConcat(Rewriter& edit, std::string name, std::vector<DimValues> offsets, const std::vector<DataRef>& inputs,
                   DataRef output);
StageRef addSplit(Rewriter& edit, std::string name, Dim axis, DataRef input, const std::vector<DataRef>& outputs);
StageRef addSplit(Rewriter& edit, std::string name, std::vector<DimValues> offsets, DataRef input,
                  const std::vector<DataRef>& outputs);
StageRef addExpand(Rewriter& edit, std::string name, DataRef input, DataRef output, const DimValues& offset = {});
StageRef addCrop(Rewriter& edit, std::string name, DataRef input, DataRef output, const DimValues& offset = {});
StageRef addReshape(Rewriter& edit, std::string name, DataRef input, DataRef output);

} // namespace stagescope::stages
