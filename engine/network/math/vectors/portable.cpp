#include "core/half.h"
#include "network/math/vectors/loops.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace stagescope::math {
namespace {

constexpr int kLanes = 4, kRegisters = 16;
using Floats [[gnu::vector_size(16)]] = float;
using Doubles [[gnu::vector_size(16)]] = double;
using Words [[gnu::vector_size(16)]] = std::int32_t;

Floats load(const float* from) {
    Floats values;
    std::memcpy(&values, from, sizeof values);
    return values;
}

Floats load(const Half* from) {
    return Floats{toFloat(from[0]), toFloat(from[1]), toFloat(from[2]), toFloat(from[3])};
}

Doubles loadWidened(const float* from) {
    return Doubles{from[0], from[1]};
}

void store(float* to, Floats values) {
    std::memcpy(to, &values, sizeof values);
}

void store(Half* to, Floats values) {
    for (int lane = 0; lane < kLanes; ++lane)
        to[lane] = toHalf(values[lane]);
}

/// The build lets the compiler fuse these two where the processor always can, as on ARM.
template <typename Reals>
Reals multiplyAdd(Reals a, Reals b, Reals sum) {
    return a * b + sum;
}

} // namespace
} // namespace stagescope::math

#include "network/math/vectors/lane_by_lane.h"
#include "network/math/vectors/sum_loops.h"

namespace stagescope::math {

constinit const Loops kPortableLoops = kLoops;

const std::vector<const Loops*>& availableLoops() {
    static const std::vector<const Loops*> available = [] {
        std::vector<const Loops*> found;
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512vl"))
            found.push_back(&kAvx512Loops);
        // Every processor with these has F16C, which not all compilers can ask for.
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
            found.push_back(&kAvx2Loops);
#endif
        found.push_back(&kPortableLoops);
        return found;
    }();
    return available;
}

} // namespace stagescope::math
