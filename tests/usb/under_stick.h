#pragma once

#include "support/paths.h"
#include "support/process.h"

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
    const Outcome outcome =
        runProgram(QStringList(program("stagescope-virtual-stick")) + options + QStringList("--") + command, ".");
    return {outcome.status, outcome.out.toUtf8(), outcome.err};
}

} // namespace stagescope::test
