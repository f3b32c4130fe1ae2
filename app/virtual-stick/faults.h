#pragma once

#include "stages/kernel.h"

#include <atomic>
#include <set>
#include <string>

namespace stagescope::usb {

/// What goes wrong, on purpose. All sticks share it.
struct Faults {
    /// Stages of these types return values that are 25% too large.
    std::set<std::string, std::less<>> wrongTypes;
    std::atomic<bool> noReappear = false, otherFirmware = false, uploadError = false, slowStart = false,
                      longReplies = false, shortOutput = false, fewOutputs = false;
    /// With any other than the chip's, the stick does not round as a real one does.
    Arithmetic arithmetic = Arithmetic::Chip;

    /// These strike once, so that the host can be seen to recover.
    std::atomic<bool> unplug = false, hang = false, outOfMemory = false, failedUnload = false, stall = false,
                      transferError = false, hangLater = false;

    /// Takes the value of a --fault. Throws InputError, listing the choices, if there is no such fault.
    void add(const std::string& fault);
};

/// A line for each, with its name and its effect.
std::string describeFaults();

} // namespace stagescope::usb
