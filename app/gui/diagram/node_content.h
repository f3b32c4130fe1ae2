#pragma once

#include "gui/diagram/captions.h"
#include "gui/diagram/diagram.h"
#include "gui/diagram/folding.h"
#include "gui/diagram/lanes.h"

// What each kind of node says, and how large that makes it. The boxes are at the origin.
namespace stagescope::gui {

/// A stage that is all of its layer has the layer's name.
enum class Naming { None, Whole, WithinLayer };

/// A stage that `changes` removed is of the earlier graph.
Node stageNode(StageRef stage, const Changes& changes, Naming naming, const Captions& captions = {});
/// A layer of several stages, folded.
Node layerNode(const Fold& fold, const Changes& changes, bool withName, const Captions& captions = {});
Node blockNode(const Fold& fold, const Changes& changes);
Node terminalNode(DataRef data);
/// Enlarges the node of one tile for a map of all, from which another can be picked.
void addTileMap(Node& node, const std::vector<Lane>& lanes, std::size_t shown);
/// Enlarges the node for a reason and the first of some lines "what: old → new".
void addNotes(Node& node, const QString& reason, const QStringList& values);

} // namespace stagescope::gui
