#include "driver/gains.h"

#include "driver/optimizing.h"

#include <algorithm>

namespace stagescope {
namespace {

template <typename Key, typename Time>
std::vector<TimePair<Key>> paired(const std::vector<Time>& plain, const std::vector<Time>& optimized, Key Time::*key) {
    std::map<Key, TimePair<Key>> byKey;
    for (const Time& time : plain)
        byKey[time.*key].plain = time.microseconds;
    for (const Time& time : optimized)
        byKey[time.*key].optimized = time.microseconds;
    std::vector<TimePair<Key>> pairs;
    for (const auto& [each, pair] : byKey)
        pairs.push_back({each, pair.plain, pair.optimized});
    return pairs;
}

Json choicesToJson(const Job& job) {
    const Choices& given = job.options.model.compile.choices;
    Json list = Json::array();
    for (const auto& [layer, knobs] : choicesOf(job.snapshots))
        for (const auto& [knob, value] : knobs)
            list.push_back({{"layer", layer},
                            {"knob", knob},
                            {"value", value},
                            {"given", given.contains(layer) && given.at(layer).contains(knob)}});
    return list;
}

Json gainsToJson(const Gains& gains, const Job& job) {
    Json passes = Json::array();
    for (const PassGain& gain : gains.passes)
        passes.push_back(
            {{"name", gain.pass}, {"layers", gain.layers}, {"predicted_microseconds_saved", gain.savedMicroseconds}});
    return {{"predicted_speedup", gains.speedup()},
            {"passes", passes},
            {"withheld", job.options.model.compile.withheldPasses},
            {"withheld_because", orNull(job.optimization.drawback)},
            {"choices", choicesToJson(job)},
            {"plain", toJson(gains.plain)}};
}

} // namespace

PassGain gainOf(const Snapshot& snapshot) {
    std::set<std::string_view> layers;
    double saved = 0;
    for (const Decision& decision : snapshot.decisions) {
        if (decision.knob.empty() || decision.savedMicroseconds != 0)
            layers.insert(decision.layer);
        saved += decision.savedMicroseconds;
    }
    return {snapshot.pass, static_cast<int>(layers.size()), saved};
}

std::optional<Gains> gainsOf(const Job& job, const Progress& progress) {
    if (!isOptimized(job))
        return std::nullopt;
    Gains gains;
    gains.plainJob = withoutOptimizing(job);
    runPasses(gains.plainJob, progress);
    if (gains.plainJob.failed())
        return std::nullopt;
    gains.plain = profileJob(gains.plainJob);
    gains.optimized = profileJob(job);
    const Prediction &before = gains.plain.prediction, &after = gains.optimized.prediction;
    gains.causes = paired(before.causes, after.causes, &CauseTime::cause);
    std::ranges::stable_sort(gains.causes, std::greater(), &TimePair<TimeCause>::plain);
    gains.layers = paired(before.layers, after.layers, &LayerTime::name);
    std::ranges::stable_sort(gains.layers, std::greater(), &TimePair<std::string>::saved);
    for (const auto& snapshot : job.snapshots)
        if (const PassGain gain = gainOf(*snapshot); gain.layers > 0)
            gains.passes.push_back(gain);
    return gains;
}

void measureOnTarget(Gains& gains, const Job& job, const Progress& progress) {
    measureOnTarget(gains.plain, gains.plainJob, progress);
    measureOnTarget(gains.optimized, job, progress);
}

ProfileReport reportProfile(const Job& job, const Measuring& measuring, const Progress& progress) {
    ProfileReport report;
    report.gains = gainsOf(job, progress);
    if (measuring.onTarget && report.gains)
        measureOnTarget(*report.gains, job, progress);
    report.profile = report.gains ? report.gains->optimized : profileJob(job);
    if (measuring.onTarget && !report.gains)
        measureOnTarget(report.profile, job, progress);
    if (!measuring.counters.empty())
        measureByCounters(report.profile, measuring.counters);
    return report;
}

Json toJson(const ProfileReport& report, const Job& job, bool withWork) {
    Json json = toJson(report.profile, withWork);
    if (report.gains)
        json["optimization"] = gainsToJson(*report.gains, job);
    return json;
}

} // namespace stagescope
