#pragma once

#include "exec/target.h"

#include <filesystem>

// What a target that runs on a stick offers beyond running.
namespace stagescope {

/// The device answered, and would not take a blob. It may take a smaller one.
class DeviceRefusal : public DeviceError {
public:
    using DeviceError::DeviceError;
};

enum class DeviceState {
    /// Waiting for firmware, which is how a free stick looks.
    Ready,
    /// Booted and held by this program.
    Connected,
    InUse,
    LeftBooted,
    NoPermission,
    /// Listed by the system, but it cannot be opened.
    Unreachable,
    /// One of Luxonis's, which runs its own firmware.
    Camera,
};

/// The word in `devices --json`, such as "left-booted".
std::string_view toString(DeviceState state);

struct DeviceInfo {
    /// The bus and ports, as Intel writes them: "1.2-ma2480", or "1.2-" once booted.
    std::string name;
    DeviceState state = DeviceState::Ready;
    /// "stick" or "virtual stick".
    std::string source;
    /// The cause and the fix; empty if the stick can be used.
    Message problem;
    /// A shell command that applies the fix, if there is one.
    std::string command;
};

/// A step of the boot timeline.
struct BootEvent {
    enum class Step { Found, Uploaded, Gone, Back, LinkUp };
    /// Found starts a new timeline.
    Step step = Step::Found;
    /// Since Found.
    double seconds = 0;
    Message text;
};

struct DeviceStatus {
    std::string name;
    /// "stick" or "virtual stick".
    std::string source;
    std::int64_t memoryUsed = 0;
    std::int64_t memoryTotal = 0;
    /// In degrees Celsius. The virtual stick has none.
    std::optional<double> temperature;
    /// 0, or 1 and 2 once the lower and the upper temperature limit are reached.
    int throttling = 0;
};

struct DeviceSettings {
    /// A DeviceInfo::name; if empty, the first stick that is free.
    std::string device;
    /// A .mvcmd file, or a wheel or folder that holds one; if empty, an installed OpenVINO's copy.
    std::filesystem::path firmware;
    /// Where to write the protocol log, if anywhere.
    std::filesystem::path log;
    /// How long one inference, or loading one blob, may take.
    double timeoutSeconds = 15;
    /// Both are optional, and are called on the thread that uses the target.
    std::function<void(const BootEvent&)> onBoot;
    /// Called after connecting, and after each run's last inference, while its blob is still loaded.
    std::function<void(const DeviceStatus&)> onStatus;
};

/// Boots its stick when first needed and keeps it until it is destroyed. After a fault the stick is reset, and the
/// next call boots it again. Use it from one thread at a time.
class DeviceTarget : public Target {
public:
    /// Connects if need be. Throws DeviceError, InputError for a wrong firmware file, or Cancelled.
    virtual DeviceStatus status(const Progress& progress) = 0;
};

} // namespace stagescope
