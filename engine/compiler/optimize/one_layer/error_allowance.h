#pragma once

#include "graph/rewriter.h"

// The engine truncates where the SHAVEs round, and more in a higher mode. So a layer that moves there, or into such a
// mode, adds to the error of the outputs after it. That may be less than half of what they have anyway.
namespace stagescope::passes {

/// The two ways in which the engine errs, each in a measure that adds up along a chain of layers.
struct EngineLoss {
    /// Sums shrink, by hw::truncationLoss().
    float ofSums = 0;
    /// Each product is rounded down. Later weights scatter that, so it is the square of their number that adds up.
    float ofProducts = 0;
};

/// Of a StubConv on the engine.
EngineLoss lossOf(StageRef stub, int mode);
/// Lets the allowances of later passes know what a stub that moved to the engine has taken.
void markAsTaken(Rewriter& edit, StageRef stub, const EngineLoss& loss);

/// What each output may still lose, going by the chain of the engine's layers before it that loses most.
class ErrorAllowance {
public:
    explicit ErrorAllowance(const Graph& graph);
    /// Takes so much for the stub's layer, if that is left.
    bool take(StageRef stub, const EngineLoss& loss);

private:
    void subtract(const std::vector<DataId>& outputs, const EngineLoss& loss);

    std::map<DataId, EngineLoss> left_;
};

} // namespace stagescope::passes
