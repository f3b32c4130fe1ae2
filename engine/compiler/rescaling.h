#pragma once

#include "compiler/options.h"
#include "stages/stage_type.h"

// Keeping tensors inside FP16's range by storing them multiplied by a power of two.
namespace stagescope {

/// The mark on the stage of an obstacle. The change that sets it has the reason.
constexpr std::string_view kBlocksRescaling = "blocksRescaling";

struct RescalePlan {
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

    int exponentOf(DataRef data) const;
};

/// How a factor crosses this stage. It is the type's answer, unless the stage's ports or parameters rule that out.
Scaling scalingOf(StageRef stage);
/// Whether the input holds values of the kind that the stage passes on, and not slopes, axes or indices.
bool carriesValues(StageRef stage, int port);

RescalePlan planRescaling(const Graph& graph, const TensorRanges& ranges);

} // namespace stagescope
