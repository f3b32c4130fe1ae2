#pragma once

#include "analysis/comparison.h"
#include "analysis/findings.h"

#include <QStringList>

// A comparison as people read it. All of it is plain text but for the page.
namespace stagescope {

/// The verdict, its cause and remedy, the outputs and the notes, a line for each.
QStringList summaryOf(const Comparison& comparison);
/// A heading, then a row for each stage.
std::vector<QStringList> tableOf(const Comparison& comparison);

/// One HTML page that needs no other file. `commandLine` says how the network was compiled.
QString htmlReport(const QString& title, const QString& commandLine, const Comparison& comparison,
                   const std::vector<Finding>& findings);

} // namespace stagescope
