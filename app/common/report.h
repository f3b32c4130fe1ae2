#pragma once

#include "analysis/comparison.h"
#include "analysis/findings.h"

#include <QStringList>

// A comparison as people read it. All of it is plain text but for the page.
namespace stagescope {

enum class Extent { Short, All };

/// The verdict, with its cause and remedy, and whether the inputs were made up.
QStringList verdictLinesOf(const Comparison& comparison);
/// The outputs, their tasks, and the warnings and notes.
QStringList outputLinesOf(const Comparison& comparison, Extent extent);
/// Those of its findings that the verdict does not tell already.
std::vector<Finding> inputWarningsOf(const Comparison& comparison);
/// What the sources make of the pictures, and then the stages. The first row of each table is its heading.
std::vector<std::vector<QStringList>> tablesOf(const Comparison& comparison, Extent extent);

/// One HTML page that needs no other file. `commandLine` says how the network was compiled, and `rgb` in which order
/// the inputs have their colours.
QString htmlReport(const QString& title, const QString& commandLine, const Comparison& comparison,
                   const std::vector<Finding>& findings, bool rgb = false);

} // namespace stagescope
