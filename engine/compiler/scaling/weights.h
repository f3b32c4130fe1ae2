#pragma once

#include "compiler/scaling/constants.h"

#include <optional>

namespace stagescope::scaling {

/// Which channels each value of a stage's input 1 leads from and to.
struct Wiring {
    std::int64_t inputs = 1, outputs = 1, groups = 1, taps = 1;
    /// The inputs are outermost, as in a deconvolution.
    bool transposed = false;

    /// Empty unless the stage multiplies its channels by constant weights.
    static std::optional<Wiring> of(StageRef stage);

    bool isChannelWise() const { return groups == inputs && groups == outputs; }
    /// Each pair of channels that is connected has `taps` values in a row.
    std::int64_t pairs() const { return inputs / groups * outputs; }

    struct Channels {
        std::int64_t input, output;
    };
    Channels channelsOf(std::int64_t pair) const;
};

/// Sums of squares, for each channel.
struct Energies {
    std::vector<double> byInput, byOutput;
};
Energies energiesOf(const Tensor& weights, const Wiring& wiring);

/// Whether the rule for constants changes the values as a whole by more than rounding does.
bool isLost(const Tensor& values);

/// Whether the rule for constants, applied to `factor` times these weights of the stage, changes what the network
/// computes. Small weights count for more where their input channel is large, or their output channel is made so later.
bool lossMatters(StageRef stage, const Wiring& wiring, const Tensor& weights, float factor,
                 const ExactConstants& exact);

} // namespace stagescope::scaling
