#include "common/targets.h"

#include "common/plugins.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {

void expectTargetExists(const TargetOptions& options) {
    const std::string name = options.name.toStdString();
    std::vector<std::string> names = Plugins::installed().targetNames();
    names.insert(names.begin(), {"reference", "simulator"});
    // The loader knows best why the usb plugin is missing.
    require<InputError>(name == "usb" || std::ranges::count(names, name) > 0,
                        "there is no target {0}; the targets are {1}", name, joined(names));
}

std::unique_ptr<Target> makeTarget(const TargetOptions& options) {
    if (options.name == "reference")
        return makeReference();
    if (options.name == "simulator")
        return makeSimulator();
    expectTargetExists(options);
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
