#pragma once

#include "core/progress.h"
#include "protocol/channel.h"
#include "protocol/event.h"
#include "protocol/streams.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace stagescope::usb {

using Clock = std::chrono::steady_clock;
double secondsSince(Clock::time_point start);

/// How long a caller will wait, and for what. Time in which a long packet is moving does not count.
struct Wait {
    double seconds = 0;
    /// Completes "The stick failed while ...".
    Message activity;
    Progress progress;
};

Message failedWhile(const Wait& wait, const Message& cause);

class TimedOut : public DeviceError {
public:
    using DeviceError::DeviceError;
};

enum class Side { Host, Device };

/// An event as it passes, with the name of its stream filled in. Calls come from the link's threads, one at a time.
using Observer = std::function<void(Side sender, const Event& event, ByteSpan payload)>;

/// One end of an XLink connection. Threads of its own read and write, so the other end's requests are always
/// answered. Any thread may call its functions, which throw DeviceError or Cancelled.
class Link {
public:
    Link(Channel& channel, Dialect dialect, Side side, Observer observer = {});
    /// Interrupts the channel.
    ~Link();

    /// Asks again every second until one is answered.
    void ping(const Wait& wait);
    /// Opens this end's writing direction.
    void open(const std::string& stream, std::size_t capacity, const Wait& wait);
    void write(const std::string& stream, Bytes packet, const Wait& wait);
    /// Takes and releases the oldest packet.
    Bytes read(const std::string& stream, const Wait& wait);
    void close(const std::string& stream, const Wait& wait);
    /// Asks the device to restart, also after the link has failed, and waits briefly for that. Does not throw.
    void reset();

    /// Waits until the other end has opened its direction of the stream; false if it has not done so in time.
    bool awaitOpened(const std::string& stream, const Wait& wait);
    void awaitPing(const Wait& wait);
    /// Makes all waits, present and future, throw with this cause, unless there is an earlier one.
    void fail(Message cause);
    /// Takes no lock, so a Wait's `cancelled` may ask. RESET from the other end fails the link too.
    bool failed() const { return failed_; }

private:
    using Lock = std::unique_lock<std::mutex>;
    struct Outgoing {
        Event event;
        Bytes payload;
    };
    struct Pending {
        Event request;
        std::optional<bool> accepted;
    };

    bool picksIds(bool asking) const;
    /// These are false, or throw TimedOut, if `done` does not hold in time.
    bool tryAwait(Lock& lock, const Wait& wait, const std::function<bool()>& done);
    void await(Lock& lock, const Wait& wait, const std::function<bool()>& done);
    std::uint32_t post(Event request, Bytes payload = {});
    void exchange(Lock& lock, const Wait& wait, const Event& request, Bytes payload = {});
    Stream& writable(const std::string& name, const Wait& wait);
    void observe(bool sent, Event event, ByteSpan payload);
    void noteMovement(std::size_t transferred);

    void sendAll();
    void receiveAll();
    Bytes receive(std::size_t size);
    void takeResponse(const Event& response);
    Event answer(const Event& request, Bytes payload);
    Event answerCreate(const Event& request);
    Stream& streamOf(const Event& request);

    Channel& channel_;
    const Dialect dialect_;
    const Side side_;
    const Observer observer_;

    std::mutex mutex_;
    std::condition_variable changed_;
    StreamTable streams_;
    std::deque<Outgoing> outbox_;
    std::map<std::uint32_t, Pending> pending_;
    std::uint32_t nextEventId_ = 10;
    Clock::time_point lastMovement_;
    std::optional<Message> failure_;
    std::atomic<bool> failed_ = false;
    bool pinged_ = false;
    bool sending_ = true;

    std::thread sender_;
    std::thread receiver_;
};

} // namespace stagescope::usb
