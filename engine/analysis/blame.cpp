#include "analysis/blame.h"

#include "analysis/symptoms.h"

#include <algorithm>

namespace stagescope {
namespace {

/// One column of a trace: the simulator against the reference, or the device against the simulator.
class Damage {
public:
    Damage(const Graph& graph, const Trace& trace, const Tolerances& tolerances, bool ofDevice)
        : trace_(trace), tolerances_(tolerances), ofDevice_(ofDevice) {
        for (const StageRef stage : graph.stages())
            noteTies(stage);
    }

    /// Data without a figure passes on whatever it gets.
    std::optional<double> of(DataRef data) const {
        const auto found = trace_.readings.find(data.id());
        if (found == trace_.readings.end() || (ofDevice_ && !found->second.device))
            return std::nullopt;
        return damage(ofDevice_ ? *found->second.device : found->second.simulator);
    }

    /// All the damaged data from which damage leads to the output without a break, in execution order.
    std::vector<DataRef> leadingTo(DataRef output) const {
        std::set<DataRef> seen;
        std::vector<DataRef> path;
        for (std::vector<DataRef> pending{output}; !pending.empty();) {
            const DataRef data = pending.back();
            pending.pop_back();
            if (!data.producer() || !seen.insert(data).second || of(data).value_or(kUnknown) <= noiseLevel(tolerances_))
                continue;
            if (of(data))
                path.push_back(data);
            std::ranges::copy(data.producer().inputs(), std::back_inserter(pending));
        }
        std::ranges::sort(path, {}, [](DataRef data) { return data.producer().index(); });
        return path;
    }

    /// Whether all its damage goes back to decisions that were taken on healthy inputs.
    bool comesFromTies(DataRef output) const { return tied_.contains(output); }

private:
    bool areFine(const std::vector<DataRef>& list) const {
        return std::ranges::all_of(
            list, [&](DataRef data) { return tied_.contains(data) || of(data).value_or(0) <= tolerances_.error; });
    }

    void noteTies(StageRef stage) {
        const std::vector<DataRef> inputs = stage.inputs();
        const bool inherits = std::ranges::any_of(inputs, [&](DataRef data) { return tied_.contains(data); });
        if ((inherits || makesDecisions(stage)) && areFine(inputs))
            for (const DataRef output : stage.outputs())
                if (of(output).value_or(1) > noiseLevel(tolerances_))
                    tied_.insert(output);
    }

    const Trace& trace_;
    const Tolerances& tolerances_;
    bool ofDevice_;
    std::set<DataRef> tied_;
};

/// The first real fault on the path. A slight one counts only if there is no grave one.
std::optional<Culprit> faultOn(const std::vector<DataRef>& path, const Trace& trace, const Tolerances& tolerances) {
    for (const double least : {tolerances.error, 0.0})
        for (const DataRef data : path) {
            const Reading& reading = trace.readings.at(data.id());
            const Metrics& harm = reading.symptom == Symptom::WrongMemory ? reading.simulator : reading.own;
            if (reading.symptom <= Symptom::Rounding || damage(harm) <= least)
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

/// Where the damage first passes the tolerance.
DataRef startOfDrift(const std::vector<DataRef>& path, DataRef output, const Damage& column, double tolerance) {
    const auto first = std::ranges::find_if(path, [&](DataRef data) { return column.of(data) > tolerance; });
    return first == path.end() ? output : *first;
}

class Judge {
public:
    Judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances)
        : graph_(graph), trace_(trace), tolerances_(tolerances), simulator_(graph, trace, tolerances, false),
          device_(graph, trace, tolerances, true) {}

    Judgement run() {
        for (const auto& [data, reading] : trace_.readings)
            if (reading.deviceOwn && reading.deviceOwn->error > tolerances_.error)
                accuse({graph_.data(data), Symptom::None, true}, true);
        for (const OutputReading& output : trace_.outputs) {
            if (output.simulator.error > tolerances_.error)
                judgeSimulator(output);
            if (output.device && output.device->error > tolerances_.error &&
                (output.deviceAgainstSimulator->error > noiseLevel(tolerances_)))
                judgeDevice(output);
        }
        return judgement_;
    }

private:
    void judgeSimulator(const OutputReading& reading) {
        const DataRef output = graph_.data(reading.data);
        const std::vector<DataRef> path = simulator_.leadingTo(output);
        std::optional<Culprit> fault = faultOn(path, trace_, tolerances_);
        // It was right when it was written.
        if (!fault && path.empty() && output.producer())
            fault = Culprit{output, Symptom::WrongMemory};
        if (!fault && reading.simulator.finite() && simulator_.comesFromTies(output)) {
            judgement_.tiedOutputs.insert(reading.data);
            return;
        }
        judgement_.wrongOutputs.insert(reading.data);
        accuse(fault.value_or(Culprit{startOfDrift(path, output, simulator_, tolerances_.error)}), fault.has_value());
    }

    void judgeDevice(const OutputReading& reading) {
        const DataRef output = graph_.data(reading.data);
        if (!isProven_ && reading.device->finite() && device_.of(output) && device_.comesFromTies(output)) {
            judgement_.tiedOutputs.insert(reading.data);
            return;
        }
        judgement_.wrongOutputs.insert(reading.data);
        accuse({startOfDrift(device_.leadingTo(output), output, device_, tolerances_.error), Symptom::None, true},
               false);
    }

    /// A proven fault goes before a suspected one, and then the earlier before the later.
    void accuse(const Culprit& culprit, bool isProven) {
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
    Damage simulator_;
    Damage device_;
    Judgement judgement_;
    bool isProven_ = false;
};

} // namespace

Judgement judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances) {
    return Judge(graph, trace, tolerances).run();
}

} // namespace stagescope
