#pragma once

#include "firmware_file.h"
#include "protocol/session.h"
#include "protocol/transcript.h"
#include "troubles.h"

namespace stagescope::usb {

/// A stick that this program has booted, from finding it to resetting it.
class Connection {
public:
    /// Throws DeviceError, InputError if there is no usable firmware, or Cancelled. The log must outlive it.
    Connection(const DeviceSettings& settings, const Transcript& log, const Progress& progress);

    Session& session() { return *session_; }
    /// As it was called before booting.
    const std::string& name() const { return name_; }
    const std::string& source() const { return source_; }
    const FirmwareFile& firmware() const { return firmware_; }
    const std::vector<Message>& warnings() const { return warnings_; }

    /// Ends the session in good order and waits until the stick is free again. Destroying the connection without this,
    /// as after a fault, only resets the stick. Does not throw.
    void close();

private:
    std::unique_ptr<Handle> claimFreeStick(const std::string& wanted, bool hasFirmware, const Progress& progress);
    FirmwareFile vetFirmware(std::optional<FirmwareFile> file, const Handle& stick);
    std::unique_ptr<Handle> claimBooted(const Attached& old, const std::vector<Attached>& before,
                                        const Progress& progress);
    void announce(BootEvent::Step step, const Message& text, const Progress& progress);

    const Transcript& log_;
    std::function<void(const BootEvent&)> onBoot_;
    Clock::time_point found_;
    std::string name_;
    std::string source_;
    FirmwareFile firmware_;
    std::vector<Message> warnings_;

    Bus bus_;
    std::optional<Holding> holding_;
    std::unique_ptr<Handle> handle_;
    std::optional<Session> session_;
};

/// Restarts a stick that was left booted, whatever its firmware's release, and waits until it is free.
void resetStick(const std::string& name, const Progress& progress);

} // namespace stagescope::usb
