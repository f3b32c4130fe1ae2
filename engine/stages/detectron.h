#pragma once

#include "network/math/detectron.h"
#include "stages/stage_type.h"

// The ExperimentalDetectron layers of Mask R-CNN. Their ports are those of the layers.
namespace stagescope::stages {

struct ExpDetectionOutputParams {
    math::DetectronOutput options;
    bool classAgnostic = false;
    void describe(Fields& fields);
};

struct ExpGenerateProposalsParams {
    math::DetectronProposals options;
    void describe(Fields& fields);
};

struct ExpPriorGridParams {
    bool flatten = true;
    /// Zero for the size of the feature map, and for the image's size over it.
    math::Extent cells;
    float strideWidth = 0, strideHeight = 0;
    void describe(Fields& fields);
};

struct ExpTopKRoisParams {
    int count = 0;
    void describe(Fields& fields);
};

struct RoiFeatureExtractorParams {
    static constexpr std::size_t kMaxLevels = 16;
    math::DetectronFeatures options;
    void describe(Fields& fields);
};

extern const StageType ExpDetectionOutput, ExpGenerateProposals, ExpPriorGridGenerator, ExpTopKROIs,
    ROIFeatureExtractor;

} // namespace stagescope::stages
