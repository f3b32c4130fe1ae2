#pragma once

#include "graph/dims.h"

namespace stagescope {

/// A change of a dense tensor's order and precision, which the host prepares inputs with.
struct Reorder {
    DataDesc from;
    /// It has the same dimensions, and may be smaller than `from`.
    DataDesc to;
    /// The element of the input that becomes the first of the output.
    DimValues inputOffset;
    /// Optional: one value, one for each channel, or a whole image in the IR's axis order.
    Tensor mean;
    /// Optional, in the same forms: what the values are divided by once the mean is taken off.
    Tensor scale;

    /// False if the output is the input's bytes under another description.
    bool movesBytes() const;
    /// Both tensors are in memory order. The result shares the input's buffer unless movesBytes().
    /// Throws InputError if the mean or the scale has another size.
    Tensor apply(const Tensor& input) const;
};

} // namespace stagescope
