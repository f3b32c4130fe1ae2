#include "protocol/link.h"

#include "core/arithmetic.h"
#include "exec/device.h"

// What callers ask of a link. Its two threads are in link_traffic.cpp.
namespace stagescope::usb {
namespace {

constexpr std::chrono::milliseconds kCancelLatency{20};
constexpr std::chrono::seconds kResetPatience{2};
constexpr double kPingPeriodSeconds = 1;
constexpr std::size_t kCapacityUnit = 64;

TimedOut timedOut(const Wait& wait) {
    return TimedOut(failedWhile(wait, msg("it seems to hang (timed out after {0} s with no answer).", wait.seconds)));
}

} // namespace

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

Message failedWhile(const Wait& wait, const Message& cause) {
    return msg("The stick failed while {0}: {1}", wait.activity, cause);
}

Link::Link(Channel& channel, Dialect dialect, Side side, Observer observer)
    : channel_(channel), dialect_(dialect), side_(side), observer_(std::move(observer)), sender_([this] { sendAll(); }),
      receiver_([this] { receiveAll(); }) {}

Link::~Link() {
    {
        const Lock lock(mutex_);
        sending_ = false;
    }
    changed_.notify_all();
    channel_.interrupt();
    sender_.join();
    receiver_.join();
}

bool Link::picksIds(bool asking) const {
    return dialect_ == Dialect::Release2021_4_2 ? side_ == Side::Host : !asking;
}

bool Link::tryAwait(Lock& lock, const Wait& wait, const std::function<bool()>& done) {
    const Clock::time_point start = Clock::now();
    while (!done()) {
        if (failure_)
            throw DeviceError(failedWhile(wait, *failure_));
        wait.progress.checkpoint();
        if (secondsSince(std::max(start, lastMovement_)) > wait.seconds)
            return false;
        changed_.wait_for(lock, kCancelLatency);
    }
    return true;
}

void Link::await(Lock& lock, const Wait& wait, const std::function<bool()>& done) {
    if (!tryAwait(lock, wait, done))
        throw timedOut(wait);
}

std::uint32_t Link::post(Event request, Bytes payload) {
    request.id = nextEventId_++;
    pending_[request.id] = {request};
    outbox_.push_back({request, std::move(payload)});
    changed_.notify_all();
    return request.id;
}

void Link::exchange(Lock& lock, const Wait& wait, const Event& request, Bytes payload) {
    const std::uint32_t id = post(request, std::move(payload));
    await(lock, wait, [&] { return pending_.at(id).accepted.has_value(); });
    if (!*pending_.extract(id).mapped().accepted)
        throw DeviceRefusal(failedWhile(
            wait, request.kind == EventKind::Create
                      ? msg("it has no memory for the stream {0}, of {1} bytes.", request.name, request.size)
                      : msg("it refused {0}.", toString(request.kind))));
}

Stream& Link::writable(const std::string& name, const Wait& wait) {
    Stream* stream = streams_.find(name);
    if (stream == nullptr || stream->outgoing.capacity == 0)
        throw DeviceError(failedWhile(wait, msg("the stream {0} is not open.", name)));
    return *stream;
}

void Link::ping(const Wait& wait) {
    Lock lock(mutex_);
    const auto isAnswered = [&] {
        return std::ranges::any_of(pending_, [](const auto& entry) {
            return entry.second.request.kind == EventKind::Ping && entry.second.accepted.value_or(false);
        });
    };
    Wait attempt = wait;
    attempt.seconds = std::min(wait.seconds, kPingPeriodSeconds);
    for (const Clock::time_point start = Clock::now(); secondsSince(start) < wait.seconds;) {
        post({.kind = EventKind::Ping});
        if (tryAwait(lock, attempt, isAnswered))
            return;
    }
    throw timedOut(wait);
}

void Link::open(const std::string& stream, std::size_t capacity, const Wait& wait) {
    Lock lock(mutex_);
    Event request{.kind = EventKind::Create,
                  .name = stream,
                  .stream = kNoStream,
                  .size = static_cast<std::uint32_t>(alignUp(std::max<std::size_t>(capacity, 1), kCapacityUnit))};
    if (picksIds(true)) {
        const Stream* known = streams_.findOrAdd(stream, std::nullopt);
        if (known == nullptr)
            throw DeviceError(failedWhile(wait, msg("it holds too many streams open.")));
        request.stream = known->id;
    }
    exchange(lock, wait, request);
}

void Link::write(const std::string& stream, Bytes packet, const Wait& wait) {
    Lock lock(mutex_);
    const auto size = static_cast<std::uint32_t>(packet.size());
    if (size > writable(stream, wait).outgoing.capacity)
        throw DeviceError(failedWhile(wait, msg("a packet of {0} bytes does not fit the stream {1}.", size, stream)));
    await(lock, wait, [&] { return writable(stream, wait).outgoing.admits(size); });
    Stream& open = writable(stream, wait);
    open.outgoing.add(size);
    exchange(lock, wait, {.kind = EventKind::Write, .stream = open.id, .size = size}, std::move(packet));
}

Bytes Link::read(const std::string& stream, const Wait& wait) {
    Lock lock(mutex_);
    Stream* from = nullptr;
    await(lock, wait, [&] {
        from = streams_.find(stream);
        return from != nullptr && !from->received.empty();
    });
    Bytes packet = std::move(from->received.front());
    from->received.pop_front();
    from->incoming.release(packet.size());
    post({.kind = EventKind::Release, .stream = from->id, .size = static_cast<std::uint32_t>(packet.size())});
    return packet;
}

void Link::close(const std::string& stream, const Wait& wait) {
    Lock lock(mutex_);
    await(lock, wait, [&] { return writable(stream, wait).outgoing.packets == 0; });
    exchange(lock, wait, {.kind = EventKind::Close, .stream = writable(stream, wait).id});
}

void Link::reset() {
    Lock lock(mutex_);
    const std::uint32_t id = post({.kind = EventKind::Reset});
    // The stick may vanish without a response, and a link that has failed reads none.
    changed_.wait_for(lock, kResetPatience,
                      [&] { return pending_.at(id).accepted || !sending_ || (failure_ && outbox_.empty()); });
}

bool Link::awaitOpened(const std::string& stream, const Wait& wait) {
    Lock lock(mutex_);
    return tryAwait(lock, wait, [&] {
        const Stream* known = streams_.find(stream);
        return known != nullptr && known->incoming.capacity > 0;
    });
}

void Link::awaitPing(const Wait& wait) {
    Lock lock(mutex_);
    await(lock, wait, [&] { return pinged_; });
}

void Link::fail(Message cause) {
    const Lock lock(mutex_);
    if (!failure_)
        failure_ = std::move(cause);
    failed_ = true;
    changed_.notify_all();
}

} // namespace stagescope::usb
