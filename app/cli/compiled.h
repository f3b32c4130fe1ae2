#pragma once

#include "analysis/findings.h"
#include "cli/commands.h"
#include "common/model.h"
#include "stages/kernel.h"

namespace stagescope::cli {

using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

/// The snapshots up to the pass `last`, or to the end if that is empty, or to a pass that fails. Never empty.
/// `done` is as for Compilation::reuse().
Snapshots compileModel(const Model& model, const CompileOptions& options, const QString& last = {},
                       const Snapshots& done = {});

/// Says on standard error what the reader had to assume.
void reportAssumptions(const Model& model);

/// Says on standard error why the compilation of `file` failed, if it did.
Status reportFailure(const std::filesystem::path& file, const Snapshots& snapshots);

/// Says on standard error what a blob or a dump says of itself, and what is missing from it.
void describeSource(const Snapshot& snapshot);

/// Its severity and message, and its remedy below them.
QStringList describe(const Finding& finding);

/// The value of --accumulate.
Accumulation accumulationOf(const QCommandLineParser& parser);

} // namespace stagescope::cli
