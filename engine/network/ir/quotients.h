#pragma once

#include "network/network.h"

namespace stagescope::ir {

/// Makes `m_pythondiv` of each integer Divide say how it rounds. OpenVINO heeds the attribute only when it folds
/// constants; its plugins round towards zero, and its converter writes `true` for ONNX's Div, which does the same.
void settleQuotients(Network& network);

} // namespace stagescope::ir
