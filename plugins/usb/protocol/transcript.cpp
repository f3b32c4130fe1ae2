#include "protocol/transcript.h"

#include "protocol/commands.h"

#include <fmt/core.h>

#include <array>

namespace stagescope::usb {
namespace {

/// Longer packets on the monitor streams are cut off in the log.
constexpr std::size_t kLoggedBytes = 128;

std::string hex(ByteSpan bytes) {
    std::string text;
    for (const std::byte byte : bytes.first(std::min(bytes.size(), kLoggedBytes)))
        text += fmt::format("{:02x}", std::to_integer<int>(byte));
    return text;
}

std::string printable(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return name;
}

std::string describeGraphCommand(ByteSpan packet) {
    static constexpr std::array names{"ALLOCATE",          "DEALLOCATE",      "TRIGGER",           "VERIFY",
                                      "ALLOCATION_VERIFY", "BUFFER_ALLOCATE", "BUFFER_DEALLOCATE", "GET_TIMING",
                                      "GET_DEBUG"};
    const GraphCommand command = GraphCommand::decode(packet);
    std::string text = fmt::format("{} id={}", names.at(command.type), command.id);
    if (!command.stream.empty())
        text += " stream=" + printable(command.stream);
    if (command.type == GraphCommand::Trigger)
        text += fmt::format(" input={} output={}", command.inputFifo, command.outputFifo);
    else if (command.type == GraphCommand::BufferAllocate)
        text += fmt::format(" elements={} descriptor={} host={}", command.elements, hex(command.descriptor.encode()),
                            command.hostWrites ? "writes" : "reads");
    else if (command.executors > 0)
        text += fmt::format(" executors={}", command.executors);
    return text;
}

std::string describeDeviceCommand(ByteSpan packet) {
    static constexpr std::array names{"GET_THERMAL",     "GET_CAPABILITIES", "GET_USED_MEMORY", "GET_DEVICE_ID", "",
                                      "REDIRECT_OUTPUT", "SET_POWER",        "RESET_POWER",     "ASYNC_DMA"};
    const std::uint32_t type = wordAt(packet, 0);
    if (type >= names.size())
        return hex(packet);
    const bool hasArgument = type > static_cast<std::uint32_t>(DeviceCommand::WatchdogPing);
    return hasArgument ? fmt::format("{} {}", names[type], wordAt(packet, 4)) : names[type];
}

std::string describePacket(const std::string& stream, ByteSpan packet) {
    try {
        if (stream == kGraphMonitor)
            return describeGraphCommand(packet);
        if (stream == kDeviceMonitor)
            return describeDeviceCommand(packet);
    } catch (const DeviceError&) {
        return hex(packet);
    }
    return describeBytes(packet);
}

} // namespace

std::string describeBytes(ByteSpan packet) {
    const std::string_view bytes(reinterpret_cast<const char*>(packet.data()), packet.size());
    return fmt::format("{} bytes, hash {:016x}", bytes.size(), std::hash<std::string_view>()(bytes));
}

std::string describeCommand(const Event& event, ByteSpan payload) {
    if (event.response || event.kind == EventKind::Release || event.kind == EventKind::ReleaseAny)
        return {};
    const std::string name = printable(event.name);
    if (event.kind == EventKind::Write) {
        const std::string packet = describePacket(event.name, payload);
        return packet.empty() ? packet : name + ": " + packet;
    }
    std::string text(toString(event.kind));
    if (!name.empty())
        text += " " + name;
    return event.kind == EventKind::Create ? fmt::format("{} size={}", text, event.size) : text;
}

Transcript::Transcript(const std::filesystem::path& path) {
    if (path.empty())
        return;
    std::FILE* file = std::fopen(path.c_str(), "we");
    if (file == nullptr)
        throw InputError(msg("Cannot write {0}: {1}", path.string(), std::generic_category().message(errno)));
    file_.reset(file, std::fclose);
}

bool Transcript::couldStartWith(std::string_view text) {
    constexpr std::size_t kTimeWidth = 9, kPoint = 5;
    return text.empty() || (text.find('.') == kPoint && text.find_first_not_of(" .0123456789") > kTimeWidth &&
                            text.starts_with(' ') && text.size() > kTimeWidth && text[kTimeWidth] == ' ');
}

void Transcript::add(const std::string& line) const {
    if (file_ == nullptr)
        return;
    std::fprintf(file_.get(), "%s\n", line.c_str());
    std::fflush(file_.get());
}

void Transcript::note(std::string_view text) const {
    add(fmt::format("{:9.3f} {}", secondsSince(start_), text));
}

Observer Transcript::allEvents() const {
    if (file_ == nullptr)
        return {};
    return [this](Side sender, const Event& event, ByteSpan payload) {
        std::string line =
            fmt::format("{} {}_{} id={} stream={}({}) size={} flags={:#x}", sender == Side::Host ? "OUT" : "IN ",
                        toString(event.kind), event.response ? "RESP" : "REQ", event.id, event.stream,
                        printable(event.name), event.size, event.flags);
        const bool isMonitor = event.name == kDeviceMonitor || event.name == kGraphMonitor;
        const bool isDescriptor = sender == Side::Device && event.name.starts_with("graphBuffer");
        if (!payload.empty() && (isMonitor || isDescriptor))
            line += " " + hex(payload);
        if (!payload.empty() && isMonitor && sender == Side::Host)
            line += " " + describePacket(event.name, payload);
        note(line);
    };
}

Observer Transcript::hostCommands() const {
    if (file_ == nullptr)
        return {};
    return [this](Side sender, const Event& event, ByteSpan payload) {
        if (const std::string line = sender == Side::Host ? describeCommand(event, payload) : ""; !line.empty())
            add(line);
    };
}

} // namespace stagescope::usb
