#pragma once

#include "core/tensor.h"

#include <filesystem>
#include <span>

namespace stagescope {

/// The whole file as a U8 tensor of rank 1. Throws InputError, naming the file and the cause.
Tensor readFile(const std::filesystem::path& path);

/// Replaces the file whole or not at all: after a failure an earlier file is unharmed and no partial one remains.
void writeFile(const std::filesystem::path& path, std::span<const std::byte> bytes);
void writeFile(const std::filesystem::path& path, std::string_view text);

} // namespace stagescope
