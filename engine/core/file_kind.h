#pragma once

#include "core/message.h"

#include <filesystem>

// Tells files by their first bytes, whatever they are called.
namespace stagescope {

/// Enough of the file for the functions below; empty if it cannot be read.
std::string startOf(const std::filesystem::path& path);

/// Throws InputError, saying what to do, if the file is a Git LFS pointer or a server's error page.
void expectDownloaded(const std::filesystem::path& path);

/// What the file or folder is and what to do with it, if it is the model of another toolchain.
std::optional<Message> describeForeignModel(const std::filesystem::path& path);

bool looksLikeXml(std::string_view start);
bool looksLikeOnnx(std::string_view start);
bool looksLikeText(std::string_view start);

} // namespace stagescope
