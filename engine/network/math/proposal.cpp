#include "core/require_counted.h"
#include "network/math/axes.h"
#include "network/math/boxes.h"
#include "network/math/detection.h"
#include "network/math/floats.h"

#include <cmath>
#include <utility>

namespace stagescope::math {
namespace {

constexpr std::int64_t kRowSize = 5;

struct Image {
    float height, width, heightScale, widthScale;
};

float pixelOf(const Proposal& options) {
    return options.tensorFlow ? 0 : 1;
}

/// Those of the first cell.
std::vector<Box> anchorsOf(const Proposal& options) {
    const auto base = static_cast<float>(options.baseSize);
    const float centre = options.tensorFlow ? 0 : (base - 1) / 2;
    const auto whole = [&](float size) { return options.tensorFlow ? size : std::round(size); };
    std::vector<Box> anchors;
    for (const float ratio : options.ratios)
        for (const float scale : options.scales) {
            const float width = whole(std::sqrt(base * base / ratio));
            const float x = (width * scale - pixelOf(options)) / 2;
            const float y = (whole(width * ratio) * scale - pixelOf(options)) / 2;
            anchors.push_back(Box{-x, -y, x, y}.shifted(centre, centre));
        }
    return anchors;
}

/// `scores` and `deltas` hold planes of `rows` x `columns` for each anchor.
Candidates candidatesOf(const float* scores, const float* deltas, std::int64_t rows, std::int64_t columns,
                        const Image& image, const Proposal& options) {
    const std::vector<Box> anchors = anchorsOf(options);
    const float pixel = pixelOf(options);
    const auto minSize = static_cast<float>(options.minSize);
    const std::int64_t area = rows * columns;
    Candidates candidates;
    for (std::int64_t cell = 0; cell < area; ++cell)
        for (std::int64_t anchor = 0; anchor < std::ssize(anchors); ++anchor) {
            const auto x = static_cast<float>(cell % columns * options.featureStride);
            const auto y = static_cast<float>(cell / columns * options.featureStride);
            Box box = options.tensorFlow ? anchors[anchor].shifted(y, x).clipped(image.width, image.height)
                                         : anchors[anchor].shifted(x, y);
            const Box delta = Box::at(deltas + anchor * 4 * area + cell, area);
            box = box.regressed({delta.left / options.boxCoordinateScale, delta.top / options.boxCoordinateScale,
                                 delta.right / options.boxSizeScale, delta.bottom / options.boxSizeScale},
                                pixel);
            if (options.clipBeforeNms)
                box = box.clipped(image.width - pixel, image.height - pixel);
            const bool largeEnough =
                box.width(pixel) >= minSize * image.widthScale && box.height(pixel) >= minSize * image.heightScale;
            candidates.push_back({box, largeEnough ? scores[anchor * area + cell] : 0});
        }
    return candidates;
}

} // namespace

std::vector<Tensor> proposal(const Tensor& scores, const Tensor& deltas, const Tensor& imageInfo,
                             const Proposal& options) {
    const Shape& shape = scores.shape();
    expectRank(shape, 4);
    require(std::in_range<int>(options.featureStride), "{0} cannot be {1}", "feat_stride", options.featureStride);
    const std::int64_t perImage =
        elementCount({std::ssize(options.ratios), std::ssize(options.scales), shape[2], shape[3]});
    expectCount(scores, shape[0] * perImage * 2, "class_probs");
    expectCount(deltas, shape[0] * perImage * 4, "bbox_deltas");
    const Floats info(imageInfo);
    requireCounted(info.size() >= 3, "{1} should hold {0} value, not {2}", "{1} should hold {0} values, not {2}", 3,
                   "image_shape", info.size());
    Image image{info[0], info[1], info[2], info[info.size() == 4 ? 3 : 2]};
    // TensorFlow's boxes go y first.
    if (options.tensorFlow)
        std::swap(image.height, image.width);

    const std::int64_t rows = elementCount({shape[0], options.postNmsTopN});
    std::vector<Tensor> results{{Precision::FP32, {rows, kRowSize}}, {Precision::FP32, {rows}}};
    const Floats scoreValues(scores);
    const Floats deltaValues(deltas);
    for (std::int64_t index = 0; index < shape[0]; ++index) {
        // The first half of the scores is that of the background.
        Candidates candidates =
            candidatesOf(scoreValues.data() + (2 * index + 1) * perImage, deltaValues.data() + 4 * index * perImage,
                         shape[2], shape[3], image, options);
        keepBest(candidates, options.preNmsTopN);
        std::int64_t row = index * options.postNmsTopN;
        for (Candidate found : suppress(candidates, options.nmsThreshold, pixelOf(options), options.postNmsTopN)) {
            if (options.clipAfterNms)
                found.box = found.box.clipped(image.width, image.height);
            if (options.normalize)
                found.box = found.box.scaled(1 / image.width, 1 / image.height);
            floatsOf(results[0])[row * kRowSize] = static_cast<float>(index);
            found.box.store(floatsOf(results[0]) + row * kRowSize + 1);
            floatsOf(results[1])[row++] = found.score;
        }
        if (row < (index + 1) * options.postNmsTopN)
            floatsOf(results[0])[row * kRowSize] = -1;
    }
    return results;
}

} // namespace stagescope::math
