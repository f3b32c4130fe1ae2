#include "network/math/floats.h"

#include <malloc.h>

namespace stagescope::math {
namespace {

/// By default glibc hands large blocks back to the system at once, and faulting the pages in again for the next layer
/// takes a third of an inference.
bool keepFreedBlocks() {
    constexpr int kLargestKeptBlock = 32 << 20;
    constexpr int kMostKept = 128 << 20;
    return mallopt(M_MMAP_THRESHOLD, kLargestKeptBlock) != 0 && mallopt(M_TRIM_THRESHOLD, kMostKept) != 0;
}

} // namespace

Tensor newFloats(Shape shape) {
    [[maybe_unused]] static const bool tuned = keepFreedBlocks();
    return Tensor::uninitialized(Precision::FP32, std::move(shape));
}

} // namespace stagescope::math
