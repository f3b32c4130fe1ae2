#include "protocol/link.h"

// The threads that carry a link's events. Nothing that the other end sends is trusted.
namespace stagescope::usb {
namespace {

/// More than any stick has.
constexpr std::size_t kMaxCapacity = std::size_t{1} << 30;

} // namespace

void Link::observe(bool sent, Event event, ByteSpan payload) {
    if (!observer_)
        return;
    if (event.kind != EventKind::Create) {
        const bool hasStream = !event.response && event.kind != EventKind::Ping && event.kind != EventKind::Reset;
        const Stream* stream = hasStream ? streams_.find(event.stream) : nullptr;
        event.name = stream != nullptr ? stream->name : std::string();
    }
    observer_(sent == (side_ == Side::Host) ? Side::Host : Side::Device, event, payload);
}

void Link::noteMovement(std::size_t transferred) {
    if (transferred == kTransferBytes) {
        const Lock lock(mutex_);
        lastMovement_ = Clock::now();
    }
}

void Link::sendAll() {
    Lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return !sending_ || !outbox_.empty(); });
        if (!sending_)
            return;
        // It stays in the outbox until it is on the wire; adding to a deque does not move it.
        const Outgoing& next = outbox_.front();
        observe(true, next.event, next.payload);
        lock.unlock();
        try {
            channel_.write(encode(next.event, dialect_));
            for (std::size_t sent = 0; sent < next.payload.size(); sent += kTransferBytes) {
                const std::size_t size = std::min(kTransferBytes, next.payload.size() - sent);
                channel_.write(ByteSpan(next.payload).subspan(sent, size));
                noteMovement(size);
            }
            lock.lock();
        } catch (const Error& error) {
            fail(error.message());
            lock.lock();
            sending_ = false;
        }
        outbox_.pop_front();
        changed_.notify_all();
    }
}

Bytes Link::receive(std::size_t size) {
    Bytes bytes;
    bytes.reserve(size);
    for (std::size_t filled = 0; filled < size;) {
        // Memory is touched only as bytes arrive, and never is more asked for than is due.
        bytes.resize(std::min(size, filled + kTransferBytes));
        const std::size_t transferred = channel_.read(std::span(bytes).subspan(filled));
        noteMovement(transferred);
        filled += transferred;
    }
    return bytes;
}

void Link::receiveAll() {
    try {
        while (true) {
            const Event event = decodeEvent(receive(kEventBytes), dialect_);
            Lock lock(mutex_);
            Bytes payload;
            if (!event.response && event.kind == EventKind::Write) {
                const Stream* stream = streams_.find(event.stream);
                if (stream == nullptr || !stream->incoming.admits(event.size)) {
                    observe(false, event, {});
                    throw DeviceError(msg("it sent a packet of {0} bytes, for which the stream {1} has no room.",
                                          event.size, streamOf(event).name));
                }
                lock.unlock();
                payload = receive(event.size);
                lock.lock();
            }
            observe(false, event, payload);
            if (event.response)
                takeResponse(event);
            else
                outbox_.push_back({answer(event, std::move(payload))});
            require<DeviceError>(event.response || event.kind != EventKind::Reset, "it asked for a reset.");
            require<DeviceError>(outbox_.size() <= StreamTable::kMaxStreams * Flow::kMaxPackets,
                                 "it keeps sending requests and takes no responses.");
            changed_.notify_all();
        }
    } catch (const Error& error) {
        fail(error.message());
    } catch (const std::bad_alloc&) {
        fail(msg("this computer has no memory for a packet that it sent."));
    }
}

/// Only the id, the type, the flags and a CREATE's stream id mean anything: other fields hold leftovers.
void Link::takeResponse(const Event& response) {
    const auto found = pending_.find(response.id);
    require<DeviceError>(found != pending_.end() && found->second.request.kind == response.kind &&
                             !found->second.accepted,
                         "it sent a response to {0}, which was not asked.", toString(response.kind));
    const Event& request = found->second.request;
    if (request.kind == EventKind::Release) {
        pending_.erase(found);
        return;
    }
    if (response.accepted() && request.kind == EventKind::Create) {
        Stream* stream = streams_.findOrAdd(request.name, picksIds(true) ? request.stream : response.stream);
        require<DeviceError>(stream != nullptr, "it gave the stream {0} an id that is taken.", request.name);
        stream->outgoing.capacity = request.size;
    } else if (response.accepted() && request.kind == EventKind::Close) {
        Stream& stream = streamOf(request);
        stream.outgoing = {};
        streams_.removeIfClosed(stream);
    }
    found->second.accepted = response.accepted();
}

Stream& Link::streamOf(const Event& request) {
    Stream* stream = streams_.find(request.stream);
    require<DeviceError>(stream != nullptr, "it sent {0} for the unknown stream {1}.", toString(request.kind),
                         request.stream);
    return *stream;
}

Event Link::answerCreate(const Event& request) {
    Event response = request;
    response.response = true;
    Stream* stream = nullptr;
    if (request.size > 0 && request.size <= kMaxCapacity)
        stream = streams_.findOrAdd(request.name, picksIds(false) ? std::nullopt : std::optional(request.stream));
    if (stream == nullptr || (stream->incoming.capacity > 0 && request.size > stream->incoming.capacity)) {
        response.stream = kNoStream;
        response.flags = kTooBig;
        return response;
    }
    stream->incoming.capacity = std::max<std::size_t>(stream->incoming.capacity, request.size);
    response.stream = stream->id;
    response.flags = kAck;
    return response;
}

Event Link::answer(const Event& request, Bytes payload) {
    Event response{
        .kind = request.kind, .response = true, .id = request.id, .stream = request.stream, .size = request.size};
    switch (request.kind) {
    case EventKind::Create:
        return answerCreate(request);
    case EventKind::Write:
        streamOf(request).incoming.add(payload.size());
        streamOf(request).received.push_back(std::move(payload));
        break;
    case EventKind::Release:
    case EventKind::ReleaseAny: {
        Flow& flow = streamOf(request).outgoing;
        require<DeviceError>(flow.packets > 0 && request.size <= flow.bytes, "it released more than it was sent.");
        flow.release(request.size);
        break;
    }
    case EventKind::Close:
        if (Stream* stream = streams_.find(request.stream); stream != nullptr && stream->incoming.packets > 0) {
            response.flags = kNack;
        } else if (stream != nullptr) {
            stream->incoming = {};
            streams_.removeIfClosed(*stream);
        }
        break;
    case EventKind::Ping:
        pinged_ = true;
        break;
    case EventKind::Reset:
        break;
    case EventKind::Read:
        throw DeviceError(msg("it sent READ, which never goes over the wire."));
    }
    return response;
}

} // namespace stagescope::usb
