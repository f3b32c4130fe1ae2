#include "virtual_stick.h"

#include "protocol/firmware.h"
#include "protocol/usb_ids.h"
#include "virtual_firmware.h"

namespace stagescope::usb {
namespace {

/// How long the stick is off the bus when it restarts.
constexpr std::chrono::milliseconds kAbsence{60};

/// All that comes until the pipe is closed.
Bytes receiveImage(Pipe& fromHost) {
    Bytes image;
    Bytes transfer(kTransferBytes);
    try {
        while (true) {
            const std::size_t size = fromHost.read(transfer);
            image.insert(image.end(), transfer.begin(), transfer.begin() + static_cast<std::ptrdiff_t>(size));
        }
    } catch (const DeviceError&) {
        return image;
    }
}

} // namespace

VirtualStick::VirtualStick(Testbed& testbed, int port, Faults& faults, const Transcript& record)
    : testbed_(testbed), port_(port), faults_(faults), record_(record), plugged_(testbed.plug(port, kUnbootedProduct)),
      thread_([this] { live(); }) {}

VirtualStick::~VirtualStick() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        plugged_.node->unplug();
    }
    stopped_.notify_all();
    thread_.join();
}

void VirtualStick::live() {
    do {
        const Bytes image = receiveImage(plugged_.node->fromHost());
        testbed_.unplug(plugged_);
        if (!isBootable(image))
            continue;
        record_.add("firmware: " + describeBytes(image));
        if (faults_.noReappear || !reappear(true))
            return;
        PipeChannel channel(plugged_.node->fromHost(), plugged_.node->toHost());
        runFirmware(channel, image, faults_, record_.hostCommands());
        testbed_.unplug(plugged_);
    } while (reappear(false));
}

bool VirtualStick::reappear(bool booted) {
    std::unique_lock lock(mutex_);
    if (stopped_.wait_for(lock, kAbsence, [this] { return stopping_; }))
        return false;
    plugged_ = testbed_.plug(port_, booted ? kBootedProduct : kUnbootedProduct);
    return true;
}

} // namespace stagescope::usb
