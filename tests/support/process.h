#pragma once

#include <QJsonValue>
#include <QStringList>

namespace stagescope::test {

struct Outcome {
    /// -1 if the program did not start, or crashed.
    int status = -1;
    QString out, err;

    /// A field of the JSON object on standard output.
    QJsonValue operator[](const char* key) const;
};

/// Runs `command`, the program first, in `folder`. Each of `environment` is NAME=VALUE.
Outcome runProgram(const QStringList& command, const QString& folder, const QStringList& environment = {});

} // namespace stagescope::test
