#pragma once

#include "core/message.h"

#include <QString>

#include <filesystem>

namespace stagescope {

/// The message in the user's language, as plain text.
QString toQString(const Message& message);

QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

} // namespace stagescope
