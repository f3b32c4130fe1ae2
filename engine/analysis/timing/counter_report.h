#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stagescope {

/// A row of OpenVINO's performance counters that was executed: a layer, or under MYRIAD_PERF_REPORT_MODE a stage.
struct Counter {
    /// The text form cuts long names short, and ends them with "...". Stages without a layer have none.
    std::string name;
    /// Its first stage's.
    std::string stageType;
    double microseconds = 0;

    bool operator==(const Counter&) const = default;
};

/// Reads what benchmark_app prints with -pc, amid any other output, or the CSV file of its -report_type. The rows are
/// in execution order, and those of several requests are averaged. Throws InputError, naming the line.
std::vector<Counter> parseCounterReport(std::string_view text);

} // namespace stagescope
