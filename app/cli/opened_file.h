#pragma once

#include "cli/compiled.h"

namespace stagescope::cli {

/// What a command does with the network.
enum class Use {
    /// It runs the network or writes its weights, so it cannot do without them.
    Values,
    Structure,
    /// It runs the network if it can, and itself reports what the reader assumed.
    Findings,
};

/// Opens the FILE of a command line, and refuses the options that can have no effect on it. With --rescale, standard
/// error says what rescaling does to the error.
Job openFile(const Invocation& invocation, Use use);

/// The same with the passes run, as far as --after says if the command has that option.
Job compileFile(const Invocation& invocation, Use use);

} // namespace stagescope::cli
