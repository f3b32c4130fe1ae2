#include "driver/targets.h"

#include "core/text.h"
#include "driver/extensions.h"

namespace stagescope {
namespace {

void expectDevice(const std::string& name) {
    if (extensions().devices.contains(name))
        return;
    std::vector<std::string> known{"reference", "simulator"};
    for (const auto& [device, make] : extensions().devices)
        known.push_back(device);
    throw InputError(
        extensions().withProblems(msg("There is no target \"{0}\"; the targets are {1}.", name, joined(known))));
}

} // namespace

void expectTargetExists(const TargetOptions& options) {
    // Without the usb plugin, all but the stick still works.
    if (isDevice(options) && options.name != "usb")
        expectDevice(options.name);
}

std::unique_ptr<Target> makeTarget(const TargetOptions& options, const DeviceHooks& hooks) {
    if (options.name == "reference")
        return makeReference();
    if (options.name == "simulator")
        return makeSimulator();
    expectDevice(options.name);
    return extensions().devices.at(options.name)(deviceSettings(options, hooks));
}

DeviceSettings deviceSettings(const TargetOptions& options, const DeviceHooks& hooks) {
    DeviceSettings settings{.device = options.stick,
                            .firmware = options.firmware,
                            .log = options.usbLog,
                            .onBoot = hooks.onBoot,
                            .onStatus = hooks.onStatus};
    if (options.usbTimeout > 0)
        settings.timeoutSeconds = options.usbTimeout;
    return settings;
}

bool isDevice(const TargetOptions& options) {
    return options.name != "reference" && options.name != "simulator";
}

std::string deviceTargetOf(const TargetOptions& options) {
    return isDevice(options) ? options.name : "usb";
}

} // namespace stagescope
