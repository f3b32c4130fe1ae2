#pragma once

#include <filesystem>
#include <string>

namespace stagescope {

/// A file as editors save it, in UTF-8 or with a byte order mark in UTF-16, as UTF-8 whose lines end in "\n".
/// Throws InputError, naming the file and the cause.
std::string readText(const std::filesystem::path& file);

} // namespace stagescope
