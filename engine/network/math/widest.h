#pragma once

#include "network/math/vectors/loops.h"

namespace stagescope::math {

#ifdef __x86_64__
template <typename Loop>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl"), gnu::flatten]] void withAvx512(const Loop& loop) {
    loop();
}

template <typename Loop>
[[gnu::target("avx2"), gnu::flatten]] void withAvx2(const Loop& loop) {
    loop();
}
#endif

/// Compiles a plain loop for each width of vector, and runs the widest that the processor has. All give the same bits.
template <typename Loop>
void withWidestVectors(const Loop& loop) {
#ifdef __x86_64__
    if (const int lanes = availableLoops().front()->lanes; lanes > 4)
        return lanes == 16 ? withAvx512(loop) : withAvx2(loop);
#endif
    loop();
}

} // namespace stagescope::math
