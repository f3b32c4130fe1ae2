#pragma once

#include "network/math/sweep.h"

namespace stagescope::math {

/// Convolves one channel at a time, where there is no matrix to multiply. Each thread needs its own.
///
/// The padded channel is dealt out into one plane for each remainder of the stride. Every tap then reads one plane at
/// a fixed distance from the result, so the whole channel is a single long loop, however short its rows are.
class ChannelFilter {
public:
    /// Both sizes are spatial.
    ChannelFilter(const Shape& size, const Shape& outputSize, const Window& window);

    /// False if the padded channel would dwarf the real one, as with a huge dilation.
    static bool suits(const Shape& size, const Shape& outputSize, const Window& window);

    void apply(const float* input, const float* weights, float bias, float* output);

private:
    struct Layout;
    ChannelFilter(const Shape& size, const Shape& outputSize, const Layout& layout);

    Sweep dealing_, cropping_;
    std::vector<Sweep::Patch> dealt_, cropped_;
    std::vector<std::int64_t> tapOffsets_;
    std::vector<float> planes_, sums_;
};

} // namespace stagescope::math
