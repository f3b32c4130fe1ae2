#pragma once

#include "gui/diagram/diagram_builder.h"
#include "gui/view/overlay.h"

namespace stagescope::gui {

enum class GraphFocus { Everything, Upstream, Downstream, Neighbours };

/// All that the user has chosen about how the graph is drawn.
struct GraphChoices {
    DiagramStyle style;
    OverlayKind overlay = OverlayKind::Engine;
    GraphFocus focus = GraphFocus::Everything;
    /// Whether layers are folded into blocks, and tiles into lanes.
    bool folds = true;
};

} // namespace stagescope::gui
