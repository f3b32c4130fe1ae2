#pragma once

#include "network/math/detection.h"
#include "network/math/prior_box.h"
#include "stages/stage_type.h"

// The heads of SSD, Faster R-CNN and YOLO.
namespace stagescope::stages {

/// The stubs read only the sizes of their inputs, so replacePriorBoxWithConst can compute them while compiling.
struct PriorBoxParams {
    math::PriorGrid grid;
    /// For StubPriorBox.
    math::PriorSizes sizes;
    /// For StubPriorBoxClustered.
    std::vector<float> widths, heights;
    void describe(Fields& fields) const;
};

/// The boxes and variances that a stub stands for, in FP32.
Tensor priorsOf(StageRef stub);

struct DetectionOutputParams {
    math::DetectionOutput options;
    int priors = 0;
    int images = 1;
    void describe(Fields& fields);
};

/// The second output, the scores, may be fake.
struct ProposalParams {
    math::Proposal options;
    float preNmsThreshold = 0.1F;
    void describe(Fields& fields);
};

struct RegionYoloParams {
    int classes = 0, coordinates = 0;
    /// Boxes for each cell, with softmax and without.
    int regions = 0, maskSize = 0;
    bool softmax = true;
    void describe(Fields& fields);
};

struct ReorgYoloParams {
    int stride = 2;
    void describe(Fields& fields);
};

extern const StageType StubPriorBox, StubPriorBoxClustered, DetectionOutput, Proposal, RegionYolo, ReorgYolo;

} // namespace stagescope::stages
