#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Nothing here depends on the locale.
namespace stagescope {

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
bool equalsIgnoringCase(std::string_view left, std::string_view right);
/// The trimmed parts of `text`; none if it is blank.
std::vector<std::string> splitList(std::string_view text, char separator = ',');
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// The whole text must be the number, apart from surrounding space.
std::optional<std::int64_t> parseInteger(std::string_view text);
std::optional<double> parseReal(std::string_view text);

} // namespace stagescope
