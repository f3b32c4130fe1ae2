#pragma once

#include "network/math/roi.h"
#include "stages/stage_type.h"

// Stages that pool a feature map (input 0) inside each of a list of boxes (input 1).
namespace stagescope::stages {

struct RoiPoolingParams {
    math::RoiPooling options;
    void describe(Fields& fields);
};

/// The blob has no room for the bilinear mode, so the stick always averages.
struct PsRoiPoolingParams {
    math::PsRoiPooling options;
    void describe(Fields& fields);
};

struct RoiAlignParams {
    /// A wide map is first repacked, by a stage of its own, into an order that only the firmware knows. The simulator
    /// leaves it in the order that it had.
    enum class Step { Repack, AlignRepacked, Align };
    math::RoiAlign options;
    Step step = Step::Align;
    void describe(Fields& fields);
};

extern const StageType ROIPooling, PSROIPooling, ROIAlign;

} // namespace stagescope::stages
