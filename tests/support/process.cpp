#include "support/process.h"

#include <QJsonDocument>
#include <QProcess>

namespace stagescope::test {

QJsonValue Outcome::operator[](const char* key) const {
    return QJsonDocument::fromJson(out.toUtf8())[key];
}

Outcome runProgram(const QStringList& command, const QString& folder, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(command.front(), command.mid(1));
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace stagescope::test
