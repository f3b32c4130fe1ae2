#pragma once

#include "protocol/bytes.h"

#include <optional>

// The header with which every XLink message starts.
namespace stagescope::usb {

/// The firmware's release decides the numbers of the events, and who picks the ids of streams.
enum class Dialect { Release2021_4, Release2021_4_2 };
std::string_view toString(Dialect dialect);

enum class EventKind { Write, Read, Release, ReleaseAny, Create, Close, Ping, Reset };
std::string_view toString(EventKind kind);

constexpr std::size_t kEventBytes = 84;
constexpr std::uint32_t kNoStream = 0xDEADDEAD;
constexpr std::uint32_t kAck = 0x01, kNack = 0x02, kTooBig = 0x40;

struct Event {
    EventKind kind = EventKind::Ping;
    bool response = false;
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t stream = 0;
    std::uint32_t size = 0;
    std::uint32_t flags = kAck;

    bool accepted() const { return (flags & kAck) != 0; }
};

Bytes encode(const Event& event, Dialect dialect);
/// Throws DeviceError if the dialect has no such type.
Event decodeEvent(ByteSpan header, Dialect dialect);

} // namespace stagescope::usb
