#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stagescope {

/// The candidate that the fewest edits turn `word` into, ignoring case; empty if there are no candidates.
std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates);

} // namespace stagescope
