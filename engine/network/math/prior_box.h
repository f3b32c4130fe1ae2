#pragma once

#include "core/tensor.h"

namespace stagescope::math {

struct Extent {
    std::int64_t height = 0, width = 0;
};

/// What PriorBox and PriorBoxClustered share.
struct PriorGrid {
    Extent cells;
    Extent image;
    /// Zero for the image's size over the count of cells.
    float stepHeight = 0, stepWidth = 0;
    float offset = 0.5F;
    bool clip = false;
    /// None (0.1), one or four.
    std::vector<float> variances;
};

struct PriorSizes {
    std::vector<float> minSizes, maxSizes, aspectRatios;
    std::vector<float> fixedSizes, fixedRatios, densities;
    bool flip = false;
    bool scaleAllSizes = true;
    /// False puts the box for the maximum size after those for the aspect ratios.
    bool maxSizeSecond = true;
};

std::int64_t priorsPerCell(const PriorSizes& sizes);
/// Two rows: the corners of every box as fractions of the image, and their variances.
Tensor priorBox(const PriorGrid& grid, const PriorSizes& sizes);
Tensor priorBoxClustered(const PriorGrid& grid, const std::vector<float>& widths, const std::vector<float>& heights);

} // namespace stagescope::math
