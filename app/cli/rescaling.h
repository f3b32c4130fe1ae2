#pragma once

#include "cli/commands.h"

namespace stagescope::cli {

/// For --rescale: measures the ranges on the inputs and puts them in the options. Says on standard error what the
/// rescaling does to the error, and what it cannot help.
void prepareRescaling(Options& options);

} // namespace stagescope::cli
