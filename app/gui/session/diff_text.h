#pragma once

#include "gui/session/diff_choice.h"

namespace stagescope::gui {

/// The difference between two passes for a bug report: a line with +, - or ~ for each stage and tensor, and below it
/// the pass, its reason, and the old and new values.
QString diffText(const Snapshots& snapshots, DiffChoice::Range range);

} // namespace stagescope::gui
