#pragma once

#include "protocol/event.h"

// A firmware image is a list of commands for the boot ROM. Options are set by inserting further ones.
namespace stagescope::usb {

/// The dialect that the image speaks, as its call commands show; nothing if it is no firmware that we know.
/// Releases 2021.2 and 2021.3 look like 2021.4.
std::optional<Dialect> recognizeFirmware(ByteSpan image);
/// An image that is not recognised is taken for the last release.
Dialect dialectOf(ByteSpan image);
/// Whether the image has the command that starts it. Without one it cannot be patched or booted.
bool isBootable(ByteSpan image);

/// What is uploaded: the image with its watchdog on and the type of DDR left to the stick. It must be bootable.
Bytes patchFirmware(ByteSpan image);
bool enablesWatchdog(ByteSpan patchedImage);

/// A few bytes that only the virtual stick takes for firmware.
Bytes madeUpFirmware(Dialect dialect);

} // namespace stagescope::usb
