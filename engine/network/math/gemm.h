#pragma once

#include "core/tensor.h"

namespace stagescope::math {

struct Gemm {
    bool transposeA = false;
    bool transposeB = false;
    float alpha = 1;
    float beta = 1;
    /// Rounds the running sum to FP16 after every term, which is slow.
    bool halfSums = false;
};

/// alpha * a * b + beta * c, with NumPy's rules for vectors and leading axes. `c` is broadcast, and may be empty.
Tensor gemm(const Tensor& a, const Tensor& b, const Tensor& c = {}, const Gemm& options = {});
Shape gemmShape(const Shape& a, const Shape& b, const Gemm& options);

/// `weights` holds a row for each output. The input is taken as rows of the same length; the result is rows x outputs.
Tensor fullyConnected(const Tensor& input, const Tensor& weights, const Tensor& biases, std::int64_t outputs,
                      bool halfSums = false);

} // namespace stagescope::math
