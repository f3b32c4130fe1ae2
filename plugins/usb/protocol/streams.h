#pragma once

#include "protocol/bytes.h"

#include <deque>
#include <list>
#include <optional>

namespace stagescope::usb {

/// One direction of a stream, and the packets in it that the reader has not released.
struct Flow {
    static constexpr std::size_t kMaxPackets = 64;

    /// 0 while the direction is closed.
    std::size_t capacity = 0;
    std::size_t bytes = 0;
    std::size_t packets = 0;

    bool admits(std::size_t size) const { return capacity > 0 && bytes + size <= capacity && packets < kMaxPackets; }
    void add(std::size_t size) {
        bytes += size;
        ++packets;
    }
    void release(std::size_t size) {
        bytes -= size;
        --packets;
    }
};

struct Stream {
    std::string name;
    std::uint32_t id = 0;
    Flow outgoing;
    Flow incoming;
    std::deque<Bytes> received;
};

/// The streams of one end of a link. A stream lasts while either of its directions is open.
class StreamTable {
public:
    static constexpr std::size_t kMaxStreams = 32;

    /// Null if there is none.
    Stream* find(std::string_view name) {
        const auto found = std::ranges::find(streams_, name, &Stream::name);
        return found != streams_.end() ? &*found : nullptr;
    }
    Stream* find(std::uint32_t id) {
        const auto found = std::ranges::find(streams_, id, &Stream::id);
        return found != streams_.end() ? &*found : nullptr;
    }

    /// The stream of this name. A new one gets `id`, or else the next that is free; null if there is no room for it.
    Stream* findOrAdd(const std::string& name, std::optional<std::uint32_t> id) {
        if (Stream* known = find(name))
            return known;
        if (streams_.size() == kMaxStreams || (id && find(*id) != nullptr))
            return nullptr;
        while (!id && find(nextId_) != nullptr)
            ++nextId_;
        return &streams_.emplace_back(Stream{.name = name, .id = id ? *id : nextId_++});
    }

    void removeIfClosed(const Stream& stream) {
        if (stream.outgoing.capacity == 0 && stream.incoming.capacity == 0)
            streams_.remove_if([&](const Stream& each) { return &each == &stream; });
    }

private:
    std::list<Stream> streams_;
    std::uint32_t nextId_ = 0;
};

} // namespace stagescope::usb
