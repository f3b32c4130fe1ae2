#pragma once

#include <cstdint>

namespace stagescope::math {

/// A row-major matrix in someone else's memory.
struct MatrixView {
    const float* values;
    /// Of the stored rows.
    std::int64_t stride;
    bool transposed = false;

    const float* at(std::int64_t row, std::int64_t column) const {
        return values + (transposed ? column * stride + row : row * stride + column);
    }
    MatrixView from(std::int64_t row, std::int64_t column) const { return {at(row, column), stride, transposed}; }
};

struct Product {
    std::int64_t rows, columns, depth;
    bool halfSums = false;
    /// Takes the sums to be zero, and does not read them.
    bool fresh = false;
};

/// Adds a * b to `sums`, on the calling thread.
void addProduct(const Product& product, const MatrixView& a, const MatrixView& b, float* sums, std::int64_t sumStride);
/// Rounds to the nearest FP16 numbers.
void roundToHalf(float* values, std::int64_t count);

} // namespace stagescope::math
