#include "common/messages.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace stagescope {
namespace {

constexpr char16_t kByteEscapes = 0xdc00;

QString decoded(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

} // namespace

std::optional<std::string> translationOf(const char* id, std::int64_t count) {
    const auto number = static_cast<int>(std::clamp<std::int64_t>(count, -1, std::numeric_limits<int>::max()));
    const std::string text = QCoreApplication::translate("engine", id, nullptr, number).toStdString();
    return text != id ? std::optional(text) : std::nullopt;
}

QString toQString(const Message& message) {
    try {
        return QString::fromStdString(message.text(translationOf));
    } catch (const std::runtime_error&) {
        // A translation has a placeholder that the message cannot fill.
        return QString::fromStdString(message.text());
    }
}

QString fromPath(const std::filesystem::path& path) {
    constexpr std::size_t kLongestCharacter = 4;
    QString text;
    for (std::string_view rest = path.native(); !rest.empty();) {
        const std::size_t longest = std::min(kLongestCharacter, rest.size());
        std::size_t size = 1;
        while (size <= longest && decoded(rest.substr(0, size)).toStdString() != rest.substr(0, size))
            ++size;
        text += size <= longest ? decoded(rest.substr(0, size))
                                : QChar(kByteEscapes + static_cast<unsigned char>(rest.front()));
        rest.remove_prefix(size <= longest ? size : 1);
    }
    return text;
}

std::filesystem::path toPath(const QString& path) {
    std::string bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < path.size(); ++at)
        if (path[at].unicode() >> 8 == kByteEscapes >> 8 && (at == 0 || !path[at - 1].isHighSurrogate())) {
            bytes += path.mid(start, at - start).toStdString() + static_cast<char>(path[at].unicode());
            start = at + 1;
        }
    return bytes + path.mid(start).toStdString();
}

} // namespace stagescope
