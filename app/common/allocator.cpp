#include "common/allocator.h"

#include <malloc.h>

namespace stagescope {

void keepFreedBlocks() {
    constexpr int kLargestKeptBlock = 32 << 20;
    constexpr int kMostKept = 128 << 20;
    constexpr int kGrowth = 4 << 20;
    mallopt(M_TOP_PAD, kGrowth);
    mallopt(M_MMAP_THRESHOLD, kLargestKeptBlock);
    mallopt(M_TRIM_THRESHOLD, kMostKept);
}

} // namespace stagescope
