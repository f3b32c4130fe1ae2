#pragma once

#include "core/tensor.h"

namespace stagescope::math {

struct DetectionOutput {
    enum class Code { Corner, CenterSize, CornerSize };

    std::int64_t classes = 0;
    std::int64_t backgroundLabel = 0;
    /// For each class before suppression, and for the image after it. -1 keeps all.
    std::int64_t topK = -1, keepTopK = -1;
    Code code = Code::Corner;
    bool shareLocation = true;
    bool varianceEncodedInTarget = false;
    float nmsThreshold = 0, confidenceThreshold = 0;
    bool clipBeforeNms = false, clipAfterNms = false;
    /// MXNet's form: a box competes only in its best class, and labels start at 0.
    bool decreaseLabelId = false;
    /// Otherwise priors are in pixels of this input size, each after a batch index.
    bool normalized = true;
    std::int64_t inputHeight = 1, inputWidth = 1;
    float objectnessScore = 0;
};

/// `inputs` are locations, confidences and priors, and may go on with a refinement's confidences and locations.
/// The result is 1 x 1 x rows x 7 (image, label, score, corners); an image of -1 ends the list.
Tensor detectionOutput(const std::vector<Tensor>& inputs, std::int64_t rows, const DetectionOutput& options);

struct Proposal {
    std::int64_t baseSize = 16, featureStride = 16, minSize = 16;
    std::int64_t preNmsTopN = 6000, postNmsTopN = 300;
    float nmsThreshold = 0.7F;
    std::vector<float> ratios, scales;
    bool clipBeforeNms = true, clipAfterNms = false, normalize = false;
    float boxSizeScale = 1, boxCoordinateScale = 1;
    /// TensorFlow's conventions for anchors and corners, instead of Caffe's.
    bool tensorFlow = false;
};

/// Gives boxes (images * postNmsTopN x 5: image, corners) and their scores.
std::vector<Tensor> proposal(const Tensor& scores, const Tensor& deltas, const Tensor& imageInfo,
                             const Proposal& options);

struct RegionYolo {
    std::int64_t coordinates = 4, classes = 0;
    /// Boxes for each cell: `num` with softmax, otherwise the length of `mask`.
    std::int64_t regions = 0;
    bool softmax = true;
};

/// The result has the input's shape.
Tensor regionYolo(const Tensor& input, const RegionYolo& options);
/// Darknet's reorg: N, C, H, W becomes N, C * stride * stride, H / stride, W / stride.
Tensor reorgYolo(const Tensor& input, std::int64_t stride);
Shape reorgShape(const Shape& input, std::int64_t stride);

} // namespace stagescope::math
