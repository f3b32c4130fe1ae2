#include "troubles.h"

#include "core/text.h"
#include "udev_rule.h"

#include <mutex>
#include <set>

namespace stagescope::usb {
namespace {

std::mutex heldMutex;
std::multiset<std::string> heldNames;

bool isHeld(const std::string& name) {
    const std::lock_guard lock(heldMutex);
    return heldNames.contains(name);
}

std::string installRuleCommand() {
    return std::string("echo '") + kUdevRule + "' | sudo tee /etc/udev/rules.d/" + kUdevRuleFile +
           " && sudo udevadm control --reload && sudo udevadm trigger";
}

Message containerAdvice() {
    return msg("A container must see all of the USB bus, because the stick comes back as a new device when it boots: "
               "start it with -v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule='c 189:* rmw'. A virtual machine must "
               "pass both 03e7:2485 and 03e7:f63b through.");
}

} // namespace

std::string sourceOf(const Handle& handle) {
    return handle.isVirtual() ? "virtual stick" : "stick";
}

DeviceInfo diagnose(const std::string& name, const std::string& node, const Inaccessible& error) {
    DeviceInfo info{.name = name, .state = DeviceState::Unreachable, .source = "stick"};
    switch (error.reason) {
    case Inaccessible::NoPermission:
        info.state = DeviceState::NoPermission;
        info.problem = msg("You have no permission to open {0}, the stick {1}. Install Stagescope's udev rule; over "
                           "SSH, also join the group plugdev.",
                           node, name);
        info.command = installRuleCommand();
        break;
    case Inaccessible::Busy:
        info.state = isHeld(name) ? DeviceState::Connected : DeviceState::InUse;
        if (info.state == DeviceState::InUse)
            info.problem = msg("The stick {0} is in use by another program. Close that program.", name);
        break;
    case Inaccessible::NoNode:
        info.problem = msg("The stick {0} is listed, but {1} is missing. {2}", name, node, containerAdvice());
        break;
    case Inaccessible::Other:
        info.problem =
            msg("The stick {0} cannot be opened ({1}). Unplug it, and plug it in again.", name, error.message());
        break;
    }
    return info;
}

DeviceInfo examine(const Attached& stick) {
    DeviceInfo info{.name = stick.name()};
    std::string source = "stick";
    try {
        Handle handle(stick);
        source = sourceOf(handle);
        if (stick.booted) {
            handle.claim();
            info.state = DeviceState::LeftBooted;
            info.problem = msg("The stick {0} was left booted by a program that has ended. Reset it, or unplug it and "
                               "plug it in again.",
                               info.name);
            info.command = "stagescope-cli devices --reset " + info.name;
        }
    } catch (const Inaccessible& error) {
        info = diagnose(stick.name(), stick.node(), error);
    }
    info.source = source;
    return info;
}

DeviceInfo describeCamera(const Attached& camera) {
    return {.name = camera.name(),
            .state = DeviceState::Camera,
            .source = "camera",
            .problem = msg("{0} is one of Luxonis's cameras, which only DepthAI can drive. To see every stage on it, "
                           "run the script that this command writes.",
                           camera.name()),
            .command = "stagescope-cli capture FILE -o FOLDER"};
}

Message explain(const DeviceInfo& info) {
    if (info.state == DeviceState::Connected)
        return msg("The stick {0} is in use by another part of this program.", info.name);
    return info.command.empty() ? info.problem : msg("{0}\n    {1}", info.problem, info.command);
}

Message explainNoStick(const Bus& bus, const std::string& wanted) {
    std::vector<Attached> sticks = bus.sticks();
    if (const std::vector<Attached> cameras = bus.cameras(); sticks.empty() && !cameras.empty())
        return msg("No stick was found. {0}", explain(describeCamera(cameras.front())));
    if (sticks.empty())
        return msg("No stick was found. Plug in a Neural Compute Stick 2, or try this under stagescope-virtual-stick. "
                   "{0}",
                   containerAdvice());
    Message text = msg("No stick is free.");
    if (!wanted.empty()) {
        std::vector<std::string> names;
        for (const Attached& stick : sticks)
            names.push_back(stick.name());
        text = msg("No free stick is called {0}. The sticks are: {1}.", wanted, joined(names));
    }
    for (const Attached& stick : sticks)
        if (const Message problem = explain(examine(stick)); !problem.empty())
            text = msg("{0} {1}", text, problem);
    return text;
}

Message explainNoReturn(const std::string& name, double seconds) {
    return msg("The stick {0} took the firmware, but did not come back (reappear on USB) within {1} s. {2} Otherwise "
               "the firmware file may be damaged, or the port may give too little power.",
               name, seconds, containerAdvice());
}

Holding::Holding(std::string name) : name_(std::move(name)) {
    const std::lock_guard lock(heldMutex);
    heldNames.insert(name_);
}

Holding::~Holding() {
    const std::lock_guard lock(heldMutex);
    heldNames.erase(heldNames.find(name_));
}

} // namespace stagescope::usb
