#pragma once

#include "driver/compiling.h"
#include "driver/json.h"

namespace stagescope {

/// `output` is where the blob was written, if there is one.
Json toJson(const CompiledBlob& blob, const std::string& output);

} // namespace stagescope
