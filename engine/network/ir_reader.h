#pragma once

#include "network/network.h"

#include <filesystem>

namespace stagescope {

struct ReadOptions {
    /// By default the .bin beside the model.
    std::filesystem::path weights;
    /// New shapes for inputs, by name.
    std::map<std::string, Shape> shapes;
    /// Whether to go on with stand-ins if there is no .bin; see Network::hasWeights.
    bool weightsOptional = false;
    /// For an importer: the bytes of a member of an archive. Its path is then only a name, and no file may be read.
    const Tensor* contents = nullptr;
    bool operator==(const ReadOptions&) const = default;
};

/// Reads an OpenVINO IR and infers its shapes. Throws InputError, naming the file, the layer and the cause.
Network readIr(const std::filesystem::path& path, const ReadOptions& options = {});

} // namespace stagescope
