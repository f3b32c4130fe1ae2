#pragma once

#include "onnx/operator.h"

// Attention works on tensors with the axes batch, head, step and value.
namespace stagescope::onnx {

/// From the axes batch, step, and the values of all heads.
inline Value splitIntoHeads(Value x, std::int64_t heads) {
    math::expectRank(x.shape(), 3);
    require(heads > 0 && x.size(2) % heads == 0, "{0} channels cannot be put in {1} groups", x.size(2), heads);
    return x.reshaped({x.size(0), x.size(1), heads, x.size(2) / heads}).swapped(1, 2);
}

inline Value joinedHeads(Value x) {
    return x.swapped(1, 2).reshaped({x.size(0), x.size(2), x.size(1) * x.size(3)});
}

/// Each head serves several in a row.
inline Value sharedBy(Value x, std::int64_t heads) {
    const std::int64_t own = x.size(1);
    require(own > 0 && heads % own == 0, "{0} channels cannot be put in {1} groups", heads, own);
    return own == heads ? x : x.gathered(1, x.indices({heads}, [&](auto head) { return head / (heads / own); }));
}

} // namespace stagescope::onnx
