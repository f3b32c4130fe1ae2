#pragma once

#include "core/tensor.h"

// `features` is N, C, H, W. Results are boxes x channels x height x width.
namespace stagescope::math {

struct RoiPooling {
    std::int64_t height = 1, width = 1;
    float spatialScale = 1;
    /// Samples boxes given as fractions of the map, instead of taking the maximum of each bin.
    bool bilinear = false;
};

/// `rois` has rows of an image index and four corners.
Tensor roiPooling(const Tensor& features, const Tensor& rois, const RoiPooling& options);

struct PsRoiPooling {
    std::int64_t outputChannels = 1, groupSize = 1;
    float spatialScale = 1;
    bool bilinear = false;
    std::int64_t binsX = 1, binsY = 1;
};

Tensor psRoiPooling(const Tensor& features, const Tensor& rois, const PsRoiPooling& options);

struct RoiAlign {
    std::int64_t height = 1, width = 1;
    /// Samples along each side of a bin; zero for about one a pixel.
    std::int64_t samplingRatio = 0;
    float spatialScale = 1;
    bool maximum = false;
    /// Moves the boxes by half a pixel.
    bool aligned = false;
    /// A smaller box is widened to this, in pixels of the map.
    float leastSize = 1;
};

/// `rois` has rows of four corners, and `images` the image index of each.
Tensor roiAlign(const Tensor& features, const Tensor& rois, const Tensor& images, const RoiAlign& options);

} // namespace stagescope::math
