#pragma once

#include "driver/options.h"
#include "exec/device.h"

namespace stagescope {

/// What a front wants to hear of a device while it works. See DeviceSettings.
struct DeviceHooks {
    std::function<void(const BootEvent&)> onBoot;
    std::function<void(const DeviceStatus&)> onStatus;
};

/// These throw InputError, listing the targets, if there is none of that name.
void expectTargetExists(const TargetOptions& options);
std::unique_ptr<Target> makeTarget(const TargetOptions& options, const DeviceHooks& hooks = {});

DeviceSettings deviceSettings(const TargetOptions& options, const DeviceHooks& hooks = {});

/// Whether the target is something else than the reference or the simulator, and so gives a device column.
bool isDevice(const TargetOptions& options);
/// The plugin's target that serves when a device is asked for: the named one if it is a device, or else "usb".
std::string deviceTargetOf(const TargetOptions& options);

} // namespace stagescope
