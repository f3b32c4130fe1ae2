#pragma once

#include "network/math/window_tiles.h"

namespace stagescope::math {

/// A convolution or a pooling over one or two axes, prepared for tensors of given sizes and strides.
class Sliding {
public:
    enum class Operation { Sum, Maximum };

    struct Options {
        Operation operation = Operation::Sum;
        /// Rounds as the hardware engine does, which needs values that FP16 can hold: see docs/reference/arithmetic.md.
        bool truncates = false;
        const Loops* loops = availableLoops().front();
    };

    /// The output decides how many positions there are. Neither it nor the input may be empty, and the filter must fit
    /// their channels and the window.
    Sliding(std::shared_ptr<const PackedFilter> filter, const Window& window, const Planes& input, const Planes& output,
            Options options);

    /// The planes have the sizes and strides that it was prepared for, and no two outputs share bytes with each other
    /// or the input. There is an ending for each output channel, or none. `addend` is null, or lies as the output does.
    void run(const Planes& input, const Planes& output, std::span<const Ending> endings = {},
             const float* addend = nullptr) const;

private:
    class Worker;

    std::shared_ptr<const PackedFilter> filter_;
    WindowTiles tiles_;
    Options options_;
};

} // namespace stagescope::math
