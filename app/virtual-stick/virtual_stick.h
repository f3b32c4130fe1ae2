#pragma once

#include "faults.h"
#include "protocol/transcript.h"
#include "testbed.h"

namespace stagescope::usb {

/// A stick in one port, from boot ROM to firmware and back again. It is on the bus when the constructor returns.
class VirtualStick {
public:
    VirtualStick(Testbed& testbed, int port, Faults& faults, const Transcript& record);
    ~VirtualStick();

private:
    void live();
    /// Comes back after a while off the bus. False if the stick is being destroyed instead.
    bool reappear(bool booted);

    Testbed& testbed_;
    const int port_;
    Faults& faults_;
    const Transcript& record_;

    std::mutex mutex_;
    std::condition_variable stopped_;
    bool stopping_ = false;
    Testbed::Plugged plugged_;
    std::thread thread_;
};

} // namespace stagescope::usb
