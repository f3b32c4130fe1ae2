#pragma once

#include "gui/diagram/captions.h"
#include "gui/diagram/diagram.h"
#include "gui/diagram/folding.h"

// What each kind of node says, and how large that makes it. The boxes are at the origin.
namespace stagescope::gui {

/// A stage that `changes` removed is of the earlier graph.
Node stageNode(StageRef stage, const Changes& changes, bool withName, const Captions& captions = {});
/// A layer of several stages, folded.
Node layerNode(const Fold& fold, const Changes& changes, bool withName, const Captions& captions = {});
Node terminalNode(DataRef data);
/// Enlarges the node for a reason and the first of some lines "what: old → new".
void addNotes(Node& node, const QString& reason, const QStringList& values);

} // namespace stagescope::gui
