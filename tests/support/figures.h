#pragma once

#include <QJsonObject>
#include <QStringList>

// What the benchmarks share.
namespace stagescope::test {

/// Runs a program, and gives the JSON on the last line that it prints.
QJsonObject figuresOf(const QString& program, const QStringList& arguments);
/// A figure of this process: "VmRSS" for the memory that it holds, "VmHWM" for the most that it has held.
double memoryMiB(const QByteArray& field);
/// Prints the figure beside its target, and says whether that is met.
bool report(const char* what, double figure, double most);

} // namespace stagescope::test
