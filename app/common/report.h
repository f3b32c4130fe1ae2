#pragma once

#include "analysis/comparison.h"
#include "analysis/findings.h"

#include <QStringList>

// A comparison as people read it. All of it is plain text but for the page.
namespace stagescope {

/// The verdict, its cause and remedy, the outputs and the notes, a line for each.
QStringList summaryOf(const Comparison& comparison);
/// Those of its findings that the verdict does not tell already.
std::vector<Finding> inputWarningsOf(const Comparison& comparison);
/// A heading, then a row for each stage.
std::vector<QStringList> tableOf(const Comparison& comparison);

/// One HTML page that needs no other file. `commandLine` says how the network was compiled, and `rgb` in which order
/// the inputs have their colours.
QString htmlReport(const QString& title, const QString& commandLine, const Comparison& comparison,
                   const std::vector<Finding>& findings, bool rgb = false);

} // namespace stagescope
