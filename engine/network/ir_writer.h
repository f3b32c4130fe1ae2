#pragma once

#include "core/output_files.h"
#include "network/network.h"

#include <filesystem>

namespace stagescope {

/// Writes the XML to `path` and the weights to the .bin beside it: IR 10, or IR 7 for a network of legacy layers.
void writeIr(const Network& network, const std::filesystem::path& path);
/// The same, for an IR that belongs with other files.
void addIr(OutputFiles& files, const Network& network, const std::filesystem::path& path);

} // namespace stagescope
