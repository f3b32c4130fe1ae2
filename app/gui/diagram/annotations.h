#pragma once

#include "gui/diagram/captions.h"
#include "gui/diagram/diagram.h"

// What is written on a diagram once its nodes and edges have their places.
namespace stagescope::gui {

/// Counts each stage that the snapshot's pass removed on the node of its layer, or of the stage that took that over.
void markRemovals(Diagram& diagram, const Graph& before);
/// Says of each edge where its tensor lies and whether `changes` touched it, and gives it a label if it has both ends
/// on one level. `before` is null for the first graph.
void labelEdges(Diagram& diagram, const Changes& changes, const Graph* before, const Captions& captions);

} // namespace stagescope::gui
