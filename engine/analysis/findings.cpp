#include "analysis/findings.h"

#include "analysis/assumptions.h"
#include "analysis/hangs.h"
#include "analysis/hazards.h"
#include "analysis/memory_fit.h"
#include "analysis/performance.h"
#include "analysis/quantization.h"
#include "analysis/ranges.h"
#include "analysis/rejections.h"
#include "analysis/source_findings.h"
#include "compiler/passes/passes.h"

#include <algorithm>

namespace stagescope {
namespace {

template <typename Item>
void addMissing(std::vector<Item>& items, const std::vector<Item>& more) {
    for (const Item& item : more)
        if (std::ranges::find(items, item) == items.end())
            items.push_back(item);
}

/// A cure for one of the layers is none for the finding, so their black lists become one.
void absorbCandidate(std::vector<Edit>& candidates, const Edit& candidate) {
    if (const auto* more = std::get_if<edits::KeepOffHardware>(&candidate))
        for (Edit& known : candidates)
            if (auto* list = std::get_if<edits::KeepOffHardware>(&known))
                return addMissing(list->layers, more->layers);
    addMissing(candidates, {candidate});
}

void absorb(Finding& first, const Finding& other) {
    if (other.layer != first.layer)
        addMissing(first.otherLayers, {other.layer});
    addMissing(first.otherLayers, other.otherLayers);
    addMissing(first.cuts, other.cuts);
    first.stages.insert(first.stages.end(), other.stages.begin(), other.stages.end());
    first.milliseconds += other.milliseconds;
    for (const Edit& candidate : other.remedies.candidates)
        absorbCandidate(first.remedies.candidates, candidate);
}

} // namespace

std::vector<Finding> findingsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots,
                                const std::map<StageId, double>& measuredMilliseconds) {
    if (snapshots.empty())
        return {};
    std::vector<Finding> findings = rejectionsOf(*snapshots.back(), snapshots.front()->network.get());
    if (std::optional<Finding> overflow = tooLarge(*snapshots.back()))
        findings.push_back(std::move(*overflow));
    std::ranges::move(hangsOf(*snapshots.back()), std::back_inserter(findings));
    if (snapshots.front()->network)
        std::ranges::move(assumptionsOf(*snapshots.front()->network), std::back_inserter(findings));
    std::ranges::move(hazardsOf(snapshots), std::back_inserter(findings));
    std::ranges::move(rescalingObstacles(snapshots), std::back_inserter(findings));
    std::ranges::move(sourceFindingsOf(*snapshots.back()), std::back_inserter(findings));
    std::ranges::move(correctionsOf(snapshots), std::back_inserter(findings));
    if (snapshots.back()->failure || !snapshots.back()->graph.info().memory)
        return findings;

    const bool usesHardware =
        std::ranges::any_of(snapshots, [](const auto& each) { return each->pass == passes::hwTiling.name; });
    std::vector<Finding> notes = performanceOf(*snapshots.back(), usesHardware);
    if (std::optional<Finding> imitation = imitationOf(snapshots))
        notes.push_back(std::move(*imitation));
    if (!measuredMilliseconds.empty())
        for (Finding& note : notes) {
            const bool takesTime = note.kind != "memory-peak";
            note.milliseconds = 0;
            note.isMeasured = true;
            for (const StageId stage : note.stages)
                note.milliseconds +=
                    takesTime && measuredMilliseconds.contains(stage) ? measuredMilliseconds.at(stage) : 0;
        }
    std::ranges::stable_sort(notes, std::greater(), &Finding::milliseconds);
    std::ranges::move(notes, std::back_inserter(findings));
    return findings;
}

std::vector<Finding> mergedByCause(std::vector<Finding> findings) {
    std::vector<Finding> merged;
    std::map<std::tuple<std::string, std::string, std::string>, std::size_t> places;
    for (Finding& finding : findings) {
        const auto [place, isNew] = places.try_emplace({finding.kind, finding.cause, finding.pass}, merged.size());
        if (isNew || finding.cause.empty())
            merged.push_back(std::move(finding));
        else
            absorb(merged[place->second], finding);
    }
    const auto timed = std::ranges::find_if(merged, [](const Finding& finding) { return finding.milliseconds > 0; });
    std::ranges::stable_sort(timed, merged.end(), std::greater(), &Finding::milliseconds);
    return merged;
}

std::string_view toString(Severity severity) {
    return std::array{"error", "warning", "note"}.at(static_cast<int>(severity));
}

} // namespace stagescope
