#pragma once

#include "gui/session/session.h"

// Switching a pass, the optimisations, or the hardware for one layer, off and on again.
namespace stagescope::gui {

/// The session's passes, with those that are switched off in their places.
std::vector<Pass> passesWithSkipped(const Session& session);
/// Whether this pass ran or will run, and may be left out.
bool canSwitchOff(const Session& session, std::string_view pass);
ModelOptions withPassSwitched(ModelOptions options, std::string_view pass);

bool isOptimizing(const ModelOptions& options);
/// Optimising and compiling as Intel does exclude each other. The user's choices are kept.
ModelOptions withOptimizing(ModelOptions options, bool on);

/// The name by which the hardware's lists know the item's layer; empty if they make no difference to it.
std::string hardwareNameOf(const Item& item, const Session& session);
ModelOptions withHardwareSwitched(ModelOptions options, const std::string& name);

} // namespace stagescope::gui
