#include "analysis/bisection.h"
#include "stages/source_layer.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stagescope {
namespace {

/// Recognises one fault in other snapshots, where stages have other names and the network may have further faults.
class FaultSignature {
public:
    FaultSignature(const Culprit& culprit, const Trace& trace) : symptom_(culprit.symptom) {
        if (const auto reading = trace.readings.find(culprit.data.id()); reading != trace.readings.end())
            leastDamage_ = std::fmin(damage(reading->second.own), 1) / 10;
        // A fault in a stage without a counterpart shows only at the next stage that has one.
        std::set<DataRef> seen;
        for (std::vector<DataRef> pending{culprit.data}; !pending.empty();) {
            const StageRef stage = pending.back().producer();
            pending.pop_back();
            layers_.insert(stage->origin->layers.begin(), stage->origin->layers.end());
            for (const DataRef input : stage.inputs())
                if (const auto reading = trace.readings.find(input.id()); reading != trace.readings.end() &&
                                                                          reading->second.sourceTensor.empty() &&
                                                                          seen.insert(input).second)
                    pending.push_back(input);
        }
    }

    bool isIn(const Graph& graph, const Trace& trace, const Tolerances& tolerances) const {
        // Who is hit by a fault in memory changes as buffers move.
        if (symptom_ == Symptom::WrongMemory) {
            const std::optional<Culprit> culprit = judge(graph, trace, tolerances).culprit;
            return culprit && culprit->symptom == Symptom::WrongMemory;
        }
        return std::ranges::any_of(trace.readings, [&](const auto& entry) {
            const std::vector<std::string>& layers = graph.data(entry.first).producer()->origin->layers;
            return entry.second.symptom == Symptom::WrongFormula && damage(entry.second.own) >= leastDamage_ &&
                   std::ranges::any_of(layers, [&](const std::string& layer) { return layers_.contains(layer); });
        });
    }

private:
    Symptom symptom_;
    double leastDamage_ = 0;
    std::set<std::string> layers_;
};

} // namespace

const Snapshot* findFaultyPass(const Culprit& culprit, const Trace& trace, const Subject& subject,
                               const NamedTensors& inputs, const CompareRequest& request, const Progress& progress) {
    std::vector<const Snapshot*> versions;
    for (const auto& snapshot : subject.snapshots)
        if (!snapshot->changes.empty() &&
            std::ranges::none_of(snapshot->graph.stagesOf(stages::SourceLayer), stages::hasOpenSize))
            versions.push_back(snapshot.get());
    if (versions.size() < 2)
        return nullptr;
    const FaultSignature fault(culprit, trace);
    const double steps = std::bit_width(versions.size());
    int step = 0;
    const auto isRight = [&](const Snapshot* snapshot) {
        progress.report(step++ / steps, msg("Looking for the pass at fault"));
        try {
            Runners runners(subject.network, snapshot->graph, request);
            const Trace earlier = traceGraph(runners, inputs, nullptr, {progress.cancelled});
            return !fault.isIn(snapshot->graph, earlier, request.tolerances);
        } catch (const CompileError&) {
            return false;
        }
    };
    const auto first = std::partition_point(versions.begin(), versions.end() - 1, isRight);
    return first == versions.begin() ? nullptr : *first;
}

} // namespace stagescope
