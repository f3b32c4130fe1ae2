#include "network/math/shuffles.h"

#include "core/error.h"
#include "network/math/axes.h"
#include "network/math/movement.h"

namespace stagescope::math {
namespace {

Axes inverse(const Axes& order) {
    Axes inverted(order.size());
    for (std::size_t axis = 0; axis < order.size(); ++axis)
        inverted[order[axis]] = static_cast<std::int64_t>(axis);
    return inverted;
}

} // namespace

std::int64_t exactQuotient(std::int64_t size, std::int64_t block) {
    require(block > 0 && size % block == 0, "an axis of size {0} cannot be cut into blocks of {1}", size, block);
    return size / block;
}

Shuffle blocksOut(const Shape& shape, std::int64_t first, const Shape& blocks, bool blocksLead) {
    Shuffle shuffle{.split = subShape(shape, 0, first), .result = subShape(shape, 0, first)};
    Axes within;
    Axes between;
    for (std::int64_t axis = first; axis < std::ssize(shape); ++axis) {
        const std::int64_t block = blocks[axis - first];
        between.push_back(std::ssize(shuffle.split));
        within.push_back(std::ssize(shuffle.split) + 1);
        shuffle.result.push_back(exactQuotient(shape[axis], block));
        shuffle.result[first - 1] = elementCount({shuffle.result[first - 1], block});
        shuffle.split.insert(shuffle.split.end(), {shuffle.result.back(), block});
    }
    const Axes own{first - 1};
    shuffle.order = chained({axisRange(0, first - 1), blocksLead ? within : own, blocksLead ? own : within, between});
    return shuffle;
}

Shuffle blocksIn(const Shape& shape, std::int64_t first, const Shape& blocks, bool blocksLead) {
    Shape result = shape;
    for (std::int64_t axis = first; axis < std::ssize(shape); ++axis) {
        result[first - 1] = exactQuotient(result[first - 1], blocks[axis - first]);
        result[axis] = elementCount({result[axis], blocks[axis - first]});
    }
    const Shuffle out = blocksOut(result, first, blocks, blocksLead);
    return {transposedShape(out.split, out.order), inverse(out.order), result};
}

Shuffle channelShuffle(const Shape& input, std::size_t axis, std::int64_t groups) {
    const AroundAxis parts(input, static_cast<std::int64_t>(axis));
    const std::int64_t members = parts.size / groups;
    if (axis == 0)
        return {{groups, members, parts.inner}, {1, 0, 2}, input};
    if (axis + 1 == input.size())
        return {{parts.outer, groups, members}, {0, 2, 1}, input};
    return {{parts.outer, groups, members, parts.inner}, {0, 2, 1, 3}, input};
}

Shuffle axisToBatch(const Shape& input, std::size_t axis, std::int64_t block) {
    const auto blockAxis = static_cast<std::int64_t>(axis) + 1;
    Shuffle shuffle{chained({subShape(input, 0, axis), {input[axis] / block, block}, subShape(input, axis + 1)}),
                    chained({{blockAxis}, axisRange(0, blockAxis), axisRange(blockAxis + 1, std::ssize(input) + 1)}),
                    input};
    shuffle.result[0] *= block;
    shuffle.result[axis] /= block;
    return shuffle;
}

Shuffle batchToAxis(const Shape& input, std::size_t axis, std::int64_t block) {
    const auto behind = static_cast<std::int64_t>(axis) + 2;
    Shuffle shuffle{chained({{block, input[0] / block}, subShape(input, 1)}),
                    chained({axisRange(1, behind), {0}, axisRange(behind, std::ssize(input) + 1)}), input};
    shuffle.result[0] /= block;
    shuffle.result[axis] *= block;
    return shuffle;
}

} // namespace stagescope::math
