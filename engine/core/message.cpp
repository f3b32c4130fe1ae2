#include "core/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <cstring>
#include <span>

// The arguments of a message lie end to end in its bytes. Each is its length, in groups of seven bits; then its id, if
// the length's lowest bit says that it has one; and then its own bytes.
namespace stagescope {
namespace {

constexpr unsigned kMore = 0x80;
constexpr int kGroupBits = 7;

/// A message from counted() starts with an argument of this id, which holds a Count.
constexpr char kCountMark = 0;
constexpr const char* kCountId = &kCountMark;

struct Count {
    const char* singular = nullptr;
    std::int64_t number = -1;
};

template <typename T>
std::string_view bytesOf(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(T)};
}

template <typename T>
T take(std::string_view& bytes) {
    T value{};
    std::memcpy(&value, bytes.data(), sizeof(T));
    bytes.remove_prefix(sizeof(T));
    return value;
}

std::size_t headerOf(const Message::Part& part) {
    return part.bytes.size() * 2 + (part.id != nullptr ? 1 : 0);
}

std::size_t packedSize(const Message::Part& part) {
    std::size_t size = 1 + (part.id != nullptr ? sizeof(const char*) : 0) + part.bytes.size();
    for (std::size_t header = headerOf(part); header >= kMore; header >>= kGroupBits)
        ++size;
    return size;
}

void append(std::string& bytes, const Message::Part& part) {
    std::size_t header = headerOf(part);
    for (; header >= kMore; header >>= kGroupBits)
        bytes.push_back(static_cast<char>(header | kMore));
    bytes.push_back(static_cast<char>(header));
    if (part.id != nullptr)
        bytes.append(bytesOf(part.id));
    bytes.append(part.bytes);
}

std::string packed(std::span<const Message::Part> parts, const Count& count = {}) {
    const Message::Part first(kCountId, bytesOf(count));
    std::size_t size = count.singular != nullptr ? packedSize(first) : 0;
    for (const Message::Part& part : parts)
        size += packedSize(part);
    std::string bytes;
    bytes.reserve(size);
    if (count.singular != nullptr)
        append(bytes, first);
    for (const Message::Part& part : parts)
        append(bytes, part);
    return bytes;
}

Message::Part takePart(std::string_view& bytes) {
    std::size_t header = 0;
    for (unsigned shift = 0, group = kMore; group >= kMore; shift += kGroupBits) {
        group = take<unsigned char>(bytes);
        header |= std::size_t{group % kMore} << shift;
    }
    const char* const id = header % 2 != 0 ? take<const char*>(bytes) : nullptr;
    const Message::Part part(id, bytes.substr(0, header / 2));
    bytes.remove_prefix(header / 2);
    return part;
}

std::string textOf(Message::Part message, const Message::Translator& translate) {
    if (message.id == nullptr)
        return std::string(message.bytes);
    Count count;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    while (!message.bytes.empty())
        if (Message::Part part = takePart(message.bytes); part.id == kCountId)
            count = take<Count>(part.bytes);
        else
            values.push_back(textOf(part, translate));
    const std::optional<std::string> wording = translate ? translate(message.id, count.number) : std::nullopt;
    return fmt::vformat(wording.value_or(count.number == 1 ? count.singular : message.id), values);
}

} // namespace

Message::Message(const char* id, const std::vector<Message>& arguments)
    : id_(id), bytes_(packed(std::vector<Part>(arguments.begin(), arguments.end()))) {}

Message Message::literal(std::string text) {
    Message message;
    message.bytes_ = std::move(text);
    return message;
}

Message Message::compose(const char* id, std::initializer_list<Part> arguments, const char* singular,
                         std::int64_t count) {
    Message message = literal(packed(arguments, {singular, count}));
    message.id_ = id;
    return message;
}

std::vector<Message> Message::arguments() const {
    std::vector<Message> list;
    for (std::string_view rest = bytes_; id_ != nullptr && !rest.empty();)
        if (const Part part = takePart(rest); part.id != kCountId)
            list.emplace_back(literal(std::string(part.bytes))).id_ = part.id;
    return list;
}

std::string Message::text(const Translator& translate) const {
    return textOf(*this, translate);
}

Message detail::argument(std::string_view text) {
    return Message::literal(std::string(text));
}

Message detail::argument(double number) {
    return Message::literal(fmt::format("{:.6g}", number));
}

Message detail::wholeNumber(std::int64_t number) {
    return Message::literal(std::to_string(number));
}

} // namespace stagescope
