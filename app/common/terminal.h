#pragma once

#include "core/message.h"

#include <QStringList>

namespace stagescope {

/// UTF-8 with "?" for each control character but tabs and newlines: a name from a model must not steer the terminal.
QByteArray printable(QString text);
/// With "?" for each tab and newline: nor must a name start a line of its own.
QString oneLine(QString text);
/// The message, as the %1 of `frame`, split at its own line breaks but not at those of the names in it.
QStringList linesOf(const Message& message, const QString& frame = QStringLiteral("%1"));

} // namespace stagescope
