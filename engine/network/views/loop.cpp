#include "network/views/loop.h"

#include "core/error.h"

#include <algorithm>

namespace stagescope::layers {

Slices::Slices(const Layer& loop, const LoopBody::Link& link, std::int64_t size)
    : partSize(link.partSize), stride(link.stride) {
    require(partSize > 0 && stride != 0 && std::abs(stride) <= size && partSize <= size,
            "its port map takes parts of {0} in steps of {1} from an axis of size {2}", partSize, stride, size);
    // A legacy layer's bounds lie between elements; an opset's upper bound names the last one.
    const auto bound = [&](std::int64_t index, bool upper) {
        const bool past = loop.isLegacy() ? index < 0 : upper;
        return std::clamp<std::int64_t>(std::min(index < 0 ? index + size : index, size) + (past ? 1 : 0), 0, size);
    };
    low = bound(stride > 0 ? link.start : link.end, false);
    high = bound(stride > 0 ? link.end : link.start, true);
    require(high - low >= partSize, "its port map leaves no turn to run");
}

const LoopBody::Link* startOf(const LoopBody& body, LayerId result) {
    const auto edge = std::ranges::find(body.backEdges, result, &LoopBody::BackEdge::result);
    if (edge == body.backEdges.end())
        return nullptr;
    const auto link = std::ranges::find(body.inputs, edge->parameter, &LoopBody::Link::innerLayer);
    return link != body.inputs.end() ? &*link : nullptr;
}

} // namespace stagescope::layers
