#pragma once

#include "gui/widgets/table.h"

namespace stagescope {
struct Gains;
}

// The tables of the Gains panel. Their rows are numbered as in Gains.
namespace stagescope::gui {

/// In milliseconds; blank if that comes to nothing.
Cell savingCell(double microseconds);
void listCauses(Table& table, const std::shared_ptr<const Gains>& gains);
void listLayers(Table& table, const std::shared_ptr<const Gains>& gains);

} // namespace stagescope::gui
