#include "network/imported.h"

#include <mutex>
#include <set>

namespace stagescope {
namespace {

// An attribute of an XML file cannot have a space in its name, so no IR can bring these.
constexpr std::string_view kRefusal = "refused because";
constexpr std::string_view kBlocked = "needs a shape";

/// A message does not own its id, which must therefore last.
const char* lasting(const std::string& id) {
    static std::mutex guard;
    static std::set<std::string> ids;
    const std::scoped_lock lock(guard);
    return ids.insert(id).first->c_str();
}

std::string argumentKey(const std::string& key, std::size_t index) {
    return key + " {" + std::to_string(index) + "}";
}

/// A message is translated after its arguments, and with a count of -1 unless it is from counted().
bool isCounted(const Message& message) {
    std::int64_t last = -1;
    message.translated([&](const char*, std::int64_t count) {
        last = count;
        return std::nullopt;
    });
    return last != -1;
}

/// The sentence and its arguments are kept apart, so that it can still be translated.
void store(Attributes& attributes, const std::string& key, const Message& message) {
    attributes.set(message.id() != nullptr ? key : key + " =", message.id() != nullptr ? message.id() : message.text());
    if (isCounted(message))
        attributes.set(key + " #", true);
    for (std::size_t index = 0; index < message.arguments().size(); ++index)
        store(attributes, argumentKey(key, index), message.arguments()[index]);
}

std::optional<Message> load(const Attributes& attributes, const std::string& key) {
    if (attributes.has(key + " ="))
        return Message::literal(attributes.text(key + " ="));
    if (!attributes.has(key))
        return std::nullopt;
    std::vector<Message> arguments;
    while (const auto argument = load(attributes, argumentKey(key, arguments.size())))
        arguments.push_back(*argument);
    const char* id = lasting(attributes.text(key));
    return attributes.has(key + " #") ? Message(id, id, std::move(arguments)) : Message(id, std::move(arguments));
}

} // namespace

void setRefusal(Layer& standIn, const Message& reason) {
    store(standIn.attributes, std::string(kRefusal), reason);
}

std::optional<Message> refusalOf(const Layer& layer) {
    return load(layer.attributes, std::string(kRefusal));
}

void setBlocked(Layer& standIn) {
    standIn.attributes.set(kBlocked, true);
}

bool isBlocked(const Layer& layer) {
    return layer.attributes.has(kBlocked);
}

} // namespace stagescope
