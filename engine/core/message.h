#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stagescope {

/// Text for the user, kept as an id and arguments so that it can be translated when it is shown.
/// The id is the English sentence, with {0}, {1}... for the arguments. Make one with msg().
class Message {
public:
    /// Also gets the count of a message from counted(), or -1. Where it gives nothing, the English text is used.
    using Translator = std::function<std::optional<std::string>(const char* id, std::int64_t count)>;

    /// An argument on its way into a message. It owns nothing.
    struct Part {
        Part(const char* wording, std::string_view content) : id(wording), bytes(content) {}
        Part(std::string_view text) : bytes(text) {}
        Part(const Message& message) : id(message.id_), bytes(message.bytes_) {}

        const char* id = nullptr;
        std::string_view bytes;
    };

    Message() = default;
    Message(const char* id, const std::vector<Message>& arguments);
    /// For msg() and counted().
    static Message compose(const char* id, std::initializer_list<Part> arguments, const char* singular = nullptr,
                           std::int64_t count = -1);
    /// Text that is never translated: a name or a number.
    static Message literal(std::string text);

    bool empty() const { return id_ == nullptr && bytes_.empty(); }
    /// Null for a literal.
    const char* id() const { return id_; }
    std::vector<Message> arguments() const;
    std::string text(const Translator& translate = {}) const;

    bool operator==(const Message&) const = default;

private:
    const char* id_ = nullptr;
    /// The text of a literal, or else all the arguments, packed: snapshots keep a message for every edit.
    std::string bytes_;
};

namespace detail {
Message argument(std::string_view text);
Message argument(double number);
Message wholeNumber(std::int64_t number);
inline Message argument(std::integral auto number) {
    return wholeNumber(static_cast<std::int64_t>(number));
}
inline const Message& argument(const Message& message) {
    return message;
}

/// The same, without a copy of text.
template <typename Argument>
decltype(auto) part(const Argument& value) {
    if constexpr (std::convertible_to<const Argument&, std::string_view>)
        return std::string_view(value);
    else
        return argument(value);
}
} // namespace detail

/// `id` must be a string literal. Arguments are text, numbers or other messages.
template <typename... Arguments>
Message msg(const char* id, const Arguments&... arguments) {
    return Message::compose(id, {Message::Part(detail::part(arguments))...});
}

/// A message whose wording depends on `count`, which is its argument {0}. Its id is `plural`.
template <typename... Arguments>
Message counted(const char* singular, const char* plural, std::integral auto count, const Arguments&... arguments) {
    return Message::compose(plural, {Message::Part(detail::part(count)), Message::Part(detail::part(arguments))...},
                            singular, static_cast<std::int64_t>(count));
}

} // namespace stagescope
