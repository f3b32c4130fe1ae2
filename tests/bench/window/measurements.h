#pragma once

#include <QJsonObject>

#include <filesystem>

// What is measured on the real window. Times are in milliseconds, and memory in MiB.
namespace stagescope::test {

/// Opens the model, steps through its passes, opens its largest layer, shows each panel, and pans and zooms.
QJsonObject measureUse(const std::filesystem::path& model);
/// Under "jobs", each job in turn: its "name", its "time", the longest "stall" of the UI thread, its "own" part of a
/// stall, and the longest "silence" between two reports of progress, at each of which it can be cancelled.
QJsonObject measureJobs(const std::filesystem::path& model);
/// The most memory that is held after the first ten of `opens` opens, and after the last ten.
QJsonObject measureOpens(const std::filesystem::path& model, int opens);

} // namespace stagescope::test
