#include "analysis/causes.h"

#include "analysis/explanations.h"
#include "analysis/lost_epsilon.h"
#include "analysis/summary.h"
#include "analysis/tasks/task_comparison.h"

#include <algorithm>

namespace stagescope {
namespace {

FirstBad at(DataRef data, Blame cause, Detail detail) {
    const StageRef stage = data.producer();
    return {.stage = stage.id(),
            .name = stage->name,
            .type = std::string(stage.typeName()),
            .layer = layerOrName(stage),
            .cause = cause,
            .detail = detail};
}

FirstBad inexactIndex(DataRef data, const Reading& reading) {
    FirstBad bad = at(data, Blame::Overflow, Detail::IndexInFp16);
    bad.explanation =
        reading.simulator.trustedPeak() > kLargestWholeHalf
            ? msg("{0} keeps an index in FP16, which holds every whole number only up to 2048: its values reach {1}, "
                  "and are up to {2} off",
                  bad.layer, reading.simulator.trustedPeak(), reading.simulator.largestError)
            : msg("{0} works on an index in FP16, whose rounding makes whole numbers up to {1} off", bad.layer,
                  reading.simulator.largestError);
    bad.remedy = msg("Keep the index in integers up to {0}, or do that step on the host.", bad.layer);
    return bad;
}

FirstBad lostEpsilon(const LostEpsilon& lost) {
    FirstBad bad = at(lost.data, Blame::Underflow, Detail::LostEpsilon);
    bad.explanation = msg("the epsilon of {0}, {1}, is too small for FP16 and is lost, so {2} meets a zero that it "
                          "should have been kept from",
                          lost.layer, lost.epsilon, bad.layer);
    bad.remedy = msg("Export the model with an epsilon of at least 6.1e-5 in {0}.", lost.layer);
    return bad;
}

/// Of the stages on the hardware engine whose results come out too low, the one that is furthest off by itself.
DataRef mostTruncated(const std::vector<DataRef>& list, const Trace& trace) {
    DataRef worst;
    double largest = 0;
    for (const DataRef data : list)
        if (const auto found = trace.readings.find(data.id());
            found != trace.readings.end() && data.producer().category() == StageCategory::Hardware &&
            found->second.symptom <= Symptom::Rounding && found->second.own.meanError < 0 &&
            found->second.own.error > largest) {
            worst = data;
            largest = found->second.own.error;
        }
    return worst;
}

Message truncationAt(DataRef data, const Trace& trace) {
    const Metrics& own = trace.readings.at(data.id()).own;
    return msg(
        "the hardware engine rounds each product down to a multiple of 1/2048, so small values drift down, by more "
        "the more products there are: those of {0}, which reach {1}, come out {2} too low on average, or {3} off",
        layerOrName(data.producer()), own.trustedPeak(), -own.meanError, asPercentage(own.error));
}

/// It is the cause if the result is right when the engine rounds to the nearest.
std::optional<FirstBad> truncation(const Culprit& culprit, const Evidence& evidence, const Progress& progress) {
    const DataRef data = mostTruncated(ancestorsOf(culprit.victim), evidence.trace);
    if (!data || evidence.request.arithmetic != Arithmetic::Chip)
        return std::nullopt;
    CompareRequest nearest = evidence.request;
    nearest.arithmetic = Arithmetic::Nearest;
    const Trace trace = traceGraph(evidence.subject.network, data.graph(), evidence.inputs, nearest, nullptr, progress);
    TaskComparer tasks(evidence.subject.network.get(), data.graph(), nearest);
    tasks.add(trace, {}, {});
    std::vector<Message> notes;
    if (judge(data.graph(), trace, nearest.tolerances).culprit || !lostAgreements(tasks.finish(notes)).empty())
        return std::nullopt;
    FirstBad bad = at(data, Blame::Drift, Detail::Truncation);
    bad.explanation = truncationAt(data, evidence.trace);
    bad.remedy =
        msg("Make the values larger before {0}, by a power of two, and take that out again after it.", bad.layer);
    return bad;
}

DataRef firstInfinite(DataRef victim, const Trace& trace) {
    for (const DataRef data : ancestorsOf(victim))
        if (const auto found = trace.readings.find(data.id());
            found != trace.readings.end() && found->second.simulator.infinities > 0)
            return data;
    return {};
}

/// For an output that is wrong although no tensor as a whole is past the tolerance.
std::optional<Message> wrongPart(const Culprit& culprit, const Trace& trace) {
    const OutputChecks& checks = (trace.settled ? *trace.settled : trace.simulator).checks;
    const auto check = checks.find(culprit.victim->name);
    if (check == checks.end())
        return std::nullopt;
    const auto part = std::ranges::find(check->second.parts, false, &OutputPart::matches);
    if (part == check->second.parts.end())
        return std::nullopt;
    return msg("no stage is at fault alone: FP16's rounding adds up, and in output {0} {1}", check->first,
               describe(*part));
}

} // namespace

FirstBad findCause(const Culprit& culprit, const Evidence& evidence, const Progress& progress) {
    const auto& [subject, request, inputs, trace] = evidence;
    const auto found = trace.readings.find(culprit.data.id());
    if (culprit.onDevice || found == trace.readings.end())
        return explain(culprit, trace, subject, inputs, request, progress);
    const Reading& reading = found->second;
    if (const auto check = trace.simulator.checks.find(culprit.data->name);
        check != trace.simulator.checks.end() && check->second.hasOtherSize) {
        FirstBad bad = at(culprit.data, Blame::Compiler, Detail::None);
        bad.explanation = msg("output {0} has the shape {1}, but should have {2}", check->first,
                              toString(trace.simulator.values.at(check->first).shape()),
                              toString(trace.trusted.at(check->first).shape()));
        return bad;
    }
    if (culprit.symptom == Symptom::InexactIndex)
        return inexactIndex(culprit.data, reading);
    if (const auto lost = findLostEpsilon(culprit, subject.network.get(), trace))
        return lostEpsilon(*lost);
    const bool hasSymptom = culprit.symptom > Symptom::Rounding;
    if (const DataRef infinite = hasSymptom ? DataRef() : firstInfinite(culprit.victim, trace))
        return explain({infinite, Symptom::Overflow}, trace, subject, inputs, request, progress);
    if (!hasSymptom || (culprit.symptom != Symptom::WrongMemory && damage(reading.own) <= request.tolerances.error))
        if (const auto bad = truncation(culprit, evidence, progress))
            return *bad;
    FirstBad bad = explain(culprit, trace, subject, inputs, request, progress);
    if (!hasSymptom && damage(reading.simulator) <= request.tolerances.error)
        bad.explanation = wrongPart(culprit, trace).value_or(msg("no stage is at fault alone"));
    return bad;
}

std::optional<Message> noteOnTruncation(const Graph& graph, const Evidence& evidence) {
    const DataRef data = mostTruncated(graph.allData(), evidence.trace);
    if (!data || evidence.request.arithmetic != Arithmetic::Chip ||
        evidence.trace.readings.at(data.id()).own.error <= noiseLevel(evidence.request.tolerances))
        return std::nullopt;
    return truncationAt(data, evidence.trace);
}

} // namespace stagescope
