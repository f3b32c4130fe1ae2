#pragma once

#include "protocol/bytes.h"

#include <filesystem>
#include <optional>

namespace stagescope::usb {

struct FirmwareFile {
    /// Where it was found, for messages.
    std::string origin;
    Bytes image;
};

/// From a .mvcmd file, or from a wheel or a folder that holds one. Throws InputError, saying how to get the right file.
FirmwareFile readFirmware(const std::filesystem::path& path);
/// The copy of an OpenVINO 2021.4 that is installed in one of the usual places.
std::optional<FirmwareFile> findInstalledFirmware();
Message howToGetFirmware();

} // namespace stagescope::usb
