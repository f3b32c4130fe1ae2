#include "common/terminal.h"

#include "common/messages.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace stagescope {
namespace {

bool breaksLines(const Message& message) {
    return message.id() != nullptr &&
           (std::strchr(message.id(), '\n') != nullptr || std::ranges::any_of(message.arguments(), breaksLines));
}

QString withOwnLineBreaks(const Message& message) {
    if (!breaksLines(message))
        return oneLine(toQString(message));
    std::vector<Message> arguments;
    for (const Message& argument : message.arguments())
        arguments.push_back(Message::literal(withOwnLineBreaks(argument).toStdString()));
    return toQString(Message(message.id(), std::move(arguments)));
}

} // namespace

QByteArray printable(QString text) {
    static const QRegularExpression kControl("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]");
    // A pattern matches nothing in text that has the lone surrogates of a path.
    text = QString::fromUtf8(text.toUtf8());
    return text.replace(kControl, "?").toUtf8();
}

QString oneLine(QString text) {
    return text.replace('\n', '?').replace('\t', '?');
}

QStringList linesOf(const Message& message, const QString& frame) {
    return frame.arg(withOwnLineBreaks(message)).split('\n');
}

} // namespace stagescope
