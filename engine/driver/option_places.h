#pragma once

#include "driver/option_table.h"

namespace stagescope {

/// Gives the row the `read` and `write` that the type of its place calls for, unless it has its own.
void completeFromPlace(OptionRow& row);

} // namespace stagescope
