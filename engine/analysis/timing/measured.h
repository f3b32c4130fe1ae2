#pragma once

#include "analysis/timing/counter_report.h"
#include "analysis/timing/prediction.h"

namespace stagescope {

constexpr std::string_view kCounterReport = "counter report";

/// Times that were measured, under the names of a prediction, so that the two can stand side by side. In microseconds.
struct MeasuredTimes {
    /// "stick", "virtual stick" or kCounterReport.
    std::string source;
    /// Of all that was measured, matched or not.
    double microseconds = 0;
    /// By LayerTime::name.
    std::map<std::string, double> layers;
    /// Empty if only whole layers were timed.
    std::map<StageId, double> stages;
    /// Rows of a report that are nothing in this network.
    std::vector<Counter> unmatched;
};

/// From RunResult::stageMilliseconds.
MeasuredTimes measuredOnDevice(std::string source, const std::map<StageId, double>& stageMilliseconds,
                               const Graph& graph, const Prediction& prediction);
/// Rows are found by name; where names are cut short, in execution order. A blob has no names, so it can take only a
/// report with a row for each stage. Throws InputError if the report is of another network.
MeasuredTimes measuredByCounters(const std::vector<Counter>& counters, const Graph& graph,
                                 const Prediction& prediction);

} // namespace stagescope
