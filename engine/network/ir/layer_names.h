#pragma once

#include "network/network.h"

namespace stagescope::ir {

/// Where layers share a name, all but one get "/2", "/3" and so on. An input or an output is the first to keep its
/// name, and a remark says so if one cannot.
void makeNamesUnique(Network& network);

} // namespace stagescope::ir
