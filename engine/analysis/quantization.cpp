#include "analysis/quantization.h"

#include "analysis/timing/prediction.h"
#include "compiler/frontend/rewrites/quantization.h"
#include "stages/eltwise.h"

#include <algorithm>

namespace stagescope {

std::optional<Finding> imitationOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    if (!snapshots.front()->network ||
        std::ranges::count(snapshots, rewrites::kDropQuantizationPass, &Snapshot::pass) > 0)
        return std::nullopt;
    const std::set<std::string> layers = rewrites::quantizingLayers(*snapshots.front()->network);
    if (layers.empty())
        return std::nullopt;
    const Graph& graph = snapshots.back()->graph;
    const Prediction prediction = predictTime(graph);
    Finding note{.kind = "imitated-integers", .pass = snapshots.back()->pass};
    for (const StageTime& time : prediction.stages)
        if (const StageRef stage = graph.stage(time.stage);
            layers.contains(stage.layer()) &&
            (stages::isEltwise(stage) || typeOf(stage).shaves == ShaveNeed::TwoOrOne)) {
            note.stages.push_back(time.stage);
            note.milliseconds += time.added / 1000;
        }
    if (note.stages.empty())
        return std::nullopt;
    note.message = counted("the device computes in FP16 alone, so {0} SHAVE stage imitates the int8 of this quantised "
                           "network, which takes a predicted {1} ms of {2} ms",
                           "the device computes in FP16 alone, so {0} SHAVE stages imitate the int8 of this quantised "
                           "network, which takes a predicted {1} ms of {2} ms",
                           note.stages.size(), rounded(note.milliseconds), rounded(prediction.deviceMs));
    note.remedy = msg("--drop-quantization keeps the limits and leaves out the rounding, so the results change a "
                      "little. Or export the network as it was before quantisation.");
    note.remedies.candidates = {edits::DropQuantization{}};
    return note;
}

std::shared_ptr<const Network> intendedNetwork(std::shared_ptr<const Network> read,
                                               const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    const auto dropped = std::ranges::find(snapshots, rewrites::kDropQuantizationPass, &Snapshot::pass);
    return dropped != snapshots.end() ? (*dropped)->network : std::move(read);
}

} // namespace stagescope
