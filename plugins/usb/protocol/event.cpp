#include "protocol/event.h"

#include <array>

namespace stagescope::usb {
namespace {

/// The requests, by rising number. One number is left out after them, and then come the responses in the same order.
std::span<const EventKind> requestsOf(Dialect dialect) {
    using enum EventKind;
    static constexpr std::array older{Write, Read, Release, Create, Close, Ping, Reset};
    static constexpr std::array newer{Write, Read, Release, ReleaseAny, Create, Close, Ping, Reset};
    return dialect == Dialect::Release2021_4 ? std::span<const EventKind>(older) : newer;
}

} // namespace

std::string_view toString(Dialect dialect) {
    return dialect == Dialect::Release2021_4 ? "2021.4" : "2021.4.2";
}

std::string_view toString(EventKind kind) {
    return std::array{"WRITE", "READ", "READ_REL", "READ_REL_SPEC", "CREATE_STREAM", "CLOSE_STREAM", "PING", "RESET"}
        .at(static_cast<std::size_t>(kind));
}

Bytes encode(const Event& event, Dialect dialect) {
    const auto requests = requestsOf(dialect);
    const std::size_t request = std::ranges::find(requests, event.kind) - requests.begin();
    const auto type = static_cast<std::uint32_t>(request + (event.response ? requests.size() + 1 : 0));
    return Packer().words(event.id, type).name(event.name).words(event.stream, event.size, event.flags).done();
}

Event decodeEvent(ByteSpan header, Dialect dialect) {
    const auto requests = requestsOf(dialect);
    const std::uint32_t type = wordAt(header, 4);
    const bool response = type > requests.size();
    const std::size_t request = response ? type - requests.size() - 1 : type;
    require<DeviceError>(request < requests.size(), "it sent an event of the unknown type {0}.", type);
    return {.kind = requests[request],
            .response = response,
            .id = wordAt(header, 0),
            .name = nameAt(header, 8),
            .stream = wordAt(header, 72),
            .size = wordAt(header, 76),
            .flags = wordAt(header, 80)};
}

} // namespace stagescope::usb
