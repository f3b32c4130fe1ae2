#pragma once

#include "gui/diagram/diagram.h"
#include "gui/diagram/folding.h"

// What each kind of node says, and how large that makes it. The boxes are at the origin.
namespace stagescope::gui {

Node stageNode(StageRef stage, const Changes& changes, bool withName);
/// A layer of several stages, folded.
Node layerNode(const Fold& fold, const Changes& changes, bool withName);
Node terminalNode(DataRef data);

} // namespace stagescope::gui
