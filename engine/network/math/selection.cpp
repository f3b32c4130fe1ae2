#include "network/math/selection.h"

#include "core/error.h"
#include "network/math/boxes.h"
#include "network/math/movement.h"

#include <algorithm>

namespace stagescope::math {
namespace {

Box upright(const Box& box, bool centred) {
    if (centred)
        return {box.left - box.right / 2, box.top - box.bottom / 2, box.left + box.right / 2, box.top + box.bottom / 2};
    return {std::min(box.left, box.right), std::min(box.top, box.bottom), std::max(box.left, box.right),
            std::max(box.top, box.bottom)};
}

} // namespace

Tensor nonZero(const Tensor& input) {
    const Tensor flags = input.converted(Precision::Bool);
    const Shape shape = withRank(input.shape(), 1);
    std::vector<std::int64_t> coordinates;
    Shape index(shape.size());
    for (const std::uint8_t flag : flags.values<std::uint8_t>()) {
        if (flag != 0)
            coordinates.insert(coordinates.end(), index.begin(), index.end());
        advance(index, shape);
    }
    const Shape rows{std::ssize(coordinates) / std::ssize(shape), std::ssize(shape)};
    return transpose(Tensor::fromIntegers(rows, coordinates), {1, 0});
}

std::int64_t mostSelected(const Shape& boxes, const Shape& scores, std::int64_t mostPerClass) {
    require(scores.size() == 3 && boxes == Shape{scores[0], scores[2], 4},
            "boxes of shape {0} do not fit scores of shape {1}", toString(boxes), toString(scores));
    return elementCount({scores[0], scores[1], std::clamp<std::int64_t>(mostPerClass, 0, scores[2])});
}

Tensor selectBoxes(const Tensor& boxes, const Tensor& scores, const Suppression& options) {
    if (mostSelected(boxes.shape(), scores.shape(), options.mostPerClass) == 0)
        return {Precision::I64, {0, 3}};
    const std::int64_t classes = scores.shape()[1], count = scores.shape()[2];
    const std::vector<float> corners = boxes.floats(), values = scores.floats();
    Shape rows;
    for (std::int64_t line = 0; line < scores.shape()[0] * classes; ++line) {
        const std::int64_t item = line / classes;
        Candidates candidates;
        for (std::int64_t box = 0; box < count; ++box)
            if (const float score = values[line * count + box]; score > options.score)
                candidates.push_back({.box = upright(Box::at(&corners[(item * count + box) * 4]), options.centred),
                                      .score = score,
                                      .index = box});
        keepBest(candidates, -1);
        for (const Candidate& kept : suppress(candidates, options.overlap, 0, options.mostPerClass))
            rows.insert(rows.end(), {item, line % classes, kept.index});
    }
    return Tensor::fromIntegers({std::ssize(rows) / 3, 3}, rows);
}

Tensor inCorner(const Tensor& values, const Shape& shape, float filler) {
    expectRank(values.shape(), shape.size());
    if (values.size() == 0 || elementCount(shape) == 0)
        return broadcast(Tensor::fromFloats({}, {filler}).converted(values.precision()), shape);
    Shape after(shape.size());
    std::ranges::transform(shape, values.shape(), after.begin(), std::minus());
    return pad(values, Shape(shape.size()), after, PadMode::Constant, filler);
}

} // namespace stagescope::math
