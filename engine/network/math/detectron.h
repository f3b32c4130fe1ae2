#pragma once

#include "network/math/prior_box.h"

// The ExperimentalDetectron layers of Mask R-CNN. Boxes are rows of four corners, in pixels.
namespace stagescope::math {

struct DetectronOutput {
    float scoreThreshold = 0, nmsThreshold = 0, maxDeltaLogSize = 0;
    std::int64_t classes = 0, maxPerClass = 0, maxPerImage = 0;
    std::vector<float> deltaWeights;
};

/// Gives boxes, classes (I32) and scores. The layer's image size plays no part: boxes are clipped only at zero.
std::vector<Tensor> detectronOutput(const Tensor& rois, const Tensor& deltas, const Tensor& scores,
                                    const DetectronOutput& options);

struct DetectronProposals {
    float minSize = 0, nmsThreshold = 0;
    std::int64_t preNmsCount = 0, postNmsCount = 0;
};

/// Gives boxes and scores.
std::vector<Tensor> detectronProposals(const Tensor& imageInfo, const Tensor& anchors, const Tensor& deltas,
                                       const Tensor& scores, const DetectronProposals& options);

/// Every prior at every cell, then zeros up to `rows`. A stride of zero is the image's size over the count of cells.
Tensor detectronPriorGrid(const Tensor& priors, Extent cells, Extent image, float strideHeight, float strideWidth,
                          std::int64_t rows);
Tensor detectronTopRois(const Tensor& rois, const Tensor& scores, std::int64_t count);

struct DetectronFeatures {
    std::int64_t outputSize = 0, samplingRatio = 0;
    std::vector<std::int64_t> pyramidScales;
    bool aligned = false;
};

/// Pools each box from the level of the pyramid that suits its area.
Tensor detectronFeatures(const Tensor& rois, const std::vector<Tensor>& levels, const DetectronFeatures& options);

} // namespace stagescope::math
