#pragma once

#include "compiler/pass.h"

namespace stagescope {

/// standardPipeline(), with the steps that only some networks go through.
std::vector<Pass> pipelineFor(const Network& network, CompileOptions options);

} // namespace stagescope
