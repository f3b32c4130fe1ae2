#pragma once

#include <string>

namespace stagescope {

/// The word as a POSIX shell takes it: in quotes, unless it needs none.
std::string quotedForShell(const std::string& word);

} // namespace stagescope
