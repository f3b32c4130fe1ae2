#pragma once

#include "gui/diagram/diagram_builder.h"

namespace stagescope::gui {

class Session;

/// Edits a style so that the next diagram shows what is selected. Each function says whether it changed anything.
class Unfolder {
public:
    /// `shown` is the diagram on screen, if there is one.
    Unfolder(DiagramStyle& style, const Session& session, const Diagram* shown, bool showsDifference)
        : style_(style), session_(session), shown_(shown), showsDifference_(showsDifference) {}

    /// Opens the blocks and the layer, and picks the tile, that hide the selection.
    bool openSelection();
    /// Makes the stage's tile the one that stands for all of its layer.
    bool pickTileOf(StageRef stage);

private:
    bool openBlocksAround(StageRef stage);

    DiagramStyle& style_;
    const Session& session_;
    const Diagram* shown_;
    bool showsDifference_;
};

} // namespace stagescope::gui
