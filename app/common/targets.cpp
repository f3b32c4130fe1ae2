#include "common/targets.h"

#include "common/plugins.h"

namespace stagescope {

void expectTargetExists(const TargetOptions& options) {
    // Without the usb plugin, all but the stick still works.
    if (isDevice(options) && options.name != "usb")
        Plugins::installed().expectTarget(options.name.toStdString());
}

std::unique_ptr<Target> makeTarget(const TargetOptions& options) {
    if (options.name == "reference")
        return makeReference();
    if (options.name == "simulator")
        return makeSimulator();
    return Plugins::installed().makeTarget(options.name.toStdString(), deviceSettings(options));
}

DeviceSettings deviceSettings(const TargetOptions& options) {
    DeviceSettings settings{.device = options.stick, .firmware = options.firmware, .log = options.usbLog};
    if (options.usbTimeout > 0)
        settings.timeoutSeconds = options.usbTimeout;
    return settings;
}

bool isDevice(const TargetOptions& options) {
    return options.name != "reference" && options.name != "simulator";
}

std::string deviceTargetOf(const TargetOptions& options) {
    return isDevice(options) ? options.name.toStdString() : "usb";
}

} // namespace stagescope
