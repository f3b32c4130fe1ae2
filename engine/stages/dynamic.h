#pragma once

#include "stages/stage_type.h"

// Stages for shapes that depend on the data.
namespace stagescope::stages {

struct SuppressionParams {
    bool centred = false;
    void describe(Fields& fields);
};

/// These fill the first corner of output 0, and give that corner's shape as output 1.
extern const StageType NonZero, StaticShapeNMS, StaticShapeNMSOnAllShaves;

bool returnsSizes(StageRef stage);

} // namespace stagescope::stages
