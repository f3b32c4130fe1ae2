#include "analysis/ranges.h"

#include "compiler/rescaling.h"

#include <algorithm>
#include <cmath>

namespace stagescope {

TensorRanges measureRanges(const std::shared_ptr<const Network>& network, const std::vector<Sample>& samples,
                           const Progress& progress) {
    TensorRanges ranges;
    const auto widen = [&](const std::string& name, const Tensor& tensor) {
        const Tensor floats = tensor.converted(Precision::FP32);
        float& largest = ranges[name];
        for (const float value : floats.values<float>())
            if (std::isfinite(value))
                largest = std::max(largest, std::fabs(value));
    };
    for (const Sample& sample : samples)
        makeReference()->run({network}, {.inputs = sample.load(), .onTensor = widen}, progress);
    return ranges;
}

std::vector<Finding> rescalingObstacles(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    std::vector<Finding> findings;
    const auto rescaled = std::ranges::find(snapshots, "rescale", &Snapshot::pass);
    if (rescaled == snapshots.end())
        return findings;
    for (const Change<StageId>& change : (*rescaled)->changes.stages)
        if (const StageRef stage = (*rescaled)->graph.stage(change.id); stage && stage->marks.has(kBlocksRescaling))
            findings.push_back(
                {.severity = Severity::Warning,
                 .kind = "cannot-rescale",
                 .layer = stage.layer(),
                 .message = change.cause->reason,
                 .remedy =
                     msg("Unless the layer saturates there anyway, change the model so that these values are within "
                         "FP16's range, or cut the network before them with --output and do the rest on the host."),
                 .stages = {change.id},
                 .pass = (*rescaled)->pass});
    return findings;
}

} // namespace stagescope
