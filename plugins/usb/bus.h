#pragma once

#include "core/progress.h"
#include "protocol/channel.h"

#include <atomic>
#include <memory>

struct libusb_context;
struct libusb_device;
struct libusb_device_handle;

// All of the plugin's use of libusb.
namespace stagescope::usb {

/// A stick as the system lists it. Booting makes it another one, often on another bus.
struct Attached {
    std::shared_ptr<libusb_context> context;
    std::shared_ptr<libusb_device> device;
    int bus = 0;
    /// The ports from the root hub on, such as "2.4".
    std::string ports;
    int address = 0;
    bool booted = false;

    std::string name() const;
    /// The file in /dev.
    std::string node() const;
    bool operator==(const Attached& other) const { return bus == other.bus && address == other.address; }
};

class Bus {
public:
    Bus() { rescan(); }

    /// False if the system offers no USB at all.
    bool available() const { return context_ != nullptr; }
    /// By name.
    std::vector<Attached> sticks() const;
    std::vector<Attached> cameras() const;
    /// libusb learns of changes from udev, whose events do not reach a container. This looks for itself.
    void rescan();

private:
    std::vector<Attached> withProducts(std::span<const std::uint16_t> products) const;

    std::shared_ptr<libusb_context> context_;
};

/// A stick cannot be opened or claimed.
class Inaccessible : public DeviceError {
public:
    enum Reason { NoPermission, Busy, NoNode, Other };
    Inaccessible(Reason why, Message detail) : DeviceError(std::move(detail)), reason(why) {}
    Reason reason;
};

class Handle final : public Channel {
public:
    /// Throws Inaccessible, as does claim().
    explicit Handle(Attached stick);
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() override;

    const Attached& stick() const { return stick_; }
    bool isVirtual() const;
    void claim();
    /// Sends firmware to the boot ROM.
    void upload(ByteSpan image, const Progress& progress);

    std::size_t read(std::span<std::byte> into) override;
    void write(ByteSpan transfer) override;
    void interrupt() override;

private:
    struct Outcome;
    Outcome transfer(std::uint8_t endpoint, ByteSpan buffer, const std::function<bool()>& giveUp);
    std::size_t transferOrThrow(std::uint8_t endpoint, ByteSpan buffer);

    Attached stick_;
    libusb_device_handle* handle_ = nullptr;
    bool claimed_ = false;
    std::atomic<bool> interrupted_ = false;
    /// Until the firmware has said something, a transfer that fails is tried again.
    std::atomic<bool> heard_ = false;
};

} // namespace stagescope::usb
