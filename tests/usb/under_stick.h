#pragma once

#include "support/paths.h"

#include <QProcess>

namespace stagescope::test {

struct Finished {
    /// -1 if it crashed.
    int status = -1;
    QByteArray output;
    QString errors;
};

inline QString program(const char* name) {
    return (binaryDir() / "bin" / name).c_str();
}

/// Runs `command` to its end under the virtual stick, which is given `options`.
inline Finished underStick(const QStringList& options, const QStringList& command) {
    QProcess process;
    process.start(program("stagescope-virtual-stick"), options + QStringList("--") + command);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace stagescope::test
