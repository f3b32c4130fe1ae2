#pragma once

#include "compiler/pass.h"

// The passes of --optimize, and their knobs.
namespace stagescope::passes {

inline bool whenOptimizing(const CompileOptions& options) {
    return options.optimize && !options.asIntel;
}

inline bool whenOptimizingHardware(const CompileOptions& options) {
    return whenOptimizing(options) && options.hardware;
}

extern const Pass checkEnvelope;

// Work that need not be done.

// One layer on the hardware engine.

// Between layers.

} // namespace stagescope::passes
