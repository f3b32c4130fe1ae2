#include "common/terminal.h"

#include <QRegularExpression>

namespace stagescope {

QByteArray printable(QString text) {
    static const QRegularExpression kControl("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]");
    return text.replace(kControl, "?").toUtf8();
}

} // namespace stagescope
