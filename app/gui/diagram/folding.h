#pragma once

#include "graph/graph.h"

namespace stagescope::gui {

/// Stages of one source layer that are drawn as one node, or inside one frame.
struct Fold {
    std::string layer;
    /// By rising id.
    std::vector<StageRef> stages;
};

/// Groups the stages by source layer, in an order that does not depend on the pass. The graph of the folds has no
/// cycle: a layer whose stages lie both before and after another layer's is cut into several folds.
std::vector<Fold> foldByLayer(const Graph& graph);

} // namespace stagescope::gui
