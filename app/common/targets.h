#pragma once

#include "common/options.h"
#include "exec/device.h"

namespace stagescope {

/// Throws InputError, listing the targets, if there is none of that name.
std::unique_ptr<Target> makeTarget(const TargetOptions& options);

DeviceSettings deviceSettings(const TargetOptions& options);

/// Whether the target is something else than the reference or the simulator, and so gives a device column.
bool isDevice(const TargetOptions& options);

} // namespace stagescope
