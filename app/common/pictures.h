#pragma once

#include "driver/extensions.h"

// The driver's hook for pictures, on Qt's readers.
namespace stagescope {

/// See Extensions::decodePicture.
Tensor decodePicture(const std::filesystem::path& file, const PictureFormat& format);
std::vector<std::string> pictureSuffixes();

} // namespace stagescope
