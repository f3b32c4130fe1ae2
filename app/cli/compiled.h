#pragma once

#include "analysis/findings.h"
#include "cli/commands.h"
#include "driver/job.h"

#include <QStringList>

namespace stagescope::cli {

/// Says on standard error what the reader had to assume.
void reportAssumptions(const Model& model);

/// Says on standard error why the compilation failed, if it did, and what helps.
Status reportFailure(const Job& job);

/// Says on standard error what a blob or a dump says of itself, and what is missing from it.
void describeSource(const Snapshot& snapshot);

/// Its severity and message, and its remedies below them.
QStringList describe(const Finding& finding);

} // namespace stagescope::cli
