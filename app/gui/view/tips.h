#pragma once

#include "gui/diagram/diagram.h"

namespace stagescope::gui {

/// The lines of an item's tool tip, as plain text: what it is, and in the picture of a difference what happened to it.
QStringList tipFor(const Item& item, const Diagram& diagram);

} // namespace stagescope::gui
