#pragma once

#include "compiler/pass.h"

namespace stagescope::passes {

/// A step of the front end that only a network with layers from addPreprocessing() goes through.
extern const Pass preprocess;

} // namespace stagescope::passes
