#pragma once

#include "network/network.h"

#include <optional>

namespace stagescope {

/// What a layer that only moves values has been seen to do, for inputs of one shape. For a small tensor, working that
/// out again takes far longer than moving it.
class Rearrangement {
public:
    /// Whether each value of the layer's output is zero or one of its first input's, whatever those are.
    static bool describes(const Layer& layer);
    /// `inputs` gave `output`, and all of them but the first are constant. None if that is not worth remembering;
    /// `mayProbe` allows it to run the layer once more.
    static std::optional<Rearrangement> of(const Layer& layer, std::vector<Tensor> inputs, const Tensor& output,
                                           bool mayProbe);

    bool takes(const Tensor& input) const { return input.precision() == precision_ && input.shape() == from_; }
    Tensor apply(const Tensor& input) const;

private:
    Precision precision_ = Precision::Unspecified;
    Shape from_, to_;
    /// For each value of the output its place in the input, or -1 for a zero. Empty if nothing moves.
    std::vector<int> places_;
};

} // namespace stagescope
