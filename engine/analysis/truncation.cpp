#include "analysis/truncation.h"

#include "analysis/comparer.h"
#include "analysis/summary.h"
#include "analysis/tasks/task_comparison.h"

#include <algorithm>

namespace stagescope {
namespace {

bool truncates(const CompareRequest& request) {
    return request.arithmetic == Arithmetic::Chip && request.storage == Storage::AsCompiled;
}

bool isOnEngine(StageRef stage) {
    return stage.category() == StageCategory::Hardware;
}

} // namespace

bool isOnlyTruncated(const Evidence& evidence, const Progress& progress) {
    const Graph& graph = graphOf(evidence.subject);
    const std::optional<CompareRequest> request = roundingToNearest(evidence.request, graph);
    if (!request)
        return false;
    Runners nearest(evidence.subject.network, graph, *request);
    return matchesOn(nearest, evidence.inputs, progress);
}

std::optional<CompareRequest> roundingToNearest(const CompareRequest& request, const Graph& graph) {
    if (!truncates(request) || std::ranges::none_of(graph.stages(), isOnEngine))
        return std::nullopt;
    CompareRequest nearest = request;
    nearest.arithmetic = Arithmetic::Nearest;
    return nearest;
}

bool matchesOn(Runners& nearest, const NamedTensors& inputs, const Progress& progress) {
    const Trace trace = traceGraph(nearest, inputs, nullptr, progress);
    TaskComparer tasks(nearest.network().get(), nearest.graph(), nearest.request());
    tasks.add(trace, {.load = [&] { return inputs; }}, {});
    std::vector<Message> notes;
    return !judge(nearest.graph(), trace, nearest.request().tolerances).culprit &&
           lostAgreements(tasks.finish(notes)).empty();
}

std::optional<Truncation> worstTruncation(const std::vector<DataRef>& list, const Evidence& evidence) {
    Truncation worst;
    for (const DataRef data : list)
        if (const auto found = evidence.trace.readings.find(data.id());
            found != evidence.trace.readings.end() && isOnEngine(data.producer()) &&
            found->second.symptom <= Symptom::Rounding && found->second.own.meanError < 0 &&
            found->second.own.error > worst.error)
            worst = {data, found->second.own.error};
    if (!worst.data || !truncates(evidence.request))
        return std::nullopt;
    const Metrics& own = evidence.trace.readings.at(worst.data.id()).own;
    const std::string& layer = layerOrName(worst.data.producer());
    worst.explanation =
        msg("the hardware engine rounds each product down, so small values drift down, by more the more "
            "products there are: those of {0}, of about {1}, come out {2} too low on average, and {3} off",
            layer, roughly(own.trustedSize), roughly(-own.meanError), asPercentage(own.error));
    worst.remedy =
        msg("Make the values larger before {0}, by a power of two, and take that out again after it.", layer);
    return worst;
}

} // namespace stagescope
