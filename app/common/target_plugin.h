#pragma once

#ifndef Q_MOC_RUN // The moc of Qt 6.4 cannot parse <concepts>.
#include "exec/device.h"
#endif

#include <QtPlugin>

namespace stagescope {

/// A plugin that adds a target. Its JSON metadata names the target: {"target": "usb"}.
/// Its functions may block, may throw, and may be called from any thread.
class TargetPlugin {
public:
    virtual ~TargetPlugin() = default;

    virtual std::vector<DeviceInfo> devices(const DeviceSettings& settings) = 0;
    /// Does not touch a device yet.
    virtual std::unique_ptr<DeviceTarget> makeTarget(const DeviceSettings& settings) = 0;
    /// Brings settings.device, which was left booted, back to Ready.
    virtual void reset(const DeviceSettings& settings, const Progress& progress) = 0;
};

} // namespace stagescope

/// The number rises with every change to TargetPlugin or to the types that it uses.
#define STAGESCOPE_TARGET_PLUGIN_IID "org.stagescope.TargetPlugin/2"
Q_DECLARE_INTERFACE(stagescope::TargetPlugin, STAGESCOPE_TARGET_PLUGIN_IID)
