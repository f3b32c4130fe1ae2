#pragma once

#include "compiler/options.h"

// Keeping tensors inside FP16's range by storing them multiplied by a power of two.
namespace stagescope::scaling {

/// The mark on the stage of an obstacle. The change that sets it has the reason.
constexpr std::string_view kBlocksRescaling = "blocksRescaling";
/// The mark on a stage for the engine: the largest factor for its weights that its sums allow.
constexpr std::string_view kSumsAllow = "sumsAllow";

/// The keys in TensorRanges: of the data, and of a weighted stage's sums before their biases and scales. Only if the
/// ranges have such sums are the factors chosen for the engine's arithmetic too.
const std::string& rangeKeyOf(DataRef data);
std::string sumsKeyOf(StageRef stage);
bool hasSums(const TensorRanges& ranges);
TensorRanges withoutSums(TensorRanges ranges);

struct Plan {
    /// A stage that needs the true values of a tensor which FP16 cannot hold.
    struct Obstacle {
        StageRef stage;
        Message reason;
    };
    struct Factor {
        /// The tensor is stored times 2^exponent.
        int exponent = 0;
        Message reason;
    };

    /// Data that is not listed keeps its true values.
    std::map<DataId, Factor> factors;
    std::vector<Obstacle> obstacles;
    /// The largest true magnitudes, where they are known and not zero.
    std::map<DataId, float> peaks;

    int exponentOf(DataRef data) const;
    float peakOf(DataRef data) const;
    /// Whether it is a deconvolution that may overflow with Intel's factor on its weights. The SHAVEs store that
    /// product.
    bool mayOverflowScaled(StageRef stage) const;
};

Plan planRescaling(const Graph& graph, const TensorRanges& ranges);

} // namespace stagescope::scaling
