#pragma once

#include "graph/rewriter.h"

namespace stagescope::passes {

/// The mark on the stubs of a layer that foldRows has folded.
constexpr std::string_view kFolded = "folded";

/// Whether the stub's tensor is some rows or columns of larger planes, so that its own planes do not adjoin.
bool readsPartOfPlanes(StageRef stub);
bool writesPartOfPlanes(StageRef stub);

/// Makes the constants of a convolution that works on several bands of rows at once, each in channels of its own.
/// Stubs that share their constants share the result.
class SideBySide {
public:
    /// Which channel holds channel c of band j.
    enum class Order {
        /// c * bands + j, as when a tensor's rows are folded.
        BandsInside,
        /// j * channels + c, as when the bands are concatenated.
        BandsOutside
    };

    SideBySide(Rewriter& edit, Order ofInputs, Order ofOutputs)
        : edit_(edit), ofInputs_(ofInputs), ofOutputs_(ofOutputs) {}

    /// The weights, the biases and the scales.
    const std::array<DataRef, 3>& constantsOf(StageRef stub, int bands);

private:
    DataRef spread(DataRef constant, int bands, bool isWeights);

    Rewriter& edit_;
    Order ofInputs_, ofOutputs_;
    std::map<std::pair<DataId, int>, std::array<DataRef, 3>> known_;
};

} // namespace stagescope::passes
