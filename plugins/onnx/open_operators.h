#pragma once

#include "onnx/operator.h"

namespace stagescope::onnx {

/// The usual definitions write the sizes that they see into their layers. This one serves where a size depends on the
/// data, and gives nothing elsewhere. Throws Unsupported if the operator cannot do without knowing its sizes.
std::optional<Values> buildWithOpenSizes(const Call& call, const Operator& usual);

} // namespace stagescope::onnx
