#pragma once

#include "faults.h"
#include "protocol/link.h"

namespace stagescope::usb {

/// Behaves on the channel as the uploaded image would, until the stick restarts: after RESET, when its watchdog gets
/// no pings, when it crashes or is unplugged, or when the channel is interrupted.
void runFirmware(Channel& channel, ByteSpan image, Faults& faults, const Observer& observer = {});

} // namespace stagescope::usb
