#pragma once

#include "protocol/channel.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace stagescope::usb {

/// One direction of a cable. As on USB, a read ends where a transfer ends. Any thread may use it.
class Pipe {
public:
    /// `onWrite` is called after each write, with no lock held.
    explicit Pipe(std::function<void()> onWrite = {}) : onWrite_(std::move(onWrite)) {}

    /// These two throw DeviceError once the pipe is closed; reading first gives what is left.
    void write(ByteSpan transfer);
    std::size_t read(std::span<std::byte> into);
    /// Whether read() would have to wait, or throw.
    bool empty() const;
    void close();

private:
    const std::function<void()> onWrite_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Bytes> transfers_;
    /// How much of the first transfer has been read.
    std::size_t taken_ = 0;
    bool closed_ = false;
};

/// One end of a cable made of two pipes.
class PipeChannel final : public Channel {
public:
    PipeChannel(Pipe& in, Pipe& out) : in_(in), out_(out) {}

    std::size_t read(std::span<std::byte> into) override { return in_.read(into); }
    void write(ByteSpan transfer) override { out_.write(transfer); }
    void interrupt() override {
        in_.close();
        out_.close();
    }

private:
    Pipe& in_;
    Pipe& out_;
};

} // namespace stagescope::usb
