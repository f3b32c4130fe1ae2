#pragma once

#include "common/options.h"
#include "exec/device.h"

namespace stagescope {

/// These throw InputError, listing the targets, if there is none of that name.
void expectTargetExists(const TargetOptions& options);
std::unique_ptr<Target> makeTarget(const TargetOptions& options);

DeviceSettings deviceSettings(const TargetOptions& options);

/// Whether the target is something else than the reference or the simulator, and so gives a device column.
bool isDevice(const TargetOptions& options);
/// The plugin's target that serves when a device is asked for: the named one if it is a device, or else "usb".
std::string deviceTargetOf(const TargetOptions& options);

} // namespace stagescope
