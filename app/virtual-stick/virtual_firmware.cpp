#include "virtual_firmware.h"

#include "graph_service.h"
#include "protocol/firmware.h"

#include <limits>

namespace stagescope::usb {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();
/// The real one's delay is unknown.
constexpr double kWatchdogSeconds = 12;
/// The timings of a large network must fit.
constexpr std::size_t kGraphRepliesBytes = std::size_t{1} << 20;

class Firmware {
public:
    Firmware(Channel& channel, Dialect dialect, bool watchdog, Faults& faults, const Observer& observer)
        : link_(channel, dialect, Side::Device, observer),
          wait_{kForever, msg("serving the host"), {.cancelled = [this] { return ended_ || link_.failed(); }}},
          watched_{watchdog ? kWatchdogSeconds : kForever, wait_.activity, wait_.progress},
          graphs_(link_, dialect, faults, wait_) {}

    void run() {
        std::jthread graphThread;
        untilEnd([&] {
            link_.awaitPing(watched_);
            link_.open(kDeviceMonitor, kDeviceMonitorBytes, watched_);
            link_.open(kGraphMonitor, kGraphRepliesBytes, watched_);
            graphThread = std::jthread([this] {
                untilEnd([this] {
                    while (true)
                        graphs_.serve();
                });
            });
            while (true)
                serveDeviceCommand();
        });
    }

private:
    /// Whatever ends one part of the firmware ends the other.
    void untilEnd(const std::function<void()>& work) {
        try {
            work();
        } catch (const Unplugged&) {
            // It was asked for.
        } catch (const Cancelled&) {
            // The other part has ended.
        } catch (const TimedOut&) {
            complain(msg("Restarting, because the watchdog was not pinged."));
        } catch (const std::exception& error) {
            if (!link_.failed())
                complain(msg("Restarting after a crash: {0}", error.what()));
        }
        ended_ = true;
    }

    void serveDeviceCommand() {
        const auto reply = [&](Bytes packet) { link_.write(kDeviceMonitor, std::move(packet), watched_); };
        switch (wordAt<DeviceCommand>(link_.read(kDeviceMonitor, watched_), 0)) {
        case DeviceCommand::Thermal: {
            // No throttling, and no temperature to report.
            Bytes thermal = packWords(0.0F, std::numeric_limits<float>::quiet_NaN());
            thermal.resize(kThermalBytes);
            return reply(std::move(thermal));
        }
        case DeviceCommand::Capabilities:
            return reply(kVirtualCapabilities.encode());
        case DeviceCommand::MemoryUsed:
            return reply(packWords(graphs_.memoryUsed()));
        default:
            return;
        }
    }

    Link link_;
    std::atomic<bool> ended_ = false;
    const Wait wait_;
    const Wait watched_;
    GraphService graphs_;
};

} // namespace

void runFirmware(Channel& channel, ByteSpan image, Faults& faults, const Observer& observer) {
    const bool older = (dialectOf(image) == Dialect::Release2021_4) != faults.otherFirmware;
    Firmware(channel, older ? Dialect::Release2021_4 : Dialect::Release2021_4_2, enablesWatchdog(image), faults,
             observer)
        .run();
}

} // namespace stagescope::usb
