#pragma once

#include "common/project/project.h"
#include "gui/session/session.h"

namespace stagescope::gui {

/// Stops after a pass that adds, changes or removes a stage of this source layer.
Session::Breakpoint onLayerChange(const std::string& layer);
/// Stops after a pass in which a stage begins to match this search.
Session::Breakpoint onNewMatch(const std::string& search);
/// Stops at any of those that are switched on.
Session::Breakpoint onAnyOf(const Breakpoints& breakpoints);

/// Whether it stops at this pass, which has run.
bool stopsAt(const Session::Breakpoint& breakpoint, const Snapshots& snapshots, int pass);

} // namespace stagescope::gui
