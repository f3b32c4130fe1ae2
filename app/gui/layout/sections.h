#pragma once

#include "gui/layout/layout.h"

#include <functional>

namespace stagescope::gui {

/// Cuts the problem at the boxes that all paths but a few long arrows lead through, has each section laid out, and
/// joins the results. A network's blocks repeat and a pass touches few of them, so most sections are small and have
/// been seen before.
Layout layOutInSections(const LayoutProblem& problem, const std::function<Layout(const LayoutProblem&)>& layOut);

} // namespace stagescope::gui
