#pragma once

#include "core/message.h"

#include <QString>

#include <filesystem>

namespace stagescope {

/// The message in the user's language, as plain text.
QString toQString(const Message& message);

/// For Message::text().
std::optional<std::string> translationOf(const char* id, std::int64_t count);

/// A byte that is not UTF-8 becomes a lone surrogate, which toPath() turns into that byte again.
QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

} // namespace stagescope
