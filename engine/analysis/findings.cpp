#include "analysis/findings.h"

#include "analysis/assumptions.h"
#include "analysis/hazards.h"
#include "analysis/performance.h"
#include "analysis/ranges.h"
#include "analysis/rejections.h"
#include "analysis/source_findings.h"

#include <algorithm>

namespace stagescope {

std::vector<Finding> findingsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots,
                                const std::map<StageId, double>& measuredMilliseconds) {
    if (snapshots.empty())
        return {};
    std::vector<Finding> findings = rejectionsOf(*snapshots.back());
    if (snapshots.front()->network)
        std::ranges::move(assumptionsOf(*snapshots.front()->network), std::back_inserter(findings));
    std::ranges::move(hazardsOf(snapshots), std::back_inserter(findings));
    std::ranges::move(rescalingObstacles(snapshots), std::back_inserter(findings));
    std::ranges::move(sourceFindingsOf(*snapshots.back()), std::back_inserter(findings));
    if (snapshots.back()->failure || !snapshots.back()->graph.info().memory)
        return findings;

    const bool usesHardware = std::ranges::any_of(snapshots, [](const auto& each) { return each->pass == "hwTiling"; });
    std::vector<Finding> notes = performanceOf(*snapshots.back(), usesHardware);
    if (!measuredMilliseconds.empty())
        for (Finding& note : notes) {
            const bool takesTime = note.cost > 0;
            note.cost = 0;
            for (const StageId stage : note.stages)
                note.cost += takesTime && measuredMilliseconds.contains(stage) ? measuredMilliseconds.at(stage) : 0;
        }
    std::ranges::stable_sort(notes, std::greater(), &Finding::cost);
    std::ranges::move(notes, std::back_inserter(findings));
    return findings;
}

std::string_view toString(Severity severity) {
    return std::array{"error", "warning", "note"}.at(static_cast<int>(severity));
}

} // namespace stagescope
