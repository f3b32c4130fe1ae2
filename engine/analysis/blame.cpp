#include "analysis/blame.h"

#include "analysis/earliest.h"
#include "analysis/ties.h"
#include "exec/packets.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// One column of a trace: the simulator against the reference, or the device against the simulator.
class Damage {
public:
    Damage(const Graph& graph, const Trace& trace, const Tolerances& tolerances, bool ofDevice)
        : graph_(graph), trace_(trace), tolerances_(tolerances), ofDevice_(ofDevice),
          drift_(onTheWay([this](DataRef data) { return of(data) > tolerances_.error; })) {}
    Damage(const Damage&) = delete;
    Damage& operator=(const Damage&) = delete;

    /// Data without a figure passes on whatever it gets.
    std::optional<double> of(DataRef data) const {
        const auto found = trace_.readings.find(data.id());
        if (found == trace_.readings.end() || (ofDevice_ ? !found->second.device : found->second.tied))
            return std::nullopt;
        return damage(ofDevice_ ? *found->second.device : found->second.simulator);
    }

    /// Searches the damaged data from which damage leads on without a break. It is no break that the damage is lost
    /// among healthy values with which it is joined.
    Earliest onTheWay(const Earliest::Test& counts) const {
        return {graph_, [this, counts](DataRef data) { return of(data) && !isHealthy(data) && counts(data); },
                [this](DataRef data) { return isHealthy(data) && !rearranges(data.producer()); }};
    }

    /// Where the damage first passes the tolerance.
    DataRef startOfDrift(DataRef output) {
        const DataRef first = drift_.before(output);
        return first ? first : output;
    }

    /// Whether all its damage goes back to decisions that were taken on healthy inputs.
    bool comesFromTies(DataRef output) {
        if (!tied_)
            tied_ = tiedData();
        return tied_->contains(output);
    }

private:
    bool isHealthy(DataRef data) const { return of(data).value_or(kUnknown) <= noiseLevel(tolerances_); }

    std::set<DataRef> tiedData() const {
        std::set<DataRef> tied;
        const auto isTied = [&](DataRef data) { return tied.contains(data); };
        const auto isFine = [&](DataRef data) { return isTied(data) || of(data).value_or(0) <= tolerances_.error; };
        for (const StageRef stage : graph_.stages()) {
            const std::vector<DataRef> inputs = stage.inputs();
            if ((std::ranges::any_of(inputs, isTied) || makesDecisions(stage)) && std::ranges::all_of(inputs, isFine))
                for (const DataRef output : stage.outputs())
                    if (of(output).value_or(1) > 0)
                        tied.insert(output);
        }
        return tied;
    }

    const Graph& graph_;
    const Trace& trace_;
    const Tolerances& tolerances_;
    bool ofDevice_;
    Earliest drift_;
    std::optional<std::set<DataRef>> tied_;
};

/// Whether the data has a fault that does more harm than `least`.
bool isFault(DataRef data, const Trace& trace, double least) {
    const Reading& reading = trace.readings.at(data.id());
    const Metrics& harm = reading.symptom == Symptom::WrongMemory ? reading.simulator : reading.own;
    return reading.symptom > Symptom::Rounding &&
           (reading.symptom == Symptom::InexactIndex || !(damage(harm) <= least));
}

/// Damage can hide on its way: the inverse of an infinity is a harmless-looking zero, and an index that is off by one
/// is 0.02% off. Tiny values, though, are lost in most healthy networks.
bool isHiddenFault(DataRef data, const Trace& trace, double least) {
    const auto found = trace.readings.find(data.id());
    return found != trace.readings.end() && found->second.symptom != Symptom::Underflow &&
           found->second.symptom != Symptom::InputUnderflow && isFault(data, trace, least);
}

/// `data` has a fault, or is null.
std::optional<Culprit> faultAt(DataRef data, const Trace& trace) {
    if (!data)
        return std::nullopt;
    const Reading& reading = trace.readings.at(data.id());
    if (reading.symptom != Symptom::InputUnderflow)
        return Culprit{data, reading.symptom};
    // The blame goes to the stage that made the tiny values, not to one that only moved them.
    DataRef tiny = data.graph().data(reading.input);
    while (tiny.producer() && onlyMoves(tiny.producer()) && tiny.producer().inputCount() == 1)
        tiny = tiny.producer().input();
    return Culprit{tiny.producer() ? tiny : data, Symptom::Underflow};
}

class Judge {
public:
    Judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances, const LostTasks& lost)
        : graph_(graph), trace_(trace), tolerances_(tolerances), lost_(lost), lineage_(graph),
          simulator_(graph, trace, tolerances, false), device_(graph, trace, tolerances, true),
          faults_(simulator_.onTheWay([&](DataRef data) { return isFault(data, trace, tolerances.error); })),
          smallFaults_(simulator_.onTheWay([&](DataRef data) { return isFault(data, trace, 0); })),
          hiddenFaults_(graph, [&](DataRef data) { return isHiddenFault(data, trace, tolerances.error); }) {}

    Judgement run() {
        for (const auto& [data, reading] : trace_.readings)
            if (reading.deviceOwn && reading.deviceOwn->error > tolerances_.error)
                accuse({graph_.data(data), Symptom::None, true, graph_.data(data)}, true);
        const bool deviceIsFaulty = isProven_;
        for (const DataRef output : networkPorts(graph_, DataUsage::Output)) {
            if (trace_.simulator.checks.contains(output->name))
                judgeSimulator(output);
            if (trace_.device.checks.contains(output->name))
                judgeDevice(output, deviceIsFaulty);
        }
        return judgement_;
    }

private:
    void judgeSimulator(DataRef output) {
        const OutputCheck* check = &trace_.simulator.checks.at(output->name);
        if (!check->matches() && trace_.settled) {
            check = &trace_.settled->checks.at(output->name);
            if (check->matches())
                judgement_.tiedOutputs.insert(output->name);
        }
        if (check->hasOtherSize) {
            condemn(output, {output, output.producer() ? Symptom::WrongFormula : Symptom::None, false, output}, true);
        } else if (!check->matches() || lost_.simulator.contains(output->name)) {
            blame(output, output, check->whole.error > tolerances_.error);
        } else if (const DataRef standIn = check->decidesNothing ? worstStandIn(output) : DataRef()) {
            judgement_.standIns[output->name] = standIn;
            if (errorOf(standIn) > tolerances_.error)
                blame(output, standIn, false);
        }
    }

    double errorOf(DataRef data) const {
        const auto found = trace_.readings.find(data.id());
        return found == trace_.readings.end() || found->second.tied ? 0 : std::fmax(found->second.simulator.error, 0);
    }

    /// For all data, the worst of the tensors from which its scores are made and its boxes chosen, or else itself.
    std::map<DataRef, DataRef> findStandIns() const {
        std::map<DataRef, DataRef> standIns;
        for (const StageRef stage : graph_.stages()) {
            DataRef worst;
            for (const DataRef input : variableInputs(stage))
                if (const DataRef found = standIns[input]; found && (!worst || errorOf(found) >= errorOf(worst)))
                    worst = found;
            for (const DataRef output : stage.outputs()) {
                const auto reading = trace_.readings.find(output.id());
                const bool isFaulty = reading != trace_.readings.end() && isCompilerFault(reading->second.symptom);
                standIns[output] = lineage_.hidesItsCauses(output) && !isFaulty ? worst : output;
            }
        }
        return standIns;
    }

    DataRef worstStandIn(DataRef output) {
        if (!standIns_)
            standIns_ = findStandIns();
        const DataRef worst = (*standIns_)[output];
        return worst == output && errorOf(output) <= tolerances_.error ? DataRef() : worst;
    }

    void blame(DataRef output, DataRef victim, bool isFarOff) {
        std::optional<Culprit> fault = faultAt(faults_.before(victim), trace_);
        const std::optional<Culprit> hidden = faultAt(hiddenFaults_.before(victim), trace_);
        // What an inexact index leads to looks like a fault of a later stage.
        if (!fault || (hidden && hidden->symptom == Symptom::InexactIndex && !isCompilerFault(fault->symptom)))
            fault = hidden;
        if (!fault)
            fault = faultAt(smallFaults_.before(victim), trace_);
        // It was right when it was written.
        if (!fault && isFarOff && simulator_.of(victim).value_or(1) <= noiseLevel(tolerances_))
            fault = Culprit{victim, Symptom::WrongMemory};
        Culprit culprit = fault.value_or(Culprit{simulator_.startOfDrift(victim)});
        culprit.victim = victim;
        condemn(output, culprit, fault.has_value());
    }

    void judgeDevice(DataRef output, bool deviceIsFaulty) {
        const OutputCheck& check = trace_.device.checks.at(output->name);
        const bool isLost = lost_.device.contains(output->name);
        if (check.matches() && !isLost)
            return;
        // What the simulator gives too has been judged there.
        const OutputCheck& beside = trace_.deviceAgainstSimulator.at(output->name);
        const auto isApart = [&](const OutputPart& part) {
            return !part.negligible && part.error > noiseLevel(tolerances_);
        };
        const bool isSame = beside.matches() && (judgement_.wrongOutputs.contains(output->name) ||
                                                 std::ranges::none_of(beside.parts, isApart));
        if (isSame && (!isLost || lost_.simulator.contains(output->name)))
            return;
        if (!deviceIsFaulty && !isLost && check.whole.finite() && device_.of(output) && device_.comesFromTies(output)) {
            judgement_.tiedOutputs.insert(output->name);
            return;
        }
        condemn(output, {device_.startOfDrift(output), Symptom::None, true, output}, false);
    }

    void condemn(DataRef output, const Culprit& culprit, bool isProven) {
        judgement_.tiedOutputs.erase(output->name);
        judgement_.wrongOutputs.insert(output->name);
        accuse(culprit, isProven);
    }

    /// A proven fault goes before a suspected one, and then the earlier before the later.
    void accuse(const Culprit& culprit, bool isProven) {
        judgement_.blamesDevice = judgement_.blamesDevice || culprit.onDevice;
        const auto rank = [](const Culprit& each, bool proven) {
            return std::tuple(!proven, !proven && each.onDevice,
                              each.data.producer() ? each.data.producer().index() : 0);
        };
        if (judgement_.culprit && rank(*judgement_.culprit, isProven_) <= rank(culprit, isProven))
            return;
        judgement_.culprit = culprit;
        isProven_ = isProven;
    }

    const Graph& graph_;
    const Trace& trace_;
    const Tolerances& tolerances_;
    const LostTasks& lost_;
    Lineage lineage_;
    Damage simulator_;
    Damage device_;
    Earliest faults_, smallFaults_, hiddenFaults_;
    std::optional<std::map<DataRef, DataRef>> standIns_;
    Judgement judgement_;
    bool isProven_ = false;
};

} // namespace

Judgement judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances, const LostTasks& lost) {
    return Judge(graph, trace, tolerances, lost).run();
}

} // namespace stagescope
