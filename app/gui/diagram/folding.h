#pragma once

#include "graph/changes.h"
#include "graph/graph.h"
#include "gui/diagram/blocks.h"
#include <functional>

namespace stagescope::gui {

/// Stages of one source layer or block that are drawn as one node, or inside one frame.
struct Fold {
    /// Or the block's key.
    std::string layer;
    const Block* block = nullptr;
    /// By rising id.
    std::vector<StageRef> stages;
    /// In the picture of a difference: its removed stages, which are of the earlier graph.
    std::vector<StageRef> gone;

    std::size_t size() const { return stages.size() + gone.size(); }
};

/// The closed block that hides a stage; null if there is none.
using Hiding = std::function<const Block*(StageRef)>;

/// Groups the stages by closed block or else source layer, in an order that does not depend on the pass. The graph of
/// the folds has no cycle: a layer whose stages lie both before and after another layer's is cut into several folds.
std::vector<Fold> foldByLayer(const Graph& graph, const Hiding& hiding = {});
/// Puts each removed stage in a fold of its layer, which is added if there is none.
void addRemovedStages(std::vector<Fold>& folds, const Graph& before, const Changes& changes, const Hiding& hiding);

/// Makes a layer's fold of each block that has stages of one layer only, since that says more.
void dissolveThinBlocks(std::vector<Fold>& folds);

} // namespace stagescope::gui
