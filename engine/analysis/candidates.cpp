#include "analysis/candidates.h"
#include "compiler/passes/passes.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Intel's own key where it has one, since that works in Intel's compiler too.
Edit withoutPass(const std::string& pass) {
    static const std::pair<std::string_view, const char*> kSwitches[] = {
        {"detectBatch", "MYRIAD_DETECT_NETWORK_BATCH"},
        {passes::eliminateCopyStages.name, "MYRIAD_COPY_OPTIMIZATION"},
        {passes::injectSw.name, "MYRIAD_HW_INJECT_STAGES"},
        {passes::analyzeWeightableLayers.name, "MYRIAD_ENABLE_WEIGHTS_ANALYSIS"},
        {passes::mergePermuteStages.name, "MYRIAD_ENABLE_PERMUTE_MERGING"},
        {passes::replaceWithReduceMean.name, "MYRIAD_ENABLE_REPLACE_WITH_REDUCE_MEAN"},
        {passes::replaceWithSCReLU.name, "MYRIAD_ENABLE_REPL_WITH_SCRELU"},
        {passes::hwExtraSplit.name, "MYRIAD_HW_EXTRA_SPLIT"}};
    for (const auto& [switched, key] : kSwitches)
        if (pass == switched)
            return edits::SetKey{key, "NO"};
    return edits::SkipPass{pass};
}

} // namespace

std::vector<Edit> candidatesFor(const FirstBad& bad, const Graph& graph) {
    std::vector<Edit> candidates;
    if (bad.cause != Blame::Compiler)
        candidates.emplace_back(edits::Rescale{});
    bool usesHardware = false, isOnHardware = false;
    for (const StageRef stage : graph.stages())
        if (stage.category() == StageCategory::Hardware) {
            usesHardware = true;
            isOnHardware = isOnHardware || std::ranges::count(stage->origin->layers, bad.layer) > 0;
        }
    if (!bad.pass.empty())
        candidates.push_back(withoutPass(bad.pass));
    if (isOnHardware)
        candidates.emplace_back(edits::KeepOffHardware{{bad.layer}});
    if (bad.cause == Blame::Compiler)
        candidates.emplace_back(edits::Rescale{});
    if (usesHardware)
        candidates.emplace_back(edits::SetKey{"MYRIAD_ENABLE_HW_ACCELERATION", "NO"});
    return candidates;
}

} // namespace stagescope
