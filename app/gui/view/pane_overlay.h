#pragma once

#include "gui/view/graph_choices.h"

namespace stagescope::gui {

class Comparer;
class Predictor;
class Session;
struct Workspace;

/// Where the figures of one session's graph come from.
struct OverlaySources {
    const Session& session;
    const Comparer& comparer;
    const Predictor& predictor;
    /// For errors and signs. A second compilation has none.
    const Workspace* workspace;
};

/// The colours, times and signs of a diagram, with all dimmed that the search or the focus leaves out.
Overlay overlayOf(const Diagram& diagram, const GraphChoices& choices, const OverlaySources& sources);

} // namespace stagescope::gui
