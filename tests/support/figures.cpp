#include "support/figures.h"

#include "core/error.h"
#include "support/process.h"

#include <QFile>
#include <QJsonDocument>

#include <cstdio>

namespace stagescope::test {

QJsonObject figuresOf(const QString& program, const QStringList& arguments) {
    const Outcome outcome = runProgram(QStringList{program} + arguments, ".");
    std::fputs(qPrintable(outcome.err), stderr);
    require(outcome.status == 0, "{0} failed", (program + " " + arguments.join(' ')).toStdString());
    return QJsonDocument::fromJson(outcome.out.trimmed().section('\n', -1).toUtf8()).object();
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
