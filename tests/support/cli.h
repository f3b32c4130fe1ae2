#pragma once

#include "support/paths.h"
#include "support/process.h"

#include <QProcess>

namespace stagescope::test {

/// Runs the stagescope-cli that was built, with the words of `line`; see runProgram().
inline Outcome runCli(const QString& line, const QString& folder, const QStringList& environment = {}) {
    const QString program = QString::fromStdString(binaryDir() / "bin/stagescope-cli");
    return runProgram(QStringList(program) + QProcess::splitCommand(line), folder, environment);
}

} // namespace stagescope::test
