#pragma once

#include "compiler/pass.h"

// What the optimisations that remove stages ask of a graph.
namespace stagescope::optimize {

/// Whether the stage is still there, and all its sizes are known now.
bool isFixed(StageRef stage);
/// Whether one port alone reads it, so that it may get other values or go.
bool isPrivate(DataRef data);
/// Whether nothing needs it, not even the host.
bool isUnread(DataRef data);
/// Whether its readers may as well read other data that has the same values. Ports of the network and of loops may not.
bool isReplaceable(DataRef data);

/// Removes the stage, and then those that only worked for it. Gives the stages' predicted microseconds.
double prune(const PassContext& context, StageRef stage);

} // namespace stagescope::optimize
