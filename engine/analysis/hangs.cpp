#include "analysis/hangs.h"

#include "stages/hangs.h"
#include "stages/hardware.h"

namespace stagescope {

std::vector<Finding> hangsOf(const Snapshot& snapshot) {
    std::vector<Finding> findings;
    if (!snapshot.graph.info().memory)
        return findings;
    for (const StageRef stage : snapshot.graph.stages()) {
        const Message trouble = stages::hangOf(stage);
        if (trouble.empty())
            continue;
        Finding& finding = findings.emplace_back(Finding{Severity::Warning, "hangs-device", stage.layer(), trouble});
        finding.stages = {stage.id()};
        finding.pass = snapshot.pass;
        if (snapshot.network && stage.is(stages::MyriadXHwOp))
            finding.remedies.candidates = {edits::KeepOffHardware{{stage.layer()}}};
        else
            finding.remedy = msg("Compile the network again from its model.");
    }
    return findings;
}

} // namespace stagescope
