#include "network/math/detectron.h"

#include "core/require_counted.h"
#include "network/math/boxes.h"
#include "network/math/floats.h"
#include "network/math/movement.h"
#include "network/math/roi.h"

#include <algorithm>
#include <cmath>

namespace stagescope::math {
namespace {

/// Detectron's boxes include their far edge, and grow only so much.
Box regressed(const Box& box, Box deltas, float maxLogGrowth) {
    deltas.right = std::min(deltas.right, maxLogGrowth);
    deltas.bottom = std::min(deltas.bottom, maxLogGrowth);
    const Box moved = box.regressed(deltas, 1);
    return {moved.left, moved.top, moved.right - 1, moved.bottom - 1};
}

/// Boxes, labels and scores, filled up with zeros.
std::vector<Tensor> tabulated(const Candidates& candidates, std::int64_t rows) {
    std::vector<Tensor> columns{{Precision::FP32, {rows, 4}}, {Precision::I32, {rows}}, {Precision::FP32, {rows}}};
    for (std::int64_t row = 0; row < std::min(rows, std::ssize(candidates)); ++row) {
        candidates[row].box.store(floatsOf(columns[0]) + row * 4);
        columns[1].values<std::int32_t>()[row] = static_cast<std::int32_t>(candidates[row].label);
        floatsOf(columns[2])[row] = candidates[row].score;
    }
    return columns;
}

std::int64_t boxCount(const Tensor& boxes) {
    expectCount(boxes, std::ssize(boxes) / 4 * 4, "rois");
    return std::ssize(boxes) / 4;
}

} // namespace

std::vector<Tensor> detectronOutput(const Tensor& rois, const Tensor& deltas, const Tensor& scores,
                                    const DetectronOutput& options) {
    const std::int64_t count = boxCount(rois);
    expectCount(scores, elementCount({count, options.classes}), "scores");
    expectCount(deltas, std::ssize(scores) * 4, "deltas");
    const std::vector<float>& weights = options.deltaWeights;
    requireCounted(weights.size() == 4, "{1} should hold {0} value, not {2}", "{1} should hold {0} values, not {2}", 4,
                   "deltas_weights", weights.size());
    const Floats boxes(rois), deltaValues(deltas), scoreValues(scores);
    Candidates found;
    for (std::int64_t label = 1; label < options.classes; ++label) {
        Candidates candidates;
        for (std::int64_t index = 0; index < count; ++index) {
            const Box box = Box::at(&boxes[index * 4]);
            const std::int64_t place = index * options.classes + label;
            const float* delta = &deltaValues[place * 4];
            const Box weighted{delta[0] / weights[0], delta[1] / weights[1], delta[2] / weights[2],
                               delta[3] / weights[3]};
            if (box.width() > 0 && box.height() > 0 && scoreValues[place] > options.scoreThreshold)
                candidates.push_back({regressed(box, weighted, options.maxDeltaLogSize).clipped(HUGE_VALF, HUGE_VALF),
                                      scoreValues[place], label});
        }
        keepBest(candidates, -1);
        std::ranges::copy(suppress(candidates, options.nmsThreshold, 1, options.maxPerClass),
                          std::back_inserter(found));
    }
    if (std::ssize(found) > options.maxPerImage)
        keepBest(found, options.maxPerImage);
    return tabulated(found, options.maxPerImage);
}

std::vector<Tensor> detectronProposals(const Tensor& imageInfo, const Tensor& anchors, const Tensor& deltas,
                                       const Tensor& scores, const DetectronProposals& options) {
    const float maxLogGrowth = std::log(1000.0F / 16);
    const std::int64_t count = boxCount(anchors);
    expectCount(imageInfo, 3, "im_info");
    expectCount(scores, count, "scores");
    expectCount(deltas, count * 4, "deltas");
    const std::int64_t perCell = AroundAxis(scores.shape(), -3).size;
    const Floats info(imageInfo), boxes(anchors), deltaValues(deltas), scoreValues(scores);
    Candidates candidates;
    for (std::int64_t index = 0; index < count; ++index) {
        const std::int64_t area = count / perCell, cell = index / perCell, anchor = index % perCell;
        const Box delta = Box::at(&deltaValues[anchor * 4 * area + cell], area);
        const Box box = regressed(Box::at(&boxes[index * 4]), delta, maxLogGrowth).clipped(info[1] - 1, info[0] - 1);
        const bool largeEnough = box.width(1) >= options.minSize && box.height(1) >= options.minSize;
        candidates.push_back({box, largeEnough ? scoreValues[anchor * area + cell] : 0});
    }
    keepBest(candidates, options.preNmsCount);
    const std::vector<Tensor> columns =
        tabulated(suppress(candidates, options.nmsThreshold, 0, options.postNmsCount), options.postNmsCount);
    return {columns[0], columns[2]};
}

Tensor detectronPriorGrid(const Tensor& priors, Extent cells, Extent image, float strideHeight, float strideWidth,
                          std::int64_t rows) {
    const auto stride = [](float given, std::int64_t size, std::int64_t count) {
        return given != 0 ? given : static_cast<float>(size) / static_cast<float>(count);
    };
    const std::int64_t perCell = boxCount(priors);
    const Floats boxes(priors);
    Tensor result(Precision::FP32, {rows, 4});
    for (std::int64_t row = 0; row < std::min(rows, elementCount({cells.height, cells.width, perCell})); ++row) {
        const std::int64_t x = row / perCell % cells.width, y = row / perCell / cells.width;
        Box::at(&boxes[row % perCell * 4])
            .shifted((static_cast<float>(x) + 0.5F) * stride(strideWidth, image.width, cells.width),
                     (static_cast<float>(y) + 0.5F) * stride(strideHeight, image.height, cells.height))
            .store(floatsOf(result) + row * 4);
    }
    return result;
}

Tensor detectronTopRois(const Tensor& rois, const Tensor& scores, std::int64_t count) {
    expectCount(scores, boxCount(rois), "probs");
    const Floats boxes(rois), scoreValues(scores);
    Candidates candidates;
    for (std::int64_t index = 0; index < scoreValues.size(); ++index)
        candidates.push_back({Box::at(&boxes[index * 4]), scoreValues[index]});
    keepBest(candidates, count);
    return tabulated(candidates, count)[0];
}

Tensor detectronFeatures(const Tensor& rois, const std::vector<Tensor>& levels, const DetectronFeatures& options) {
    // The paper on feature pyramids sends a box of this size to the third level, and each doubling one further.
    constexpr float kCanonicalSize = 224;
    constexpr float kCanonicalLevel = 2;
    requireCounted(!levels.empty() && options.pyramidScales.size() >= levels.size(),
                   "{1} should hold {0} value, not {2}", "{1} should hold {0} values, not {2}", levels.size(),
                   "pyramid_scales", options.pyramidScales.size());
    const Floats boxes(rois);
    std::vector<Tensor> pooled;
    for (std::int64_t index = 0; index < boxCount(rois); ++index) {
        const Box box = Box::at(&boxes[index * 4]);
        const float area = box.width() * box.height();
        const float wanted = std::floor(std::log2(std::sqrt(area) / kCanonicalSize + 1e-6F) + kCanonicalLevel);
        const auto level = std::lround(std::max(0.0F, std::min(wanted, static_cast<float>(levels.size() - 1))));
        pooled.push_back(roiAlign(levels[level], Tensor::fromFloats({1, 4}, {box.left, box.top, box.right, box.bottom}),
                                  Tensor::fromIntegers({1}, {area > 0 ? 0 : -1}),
                                  {options.outputSize, options.outputSize, options.samplingRatio,
                                   1 / static_cast<float>(options.pyramidScales[level]), false, options.aligned}));
    }
    return concat(pooled, 0);
}

} // namespace stagescope::math
