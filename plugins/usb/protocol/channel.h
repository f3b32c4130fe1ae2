#pragma once

#include "protocol/bytes.h"

namespace stagescope::usb {

/// The most that one transfer carries.
constexpr std::size_t kTransferBytes = std::size_t{1} << 20;

/// A pair of bulk endpoints. One thread may read while another writes. Both block, and throw DeviceError, with a
/// clause that gives the cause, once the other end is gone or interrupt() was called.
class Channel {
public:
    virtual ~Channel() = default;
    /// One transfer, which may be short or empty. Returns its size.
    virtual std::size_t read(std::span<std::byte> into) = 0;
    virtual void write(ByteSpan transfer) = 0;
    /// Ends all reading and writing for good. Any thread may call it.
    virtual void interrupt() = 0;
};

inline Message unpluggedCause() {
    return msg("it was unplugged, or it disconnected because it crashed or lost power. Plug it in again, if possible "
               "through a powered hub.");
}

} // namespace stagescope::usb
