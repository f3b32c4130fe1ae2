#pragma once

#include "stages/stage_type.h"

// Stages for shapes that depend on the data.
namespace stagescope::stages {

struct SuppressionParams {
    bool centred = false;
    void describe(Fields& fields);
};

struct PatternParams {
    bool specialZero = false;
    void describe(Fields& fields);
};

struct ConcatParams {
    Dim axis = Dim::C;
    void describe(Fields& fields);
};

struct BroadcastParams {
    enum class Mode { Numpy, Explicit, Bidirectional };
    static constexpr std::array<std::string_view, 3> kModeNames{"numpy", "explicit", "bidirectional"};
    Mode mode = Mode::Numpy;
    void describe(Fields& fields);
};

/// These fill the first corner of output 0, and give that corner's shape as output 1.
extern const StageType NonZero, StaticShapeNMS, StaticShapeNMSOnAllShaves;
/// The shape that a pattern, input 1, makes of a shape, input 0.
extern const StageType OutShapeOfReshape;
/// These copy, where sizes that are known only at run time leave no place for a view.
extern const StageType Concat, Broadcast;

bool returnsSizes(StageRef stage);

} // namespace stagescope::stages
