#pragma once

#include "network/math/axes.h"

namespace stagescope::math {

enum class Reduction { Sum, Mean, Product, Maximum, Minimum, L1, L2, And, Or };

/// Integers keep their precision.
Tensor reduce(Reduction reduction, const Tensor& input, const Axes& axes, bool keepAxes = true);
Shape reducedShape(const Shape& input, const Axes& axes, bool keepAxes);
Tensor cumulativeSum(const Tensor& input, std::int64_t axis, bool exclusive, bool reverse);

struct TopK {
    enum class Order { ByValue, ByIndex };
    std::int64_t axis = -1;
    std::int64_t count = 1;
    bool largest = true;
    Order order = Order::ByValue;
};

struct TopKResult {
    Tensor values;
    /// I32
    Tensor indices;
};

/// Of equal values, the first wins.
TopKResult topK(const Tensor& input, const TopK& options);

} // namespace stagescope::math
