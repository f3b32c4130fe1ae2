#pragma once

#include <string_view>

namespace stagescope::passes {

/// The mark on a stub of whose kernel only each so many rows are not zero, and which is faster without the others.
constexpr std::string_view kRowPhases = "row-phases";

} // namespace stagescope::passes
