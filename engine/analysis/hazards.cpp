#include "analysis/hazards.h"

#include "analysis/formula_hazards.h"
#include "analysis/weighted_hazards.h"
#include "graph/unbatched.h"
#include "stages/skipped.h"
#include "stages/stubs.h"

#include <algorithm>

namespace stagescope {
namespace {

bool reachesPastInput(StageRef pool) {
    const stages::Window& window = pool.params<stages::PoolParams>().window;
    const auto past = [&](Dim dim, int kernel, int stride) {
        return (pool.output().dim(dim, 1) - 1) * stride + kernel > pool.input().dim(dim, 1);
    };
    return window.padLeft > 0 || window.padTop > 0 || past(Dim::W, window.kernelX, window.strideX) ||
           past(Dim::H, window.kernelY, window.strideY);
}

/// A layer that was to go to the hardware may still have been left to the SHAVEs.
std::vector<StageId> stagesOnHardware(const Graph& graph, const std::string& loweredName) {
    std::vector<StageId> found;
    for (const StageRef stage : graph.stages())
        if (stage->origin->loweredName == loweredName &&
            (stage.category() == StageCategory::Hardware ||
             (stage.is(stages::StubAvgPool) && stage.params<stages::PoolParams>().tryHardware)))
            found.push_back(stage.id());
    return found;
}

void addPaddedAverages(std::vector<Finding>& findings, const Graph& lowered, const Snapshot& last) {
    for (const StageRef pool : lowered.stagesOf(stages::StubAvgPool)) {
        if (!pool.params<stages::PoolParams>().excludePad || !reachesPastInput(pool))
            continue;
        if (std::vector<StageId> stages = stagesOnHardware(last.graph, pool->origin->loweredName); !stages.empty())
            findings.push_back({Severity::Warning, "padded-average-pool", pool.layer(),
                                msg("{0} should leave its padding out of the average, but the compiler sends it to the "
                                    "hardware engine, which cannot, so the values at its border come out too small",
                                    pool.layer()),
                                keepOffHardware(pool), std::move(stages), last.pass});
    }
}

/// An output keeps its whole batch if a constant or a fixed shape gives it one, but the device makes it from one item.
void addUnbatchedOutputs(std::vector<Finding>& findings, const Snapshot& last) {
    if (last.graph.info().batch == 1)
        return;
    std::set<DataRef> fromInputs;
    for (const StageRef stage : last.graph.stages())
        if (std::ranges::any_of(stage.inputs(),
                                [&](DataRef data) { return data.is(DataUsage::Input) || fromInputs.contains(data); }))
            for (const DataRef output : stage.outputs())
                fromInputs.insert(output);
    for (const DataRef output : last.graph.dataOf(DataUsage::Output))
        if (output->marks.has(kUnbatchedMark) && fromInputs.contains(output))
            findings.push_back({Severity::Warning,
                                "lost-batch",
                                output.producer().layer(),
                                msg("the compiler runs the {0} items of the batch one by one, but output {1} does not "
                                    "shrink with the batch, so each item overwrites the result of the one before",
                                    last.graph.info().batch, output->name),
                                msg("Keep the batch inside the graph: --set MYRIAD_DETECT_NETWORK_BATCH=NO"),
                                {output->producer},
                                last.pass});
}

void addSkippedLayers(std::vector<Finding>& findings, const Snapshot& last) {
    for (const StageRef stage : last.graph.stagesOf(stages::None))
        findings.push_back({Severity::Warning,
                            "skipped-layer",
                            stage.layer(),
                            msg("{0} is left out, so its output is whatever was in memory", stage->name),
                            msg("Compile without MYRIAD_NONE_LAYERS and MYRIAD_IGNORE_UNKNOWN_LAYERS."),
                            {stage.id()},
                            last.pass});
}

} // namespace

std::vector<Finding> hazardsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    std::vector<Finding> findings;
    for (const auto& snapshot : snapshots)
        if (snapshot->pass == "initial") {
            addPaddedAverages(findings, snapshot->graph, *snapshots.back());
            if (snapshots.front()->network)
                addFormulaHazards(findings, *snapshots.front()->network, *snapshot);
        }
    for (std::size_t index = 1; index < snapshots.size(); ++index)
        addWeightedHazards(findings, *snapshots[index - 1], snapshots[index]->pass);
    addUnbatchedOutputs(findings, *snapshots.back());
    addSkippedLayers(findings, *snapshots.back());
    return findings;
}

Message keepOffHardware(StageRef stage) {
    return msg("Run it on the SHAVEs: --set MYRIAD_HW_BLACK_LIST={0}", stage->origin->loweredName);
}

} // namespace stagescope
