#pragma once

#include "usb_node.h"

namespace stagescope::usb {

/// The /sys and /dev that this process, and those that it starts, see in place of the real ones. Any thread may use it.
class Testbed {
public:
    /// A stick's appearance, as plug() made it.
    struct Plugged {
        std::shared_ptr<UsbNode> node;
        std::string sysPath;
        std::string devPath;
        int address = 0;
    };

    explicit Testbed(Faults& faults);
    Testbed(const Testbed&) = delete;
    Testbed& operator=(const Testbed&) = delete;
    ~Testbed();

    /// The boot ROM appears on bus 1, and the firmware on bus 2, as a real one does on a USB 3 port.
    Plugged plug(int port, std::uint16_t product);
    void unplug(const Plugged& stick);

private:
    Faults& faults_;
    std::mutex mutex_;
    UMockdevTestbed* testbed_ = nullptr;
    std::vector<bool> addressTaken_;
    int address_ = 0;
};

} // namespace stagescope::usb
