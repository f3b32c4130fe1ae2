#pragma once

#include "network/network.h"

namespace stagescope::ir {

/// Gives attributes that IRs spell in several ways the one spelling that the layer types read.
void settleSpellings(Attributes& attributes);

/// An operation with an attribute that its type does not know is refused, since that may change what it computes.
/// Legacy layers carry much that their framework left behind, so there it gives a remark.
void reportUnreadAttributes(Network& network);

} // namespace stagescope::ir
