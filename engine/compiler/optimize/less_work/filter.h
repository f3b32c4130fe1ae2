#pragma once

#include "graph/rewriter.h"
#include "stages/stubs.h"

namespace stagescope::optimize {

/// The constants of a StubConv or StubFullyConnected, to compute with. Its result is (data * weights + biases) *
/// scales. The scales are powers of two that keep the engine's sums large against what it truncates. All that follows
/// leaves those sums within a factor of two of what they were.
struct Filter {
    /// The weights are [outputs, inputs of a group, taps].
    int outputs = 0, inputs = 0, taps = 1, groups = 1;
    std::vector<float> weights, biases, scales;
    /// Only the engine applies scales at no cost.
    bool onEngine = false;

    static Filter of(StageRef stub);
    /// A 1x1 convolution that changes nothing, with the groups and the scales of `other`.
    static Filter identityLike(const Filter& other);

    std::span<float> row(int output) { return std::span(weights).subspan(output * rowSize(), rowSize()); }
    std::span<const float> row(int output) const { return std::span(weights).subspan(output * rowSize(), rowSize()); }
    std::size_t rowSize() const { return static_cast<std::size_t>(inputs) * taps; }
    /// For each input channel, the sum of the squares of its weights, times their scales.
    std::vector<double> inputEnergies() const;

    /// The same result with fewer groups, whose further weights are zero.
    Filter regrouped(int fewer) const;
    /// The same result through a window that covers() its own.
    Filter widened(const stages::Window& own, const stages::Window& larger) const;
    /// With the other's outputs after its own. Neither may have groups.
    Filter followedBy(const Filter& other) const;
};

// These give nothing if FP16 would lose the result.

/// Each output channel times its factor, plus its term.
std::optional<Filter> withOutputsScaled(Filter filter, std::span<const float> factors, std::span<const float> terms);
/// The same for the input channels, without regard to padding.
std::optional<Filter> withInputsScaled(Filter filter, std::span<const float> factors, std::span<const float> terms);
/// The sum of two results: of one input, or else of the second's channels after the first's.
std::optional<Filter> sumOf(Filter first, Filter second, bool shareInput);
/// `second`, which has one tap and no groups, on the result of `first`.
std::optional<Filter> composed(const Filter& first, const Filter& second);

/// Whether it is a convolution or a fully connected stub whose constants are known, and mean what Filter says.
bool hasFilter(StageRef stage);
/// The same for a convolution that is bound for the engine and has one item.
bool isEngineConvolution(StageRef stage);
/// Whether it is such a convolution, and mixes the channels of each pixel by itself.
bool isPointwise(StageRef stage);
/// Whether `large` slides like `small`, and has all its taps.
bool covers(const stages::Window& large, const stages::Window& small);

/// Gives the stub these constants and groups, and a convolution the window if there is one.
void store(Rewriter& edit, StageRef stub, const Filter& filter, const std::optional<stages::Window>& window = {});

} // namespace stagescope::optimize
