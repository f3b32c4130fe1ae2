#include "pipe.h"

namespace stagescope::usb {

void Pipe::write(ByteSpan transfer) {
    {
        const std::lock_guard lock(mutex_);
        if (closed_)
            throw DeviceError(unpluggedCause());
        transfers_.emplace_back(transfer.begin(), transfer.end());
    }
    changed_.notify_all();
    if (onWrite_)
        onWrite_();
}

std::size_t Pipe::read(std::span<std::byte> into) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closed_ || !transfers_.empty(); });
    if (transfers_.empty())
        throw DeviceError(unpluggedCause());
    const ByteSpan rest = ByteSpan(transfers_.front()).subspan(taken_);
    const std::size_t size = std::min(rest.size(), into.size());
    std::copy_n(rest.begin(), size, into.begin());
    taken_ += size;
    if (size == rest.size()) {
        transfers_.pop_front();
        taken_ = 0;
    }
    return size;
}

bool Pipe::empty() const {
    const std::lock_guard lock(mutex_);
    return transfers_.empty();
}

void Pipe::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

} // namespace stagescope::usb
