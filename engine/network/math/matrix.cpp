#include "network/math/matrix.h"

#include "core/error.h"
#include "core/half.h"
#include "network/math/widest.h"

#include <oneapi/dnnl/dnnl.h>

#include <algorithm>
#include <array>
#include <numeric>

// Of libgomp, which oneDNN uses whatever compiles this file.
extern "C" int omp_get_max_threads();
extern "C" void omp_set_num_threads(int count);

namespace stagescope::math {
namespace {

void addProductInHalves(const Product& product, const MatrixView& a, const MatrixView& b, float* sums,
                        std::int64_t sumStride) {
    const std::int64_t step = b.transposed ? b.stride : 1;
    for (std::int64_t row = 0; row < product.rows && product.fresh; ++row)
        std::fill_n(sums + row * sumStride, product.columns, 0.0F);
    for (std::int64_t row = 0; row < product.rows; ++row, sums += sumStride)
        for (std::int64_t term = 0; term < product.depth; ++term) {
            const float factor = *a.at(row, term);
            const float* values = b.at(term, 0);
            for (std::int64_t column = 0; column < product.columns; ++column)
                sums[column] += factor * values[column * step];
            roundToHalf(sums, product.columns);
        }
}

float dotProduct(const float* left, const float* right, std::int64_t length) {
    // Several sums, so that no addition waits for the one before.
    constexpr std::int64_t kSums = 32;
    std::array<float, kSums> sums{};
    std::int64_t done = 0;
    for (; done + kSums <= length; done += kSums)
        for (std::int64_t index = 0; index < kSums; ++index)
            sums[index] += left[done + index] * right[done + index];
    return std::inner_product(left + done, left + length, right + done,
                              done > 0 ? std::accumulate(sums.begin(), sums.end(), 0.0F) : 0.0F);
}

/// oneDNN takes some ten milliseconds to start, and is no faster at these.
bool isSlight(const Product& product, const MatrixView& a, const MatrixView& b) {
    constexpr std::int64_t kFewProducts = 1 << 12;
    return (product.rows == 1 || product.rows * product.columns <= kFewProducts / product.depth) &&
           !(a.transposed && b.transposed);
}

void addSlightProduct(const Product& product, const MatrixView& a, const MatrixView& b, float* sums,
                      std::int64_t sumStride) {
    for (std::int64_t row = 0; row < product.rows; ++row, sums += sumStride) {
        if (product.fresh)
            std::fill_n(sums, product.columns, 0.0F);
        for (std::int64_t column = 0; column < product.columns && b.transposed; ++column)
            sums[column] += dotProduct(a.at(row, 0), b.at(0, column), product.depth);
        for (std::int64_t term = 0; term < product.depth && !b.transposed; ++term)
            std::transform(sums, sums + product.columns, b.at(term, 0), sums,
                           [factor = *a.at(row, term)](float sum, float value) { return sum + factor * value; });
    }
}

} // namespace

void addProduct(const Product& product, const MatrixView& a, const MatrixView& b, float* sums, std::int64_t sumStride) {
    if (product.rows == 0 || product.columns == 0 || product.depth == 0)
        return;
    if (product.halfSums)
        return addProductInHalves(product, a, b, sums, sumStride);
    if (isSlight(product, a, b))
        return withWidestVectors([&] { addSlightProduct(product, a, b, sums, sumStride); });
    // OpenMP's threads spin while they wait, which stalls a busy machine; parallelFor() shares the work instead.
    // The count belongs to the calling thread, which may be the host's, so it gets its own back.
    const int hostThreads = omp_get_max_threads();
    omp_set_num_threads(1);
    const dnnl_status_t status =
        dnnl_sgemm(a.transposed ? 'T' : 'N', b.transposed ? 'T' : 'N', product.rows, product.columns, product.depth, 1,
                   a.values, a.stride, b.values, b.stride, product.fresh ? 0 : 1, sums, sumStride);
    omp_set_num_threads(hostThreads);
    require(status == dnnl_success, "oneDNN could not multiply two matrices (status {0})", static_cast<int>(status));
}

void roundToHalf(float* values, std::int64_t count) {
    std::array<Half, 512> halves;
    for (std::int64_t done = 0; done < count; done += std::ssize(halves)) {
        const std::size_t length = std::min(count - done, std::ssize(halves));
        toHalf(values + done, halves.data(), length);
        toFloat(halves.data(), values + done, length);
    }
}

} // namespace stagescope::math
