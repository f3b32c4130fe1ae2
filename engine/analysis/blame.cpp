#include "analysis/blame.h"

#include "analysis/ties.h"
#include "exec/packets.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// One column of a trace: the simulator against the reference, or the device against the simulator.
class Damage {
public:
    Damage(const Trace& trace, const Tolerances& tolerances, bool ofDevice)
        : trace_(trace), tolerances_(tolerances), ofDevice_(ofDevice) {}

    /// Data without a figure passes on whatever it gets.
    std::optional<double> of(DataRef data) const {
        const auto found = trace_.readings.find(data.id());
        if (found == trace_.readings.end() || (ofDevice_ ? !found->second.device : found->second.tied))
            return std::nullopt;
        return damage(ofDevice_ ? *found->second.device : found->second.simulator);
    }

    /// All the damaged data from which damage leads to the output without a break, in execution order. It is no
    /// break that the damage is lost among healthy values with which it is joined.
    std::vector<DataRef> leadingTo(DataRef output) const {
        std::set<DataRef> seen;
        std::vector<DataRef> path;
        for (std::vector<DataRef> pending{output}; !pending.empty();) {
            const DataRef data = pending.back();
            pending.pop_back();
            if (!data.producer() || !seen.insert(data).second)
                continue;
            const bool isHealthy = of(data).value_or(kUnknown) <= noiseLevel(tolerances_);
            if (isHealthy && !rearranges(data.producer()))
                continue;
            if (of(data) && !isHealthy)
                path.push_back(data);
            std::ranges::copy(data.producer().inputs(), std::back_inserter(pending));
        }
        std::ranges::sort(path, {}, [](DataRef data) { return data.producer().index(); });
        return path;
    }

    /// Whether all its damage goes back to decisions that were taken on healthy inputs.
    bool comesFromTies(DataRef output) const {
        std::set<DataRef> tied;
        const auto isTied = [&](DataRef data) { return tied.contains(data); };
        const auto isFine = [&](DataRef data) { return isTied(data) || of(data).value_or(0) <= tolerances_.error; };
        for (const DataRef data : ancestorsOf(output)) {
            const std::vector<DataRef> inputs = data.producer().inputs();
            if ((std::ranges::any_of(inputs, isTied) || makesDecisions(data.producer())) &&
                std::ranges::all_of(inputs, isFine) && of(data).value_or(1) > 0)
                tied.insert(data);
        }
        return isTied(output);
    }

private:
    const Trace& trace_;
    const Tolerances& tolerances_;
    bool ofDevice_;
};

/// The first fault among the data that does more harm than `least`.
std::optional<Culprit> faultAmong(const std::vector<DataRef>& list, const Trace& trace, double least) {
    for (const DataRef data : list) {
        const Reading& reading = trace.readings.at(data.id());
        const Metrics& harm = reading.symptom == Symptom::WrongMemory ? reading.simulator : reading.own;
        if (reading.symptom <= Symptom::Rounding || (damage(harm) <= least && reading.symptom != Symptom::InexactIndex))
            continue;
        if (reading.symptom != Symptom::InputUnderflow)
            return Culprit{data, reading.symptom};
        // The blame goes to the stage that made the tiny values, not to one that only moved them.
        DataRef tiny = data.graph().data(reading.input);
        while (tiny.producer() && onlyMoves(tiny.producer()) && tiny.producer().inputCount() == 1)
            tiny = tiny.producer().input();
        return Culprit{tiny.producer() ? tiny : data, Symptom::Underflow};
    }
    return std::nullopt;
}

/// Damage can hide on its way: the inverse of an infinity is a harmless-looking zero, and an index that is off by one
/// is 0.02% off. Tiny values, though, are lost in most healthy networks.
std::vector<DataRef> hiddenSuspects(DataRef victim, const Trace& trace) {
    std::vector<DataRef> suspects = ancestorsOf(victim);
    std::erase_if(suspects, [&](DataRef data) {
        const auto found = trace.readings.find(data.id());
        return found == trace.readings.end() || found->second.symptom == Symptom::Underflow ||
               found->second.symptom == Symptom::InputUnderflow;
    });
    return suspects;
}

/// Where the damage first passes the tolerance.
DataRef startOfDrift(const std::vector<DataRef>& path, DataRef output, const Damage& column, double tolerance) {
    const auto first = std::ranges::find_if(path, [&](DataRef data) { return column.of(data) > tolerance; });
    return first == path.end() ? output : *first;
}

class Judge {
public:
    Judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances, const LostTasks& lost)
        : graph_(graph), trace_(trace), tolerances_(tolerances), lost_(lost), lineage_(graph),
          simulator_(trace, tolerances, false), device_(trace, tolerances, true) {}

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

    /// Of the tensors from which the output's scores are made and its boxes chosen.
    DataRef worstStandIn(DataRef output) const {
        DataRef worst;
        std::set<DataRef> seen;
        for (std::vector<DataRef> pending{output}; !pending.empty();) {
            const DataRef data = pending.back();
            pending.pop_back();
            if (!data.producer() || !seen.insert(data).second)
                continue;
            const auto reading = trace_.readings.find(data.id());
            if (lineage_.hidesItsCauses(data) &&
                (reading == trace_.readings.end() || !isCompilerFault(reading->second.symptom)))
                std::ranges::copy(variableInputs(data.producer()), std::back_inserter(pending));
            else if (!worst || errorOf(data) > errorOf(worst))
                worst = data;
        }
        return worst == output && errorOf(output) <= tolerances_.error ? DataRef() : worst;
    }

    void blame(DataRef output, DataRef victim, bool isFarOff) {
        const std::vector<DataRef> path = simulator_.leadingTo(victim);
        std::optional<Culprit> fault = faultAmong(path, trace_, tolerances_.error);
        const std::optional<Culprit> hidden = faultAmong(hiddenSuspects(victim, trace_), trace_, tolerances_.error);
        // What an inexact index leads to looks like a fault of a later stage.
        if (!fault || (hidden && hidden->symptom == Symptom::InexactIndex && !isCompilerFault(fault->symptom)))
            fault = hidden;
        if (!fault)
            fault = faultAmong(path, trace_, 0);
        // It was right when it was written.
        if (!fault && isFarOff && simulator_.of(victim).value_or(1) <= noiseLevel(tolerances_))
            fault = Culprit{victim, Symptom::WrongMemory};
        Culprit culprit = fault.value_or(Culprit{startOfDrift(path, victim, simulator_, tolerances_.error)});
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
        const DataRef start = startOfDrift(device_.leadingTo(output), output, device_, tolerances_.error);
        condemn(output, {start, Symptom::None, true, output}, false);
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
    Judgement judgement_;
    bool isProven_ = false;
};

} // namespace

Judgement judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances, const LostTasks& lost) {
    return Judge(graph, trace, tolerances, lost).run();
}

} // namespace stagescope
