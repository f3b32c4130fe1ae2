#pragma once

#include "stages/kernel.h"

namespace stagescope {

/// The part of a source tensor that a part of some data should equal.
struct Counterpart {
    std::string tensor;
    /// The data that holds all of that tensor, for one item of the batch.
    DataId whole = DataId::None;
    /// The box in the data. The rest of it is junk rows or added channels.
    DimValues offset;
    DimValues sizes;
    /// Where the box lies in the tensor, in elements.
    std::int64_t start = 0;
    DimValues steps;
};

using Counterparts = std::map<DataId, Counterpart>;

/// The name of the source tensor that the data holds whole; empty if there is none.
const std::string& sourceTensorOf(DataRef data);

/// Starts at the data that holds one of the `known` tensors whole, and goes back through the stages that only move
/// elements, to the tiles that it is put together from.
Counterparts findCounterparts(const Graph& graph, const std::function<bool(DataRef)>& known);

/// The values that `data` should have, in the IR's axis order and NaN outside the box. `tensor` is FP32.
Tensor cutOut(const Counterpart& counterpart, DataRef data, const Tensor& tensor);

} // namespace stagescope
