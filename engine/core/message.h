#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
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

    Message() = default;
    Message(const char* id, std::vector<Message> arguments);
    Message(const char* singular, const char* plural, std::int64_t count, std::vector<Message> arguments);
    /// Text that is never translated: a name or a number.
    static Message literal(std::string text);

    bool empty() const { return id_ == nullptr && literal_.empty(); }
    /// Null for a literal.
    const char* id() const { return id_; }
    const std::vector<Message>& arguments() const { return arguments_; }
    std::string text(const Translator& translate = {}) const;

private:
    const char* id_ = nullptr;
    const char* singular_ = nullptr;
    std::int64_t count_ = -1;
    std::string literal_;
    std::vector<Message> arguments_;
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

/// A list in braces would copy each argument again.
template <typename... Arguments>
std::vector<Message> argumentList(const Arguments&... arguments) {
    std::vector<Message> list;
    list.reserve(sizeof...(arguments));
    (list.push_back(argument(arguments)), ...);
    return list;
}
} // namespace detail

/// `id` must be a string literal. Arguments are text, numbers or other messages.
template <typename... Arguments>
Message msg(const char* id, const Arguments&... arguments) {
    return {id, detail::argumentList(arguments...)};
}

/// A message whose wording depends on `count`, which is its argument {0}. Its id is `plural`.
template <typename... Arguments>
Message counted(const char* singular, const char* plural, std::integral auto count, const Arguments&... arguments) {
    return {singular, plural, static_cast<std::int64_t>(count), detail::argumentList(count, arguments...)};
}

} // namespace stagescope
