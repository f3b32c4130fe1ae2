#pragma once

#include "cli/compiled.h"
#include "driver/opening.h"

namespace stagescope::cli {

/// Opens the FILE of a command line, and refuses the options that can have no effect on it. With --rescale, standard
/// error says what rescaling does to the error.
Job openFile(const Invocation& invocation, Purpose purpose);

/// The same with the passes run, as far as --after says if the command has that option.
Job compileFile(const Invocation& invocation, Purpose purpose);

} // namespace stagescope::cli
