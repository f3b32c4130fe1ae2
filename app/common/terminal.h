#pragma once

#include <QString>

namespace stagescope {

/// UTF-8 with "?" for each control character but tabs and newlines: a name from a model must not steer the terminal.
QByteArray printable(QString text);

} // namespace stagescope
