#include "compiler/frontend/rewrites/shuffles.h"

#include "network/math/axes.h"

namespace stagescope::rewrites {

using math::axisRange;
using math::chained;
using math::subShape;

Shuffle depthToSpace(const Shape& input, std::int64_t block, bool blocksFirst) {
    const Shape space = subShape(input, 2);
    const std::int64_t axes = std::ssize(space);
    const Shape blocks(axes, block);
    const Shape depth{input[1] / elementCount(blocks)};
    Shuffle shuffle{blocksFirst ? chained({{input[0]}, blocks, depth, space})
                                : chained({{input[0]}, depth, blocks, space}),
                    {0, blocksFirst ? axes + 1 : 1},
                    {input[0], depth[0]}};
    for (std::int64_t axis = 0; axis < axes; ++axis) {
        shuffle.order.insert(shuffle.order.end(), {axes + 2 + axis, axis + (blocksFirst ? 1 : 2)});
        shuffle.result.push_back(space[axis] * block);
    }
    return shuffle;
}

Shuffle spaceToDepth(const Shape& input, std::int64_t block, bool blocksFirst) {
    Shuffle shuffle{subShape(input, 0, 2), {}, subShape(input, 0, 2)};
    Shape blockAxes, spaceAxes;
    for (const std::int64_t size : subShape(input, 2)) {
        spaceAxes.push_back(std::ssize(shuffle.split));
        blockAxes.push_back(spaceAxes.back() + 1);
        shuffle.split.insert(shuffle.split.end(), {size / block, block});
        shuffle.result[1] *= block;
        shuffle.result.push_back(size / block);
    }
    shuffle.order = blocksFirst ? chained({{0}, blockAxes, {1}, spaceAxes}) : chained({{0, 1}, blockAxes, spaceAxes});
    return shuffle;
}

Shuffle channelShuffle(const Shape& input, std::size_t axis, std::int64_t groups) {
    const math::AroundAxis parts(input, static_cast<std::int64_t>(axis));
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

} // namespace stagescope::rewrites
