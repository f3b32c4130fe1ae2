#include "common/messages.h"

#include <QCoreApplication>
#include <QFile>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace stagescope {
namespace {

std::optional<std::string> translationOf(const char* id, std::int64_t count) {
    const auto number = static_cast<int>(std::clamp<std::int64_t>(count, -1, std::numeric_limits<int>::max()));
    const std::string text = QCoreApplication::translate("engine", id, nullptr, number).toStdString();
    return text != id ? std::optional(text) : std::nullopt;
}

} // namespace

QString toQString(const Message& message) {
    try {
        return QString::fromStdString(message.text(translationOf));
    } catch (const std::runtime_error&) {
        // A translation has a placeholder that the message cannot fill.
        return QString::fromStdString(message.text());
    }
}

QString fromPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

} // namespace stagescope
