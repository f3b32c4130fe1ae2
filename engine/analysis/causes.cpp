#include "analysis/causes.h"

#include "analysis/explanations.h"
#include "analysis/lost_epsilon.h"
#include "analysis/summary.h"
#include "analysis/truncation.h"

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

FirstBad truncated(const Truncation& loss) {
    FirstBad bad = at(loss.data, Blame::Drift, Detail::Truncation);
    bad.explanation = loss.explanation;
    bad.remedy = loss.remedy;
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
        if (const auto loss = worstTruncation(ancestorsOf(culprit.victim), evidence);
            loss && isOnlyTruncated(evidence, progress))
            return truncated(*loss);
    FirstBad bad = explain(culprit, trace, subject, inputs, request, progress);
    if (!hasSymptom && damage(reading.simulator) <= request.tolerances.error)
        bad.explanation = wrongPart(culprit, trace).value_or(msg("no stage is at fault alone"));
    return bad;
}

} // namespace stagescope
