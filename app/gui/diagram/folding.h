#pragma once

#include "graph/changes.h"
#include "graph/graph.h"

namespace stagescope::gui {

/// Stages of one source layer that are drawn as one node, or inside one frame.
struct Fold {
    std::string layer;
    /// By rising id.
    std::vector<StageRef> stages;
    /// In the picture of a difference: its removed stages, which are of the earlier graph.
    std::vector<StageRef> gone;

    std::size_t size() const { return stages.size() + gone.size(); }
};

/// Groups the stages by source layer, in an order that does not depend on the pass. The graph of the folds has no
/// cycle: a layer whose stages lie both before and after another layer's is cut into several folds.
std::vector<Fold> foldByLayer(const Graph& graph);
/// Puts each removed stage in a fold of its layer, which is added if there is none.
void addRemovedStages(std::vector<Fold>& folds, const Graph& before, const Changes& changes);

} // namespace stagescope::gui
