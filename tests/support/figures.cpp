#include "support/figures.h"

#include "core/error.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

#include <cstdio>

namespace stagescope::test {

QJsonObject figuresOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, arguments);
    require(process.waitForFinished(-1) && process.exitCode() == 0 && process.exitStatus() == QProcess::NormalExit,
            "{0} failed", (program + " " + arguments.join(' ')).toStdString());
    return QJsonDocument::fromJson(process.readAllStandardOutput().trimmed().split('\n').last()).object();
}

double memoryMiB(const QByteArray& field) {
    QFile status("/proc/self/status");
    require(status.open(QFile::ReadOnly), "cannot read {0}", status.fileName().toStdString());
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf(field + ':')).simplified().split(' ').at(1).toDouble() / 1024;
}

bool report(const char* what, double figure, double most) {
    std::printf("%s: %.3f (at most %.2f): %s\n\n", what, figure, most, figure <= most ? "met" : "MISSED");
    return figure <= most;
}

} // namespace stagescope::test
