#include "analysis/hazards.h"

#include "compiler/faults/table.h"
#include "stages/skipped.h"

namespace stagescope {
namespace {

using StagesByLayer = std::map<std::string, std::vector<StageId>>;

StagesByLayer stagesByLayer(const Graph& graph) {
    StagesByLayer stages;
    for (const StageRef stage : graph.stages())
        for (const std::string& layer : stage->origin->layers)
            stages[layer].push_back(stage.id());
    return stages;
}

Finding findingOf(const FaultRecord& record, std::string_view recorder) {
    const FaultDescription& fault = describe(record.fault);
    const std::string_view pass = fault.pass.empty() ? recorder : fault.pass;
    const Message consequence(fault.consequence, {Message::literal(record.layer)});
    Finding finding{record.struck ? Severity::Warning : Severity::Note, std::string(fault.id), record.layer};
    finding.cause = fault.id;
    if (record.struck) {
        finding.message = msg("as in Intel's compiler, pass {0} goes wrong: {1}", pass, consequence);
        finding.remedies.candidates = {edits::LeaveOutAsIntel{}};
    } else {
        finding.message = msg("Intel's compiler would go wrong in pass {0}: {1}. That is corrected here. {2}", pass,
                              consequence, msg(fault.cure));
    }
    return finding;
}

/// One for each layer at which a fault struck, or else at which one was corrected.
std::vector<Finding> faultFindings(const std::vector<std::shared_ptr<const Snapshot>>& snapshots, bool struck) {
    std::vector<Finding> findings;
    std::set<std::pair<Fault, std::string>> seen;
    for (const auto& snapshot : snapshots) {
        StagesByLayer stages = snapshot->faults.empty() ? StagesByLayer() : stagesByLayer(snapshot->graph);
        for (const FaultRecord& record : snapshot->faults) {
            if (record.struck != struck || !seen.emplace(record.fault, record.layer).second)
                continue;
            Finding& finding = findings.emplace_back(findingOf(record, snapshot->pass));
            finding.stages = stages[record.layer];
            finding.pass = snapshot->pass;
        }
    }
    return mergedByCause(std::move(findings));
}

void addSkippedLayers(std::vector<Finding>& findings, const Snapshot& last) {
    // Such stages also stand in for the layers behind one that is refused.
    if (last.failure)
        return;
    for (const StageRef stage : last.graph.stagesOf(stages::None))
        findings.push_back(
            {.severity = Severity::Warning,
             .kind = "skipped-layer",
             .layer = stage.layer(),
             .message = msg("the options leave {0} out, so its output is whatever was in memory", stage->name),
             .stages = {stage.id()},
             .pass = last.pass,
             .remedies = {{edits::SetKey{"MYRIAD_NONE_LAYERS", ""},
                           edits::SetKey{"MYRIAD_IGNORE_UNKNOWN_LAYERS", "NO"}}},
             .cause = "options"});
}

} // namespace

std::vector<Finding> hazardsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    std::vector<Finding> findings = faultFindings(snapshots, true);
    addSkippedLayers(findings, *snapshots.back());
    return findings;
}

std::vector<Finding> correctionsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    return faultFindings(snapshots, false);
}

} // namespace stagescope
