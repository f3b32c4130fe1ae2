#include "core/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace stagescope {

Message::Message(const char* id, std::vector<Message> arguments) : id_(id), arguments_(std::move(arguments)) {}

Message::Message(const char* singular, const char* plural, std::int64_t count, std::vector<Message> arguments)
    : id_(plural), singular_(singular), count_(count), arguments_(std::move(arguments)) {}

Message Message::literal(std::string text) {
    Message message;
    message.literal_ = std::move(text);
    return message;
}

std::string Message::text(const Translator& translate) const {
    if (id_ == nullptr)
        return literal_;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Message& argument : arguments_)
        values.push_back(argument.text(translate));
    const std::optional<std::string> wording = translate ? translate(id_, count_) : std::nullopt;
    return fmt::vformat(wording.value_or(count_ == 1 ? singular_ : id_), values);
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
