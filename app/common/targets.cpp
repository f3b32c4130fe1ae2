#include "common/targets.h"

#include "common/plugins.h"
#include "core/text.h"

namespace stagescope {

std::unique_ptr<Target> makeTarget(const TargetOptions& options) {
    if (options.name == "reference")
        return makeReference();
    if (options.name == "simulator")
        return makeSimulator();
    const std::string name = options.name.toStdString();
    std::vector<std::string> names = Plugins::installed().targetNames();
    // The loader knows best why the usb plugin is missing.
    if (name != "usb" && std::ranges::find(names, name) == names.end()) {
        names.insert(names.begin(), {"reference", "simulator"});
        throw InputError(msg("there is no target {0}; the targets are {1}", name, joined(names)));
    }
    return Plugins::installed().makeTarget(name, deviceSettings(options));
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

} // namespace stagescope
