#pragma once

#include "exec/device.h"

namespace stagescope::usb {

/// Throws InputError if the log cannot be written.
std::unique_ptr<DeviceTarget> makeUsbTarget(const DeviceSettings& settings);
std::vector<DeviceInfo> listSticks();

} // namespace stagescope::usb
