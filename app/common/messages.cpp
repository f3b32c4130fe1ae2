#include "common/messages.h"

#include <QCoreApplication>
#include <QFile>

namespace stagescope {

QString toQString(const Message& message) {
    return QString::fromStdString(
        message.text([](const char* id) { return QCoreApplication::translate("engine", id).toStdString(); }));
}

QString fromPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

} // namespace stagescope
