#pragma once

#include "bus.h"
#include "exec/device.h"

// The states of sticks, with the cause and the fix for each trouble.
namespace stagescope::usb {

/// For DeviceInfo::source and RunResult::source.
std::string sourceOf(const Handle& handle);

/// Finds out whether the stick can be used.
DeviceInfo examine(const Attached& stick);
DeviceInfo describeCamera(const Attached& camera);
DeviceInfo diagnose(const std::string& name, const std::string& node, const Inaccessible& error);
/// The problem, with the command that fixes it.
Message explain(const DeviceInfo& info);

/// Why no stick, or not the one that is `wanted`, is free.
Message explainNoStick(const Bus& bus, const std::string& wanted);
Message explainNoReturn(const std::string& name, double seconds);

/// While it lives, examine() knows that it is this program which uses the stick.
class Holding {
public:
    explicit Holding(std::string name);
    Holding(const Holding&) = delete;
    Holding& operator=(const Holding&) = delete;
    ~Holding();

private:
    std::string name_;
};

} // namespace stagescope::usb
