#pragma once

#include "core/message.h"
#include "graph/dims.h"

#include <optional>

// What one job for the hardware engine may be, and what it costs.
namespace stagescope::hw {

/// The engine's rows start at multiples of 16 bytes.
constexpr int kRowAlignment = 8;
constexpr int kMaxPlaneSide = 4096;
constexpr int kMaxChannels = 2048;
/// For each multiplier.
constexpr int kWeightsPerBlock = 256;
/// Pooling always runs in the last mode.
constexpr int kPoolMode = 4;
constexpr int kPoolChannels = 1 << kPoolMode;

/// A limit that a tile breaks, with the figures.
struct Breach {
    enum class Limit { OutputBytes, Side, Channels, Weights, Rows, WideAndLow, PaddedPlane, PooledWidth, NoCut };

    Limit limit = Limit::NoCut;
    std::int64_t needed = 0;
    std::int64_t allowed = 0;
};

Message explain(const Breach& breach);

/// The input of one job, and the kernel that slides over it.
struct Job {
    int width = 0, height = 0, channels = 0;
    int kernelX = 0, kernelY = 0, stride = 0;
};

std::optional<Breach> convolutionBreach(const Job& job, int mode);
std::optional<Breach> poolBreach(const Job& job);
/// Whether an output, with its rows aligned, is too large for the CMX that tiles may use.
std::optional<Breach> outputBreach(int width, int height, int planes, int cmxLimit);

/// The engine's cycles for one pixel of one descriptor.
int descriptorCost(const Job& job, int mode);

/// The mean share of a sum that the engine's truncations take, in units of 2^-11.
float truncationLoss(int mode, bool withBias);

/// How a convolution's output channels are shared among descriptors.
struct ChannelPlan {
    int mode = 0;
    int ranges = 0;
    int rangeSize = 0;
    /// The input's channels, rounded up to what the mode takes at a time.
    int widenedInputs = 0;
    int cost = 0;
};

/// Null unless the job fits this mode.
std::optional<ChannelPlan> planInMode(const Job& job, int outputs, int mode);
/// The cheapest mode that the job fits, if there is one.
std::optional<ChannelPlan> planChannels(const Job& job, int outputs);

} // namespace stagescope::hw
