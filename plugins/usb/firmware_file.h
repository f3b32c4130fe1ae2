#pragma once

#include "graph/graph.h"
#include "protocol/bytes.h"

#include <filesystem>
#include <optional>

namespace stagescope::usb {

struct FirmwareFile {
    /// Where it was found, for messages.
    std::string origin;
    Bytes image;
    /// Such as "2021.4.2": by the image's digest, or else as its wheel or its folder says. Empty if nothing tells.
    std::string release;
    /// Whether it is the very file of release 2021.4.2.
    bool isVerified = false;
};

/// From a .mvcmd file, or from a wheel or a folder that holds one. Throws InputError, saying how to get the right file.
FirmwareFile readFirmware(const std::filesystem::path& path);
/// The copy of an OpenVINO 2021.4 that is installed in one of the usual places; that of 2021.4.2 if there is one.
std::optional<FirmwareFile> findInstalledFirmware();
/// Throws InputError if the firmware may take a stage of the graph for something else.
void expectReadable(const Graph& graph, const FirmwareFile& firmware);
Message howToGetFirmware();

} // namespace stagescope::usb
