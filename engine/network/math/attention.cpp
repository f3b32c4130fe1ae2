#include "network/math/attention.h"

#include "network/math/axes.h"
#include "network/math/elementwise.h"
#include "network/math/gemm.h"
#include "network/math/normalization.h"

#include <limits>

namespace stagescope::math {

Tensor causalMask(std::int64_t queries, std::int64_t keys) {
    return binary(Binary::GreaterEqual, Tensor::fromIntegers({queries, 1}, axisRange(0, queries)),
                  Tensor::fromIntegers({1, keys}, axisRange(0, keys)))
        .converted(Precision::Bool);
}

Tensor attention(const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& mask, float scale) {
    Tensor scores = gemm(query, key, {}, {false, true, scale});
    if (mask && isFloating(mask.precision()))
        scores = binary(Binary::Add, scores, mask);
    else if (mask)
        scores = select(mask, scores, Tensor::fromFloats({}, {std::numeric_limits<float>::lowest()}));
    return gemm(softmax(scores, -1), value, {}, {});
}

} // namespace stagescope::math
