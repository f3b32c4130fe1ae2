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

// Shares of a constant's length; rounding alone loses 0.0002. Smaller losses than the first are not counted, and
// Intel's way stands unless those of a network together pass the second: later layers can magnify a loss seven times.
constexpr double kCountedLoss = 0.001, kHarmfulLossOfNetwork = 0.004;
/// The same for one layer's weights in an LSTM, or on their way to the engine.
constexpr double kHarmfulLoss = 0.015;

/// The share of the values that the rule for constants loses beyond its rounding.
double lossOf(const Tensor& values);

/// The same for `factor` times these weights of the stage. It is 1 if few weights are lost, but ones that the network
/// needs: those whose input channel is large, or whose output channel is made so later.
double lossOf(StageRef stage, const Wiring& wiring, const Tensor& weights, float factor, const ExactConstants& exact);

} // namespace stagescope::scaling
