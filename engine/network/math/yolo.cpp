#include "core/error.h"
#include "network/math/detection.h"
#include "network/math/elementwise.h"
#include "network/math/movement.h"
#include "network/math/normalization.h"

namespace stagescope::math {

Tensor regionYolo(const Tensor& input, const RegionYolo& options) {
    const Shape& shape = input.shape();
    expectRank(shape, 4);
    const std::int64_t entries = elementCount({options.coordinates}) + 1 + elementCount({options.classes});
    require(options.coordinates >= 2 && shape[1] == elementCount({options.regions, entries}),
            "{0} channels do not hold {1} boxes of {2} values", shape[1], options.regions, entries);
    const Tensor boxes =
        input.converted(Precision::FP32).reshaped({shape[0] * options.regions, entries, shape[2] * shape[3]});
    const auto part = [&](std::int64_t start, std::int64_t count) { return sliceAxis(boxes, 1, {start, count}); };
    const Tensor classes = part(options.coordinates + 1, options.classes);
    return concat({unary(Unary::Sigmoid, part(0, 2)), part(2, options.coordinates - 2),
                   unary(Unary::Sigmoid, part(options.coordinates, 1)),
                   options.softmax ? softmax(classes, 1) : unary(Unary::Sigmoid, classes)},
                  1)
        .reshaped(shape);
}

Shape reorgShape(const Shape& input, std::int64_t stride) {
    expectRank(input, 4);
    const std::int64_t block = elementCount({stride, stride});
    if (block == 0 || input[1] % block != 0 || input[2] % stride != 0 || input[3] % stride != 0)
        throw CompileError(msg("a tensor of shape {0} cannot be reorganised with stride {1}", toString(input), stride));
    return {input[0], input[1] * block, input[2] / stride, input[3] / stride};
}

Tensor reorgYolo(const Tensor& input, std::int64_t stride) {
    const Shape& shape = input.shape();
    const Shape result = reorgShape(shape, stride);
    // Darknet takes the input as fewer, larger planes, and picks every stride-th value from those.
    const Shape planes{shape[0], shape[1] / (stride * stride), shape[2], stride, shape[3], stride};
    return transpose(input.reshaped(planes), {0, 3, 5, 1, 2, 4}).reshaped(result);
}

} // namespace stagescope::math
