#pragma once

#include "analysis/comparison.h"
#include "driver/json.h"

namespace stagescope {

/// As `compare` gives it. docs/reference/comparison.md lists the fields.
Json toJson(const Comparison& comparison);

} // namespace stagescope
