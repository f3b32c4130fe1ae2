#include "analysis/trace.h"

#include "analysis/boxes.h"
#include "analysis/symptoms.h"
#include "analysis/ties.h"
#include "exec/batches.h"
#include "exec/packets.h"
#include "exec/side_by_side.h"
#include "exec/true_sizes.h"
#include "stages/dynamic.h"
#include "stages/loop.h"
#include "stages/view_loops.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// Of the progress.
constexpr double kReferenceShare = 0.25;

/// The values, but NaN wherever `mask` is. Either may be empty.
Tensor masked(const Tensor& values, const Tensor& mask) {
    if (!mask)
        return values;
    Tensor result = values.converted(Precision::FP32).clone();
    std::ranges::transform(result.values<float>(), mask.values<float>(), result.values<float>().begin(),
                           [](float value, float guide) { return std::isnan(guide) ? guide : value; });
    return result;
}

/// What such a stage leaves unwritten means nothing.
void clearUnwritten(const KernelCall& call) {
    if (stages::returnsSizes(call.stage))
        call.output().store(withClearedRoom(call.output().load(), call.output(1).load()));
}

/// All but the stages that make the outputs, the stand-ins and the decisions, and those that lead to them from data
/// whose values are known.
std::set<StageId> stagesBeforeTheEnds(const Graph& graph, const Lineage& lineage,
                                      const std::function<bool(DataRef)>& isKnown) {
    std::set<StageId> before;
    std::vector<DataRef> pending = networkPorts(graph, DataUsage::Output);
    for (const StageRef stage : graph.stages()) {
        before.insert(stage.id());
        if (makesDecisions(stage))
            std::ranges::copy(stage.outputs(), std::back_inserter(pending));
    }
    const auto needsInputs = [&](DataRef data) { return lineage.hidesItsCauses(data) || !isKnown(data); };
    while (!pending.empty()) {
        const StageRef stage = pending.back().producer();
        pending.pop_back();
        if (stage && before.erase(stage.id()) > 0 &&
            (makesDecisions(stage) || std::ranges::any_of(stage.outputs(), needsInputs)))
            std::ranges::copy(stage.inputs(), std::back_inserter(pending));
    }
    return before;
}

class Tracer {
public:
    Tracer(Runners& runners, NamedTensors reference, const DeviceValues* device)
        : runners_(runners), graph_(runners.graph()), trusted_(runners, std::move(reference)),
          request_(runners.request()), tolerances_(request_.tolerances), device_(device), lineage_(graph_) {
        int depth = 0;
        for (const StageRef stage : graph_.stages()) {
            depth -= stage.is(stages::LoopEnd) ? 1 : 0;
            depth += stage.is(stages::LoopStart) ? 1 : 0;
            if (depth > 0)
                insideLoops_.insert(stage.id());
        }
    }

    void measureOnlyEnds() {
        skipped_ =
            stagesBeforeTheEnds(graph_, lineage_, [this](DataRef data) { return !trusted_.sourceOf(data).empty(); });
    }

    Trace run(const NamedTensors& inputs, const Progress& progress) {
        const bool replays = device_ != nullptr && !device_->stages.empty();
        const auto follow = [this](const KernelCall& call, int item) { measureStage(call, item); };
        NamedTensors outputs = runners_.simulate(inputs, follow, partOf(progress, 0, replays ? 0.7 : 0.9));
        if (hasSettled_) {
            trace_.settled = {std::move(outputs)};
            sums_.clear();
            const auto measure = [this](const KernelCall& call, int item) { measureDevice(call, item); };
            outputs = runners_.simulate(inputs, measure, {progress.cancelled});
        }
        checkOutputs(outputs);
        if (replays) {
            const auto replay = [this](const KernelCall& call, int item) { replayStage(call, item); };
            runners_.simulate(inputs, replay, partOf(progress, 0.7, 1));
        }
        return std::move(trace_);
    }

private:
    struct Sums {
        MetricsSum simulator, own, device, deviceOwn;
    };

    Metrics accumulate(MetricsSum& sum, DataRef data, const Tensor& values, const Tensor& trusted) const {
        addMatched(sum, data, values, trusted, tolerances_);
        return sum.result();
    }

    void measureStage(const KernelCall& call, int item) {
        if (!hasFinished(call))
            return;
        clearUnwritten(call);
        if (skipped_.contains(call.stage.id()))
            return;
        const TrustedValues::Step trusted = trusted_.follow(call, item);
        noteJunk(call.stage, item, trusted);
        measureDevice(call, item);
        std::vector<Tensor> alone;
        for (int port = 0; port < call.stage.outputCount(); ++port) {
            const DataRef data = call.stage.output(port);
            if (!call.outputs[port] || !trusted.outputs[port])
                continue;
            const Tensor actual = borrowExact(call.outputs[port]);
            Reading& reading = trace_.readings[data.id()];
            reading.sourceTensor = trusted_.sourceOf(data);
            reading.simulator = accumulate(sums_[data.id()].simulator, data, actual, trusted.outputs[port]);
            const bool isDamaged = damage(reading.simulator) > noiseLevel(tolerances_);
            if (!runsAlone(call.stage) || (call.stage.category() == StageCategory::Special && !isDamaged))
                continue;
            // Where nothing is rounded, a stage that is right in its place is right alone.
            if (request_.storage == Storage::Widened && !isDamaged) {
                reading.own = reading.simulator;
            } else {
                if (alone.empty())
                    alone = runners_.runAlone(call.stage, trusted.inputs);
                reading.own = accumulate(sums_[data.id()].own, data, alone[port], trusted.outputs[port]);
            }
            if (isDamaged && reading.symptom <= Symptom::Rounding)
                examine(reading, call, port, trusted);
            if (reading.symptom <= Symptom::Rounding && spoilsAnIndex(call, port, trusted, lineage_, trace_.readings))
                reading.symptom = Symptom::InexactIndex;
        }
        const Ties ties = settleTies(call, trusted, lineage_, trace_.readings, tolerances_);
        hasSettled_ = hasSettled_ || ties != Ties::None;
        for (const DataId output : call.stage->outputs)
            if (const auto reading = trace_.readings.find(output);
                ties == Ties::All && reading != trace_.readings.end()) {
                reading->second.tied = true;
                reading->second.symptom = Symptom::None;
            }
    }

    void examine(Reading& reading, const KernelCall& call, int port, const TrustedValues::Step& trusted) {
        if (damage(reading.own) > noiseLevel(tolerances_))
            examineAlone(reading, call.stage, port, trusted, tolerances_);
        if (reading.symptom <= Symptom::Rounding && wereWrittenHealthy(call.stage.inputs()) &&
            isWrongInMemory(call, port, trusted, tolerances_, request_.storage))
            reading.symptom = Symptom::WrongMemory;
    }

    bool wereWrittenHealthy(const std::vector<DataRef>& inputs) const {
        return std::ranges::all_of(inputs, [&](DataRef input) {
            const auto reading = trace_.readings.find(input.id());
            if (reading == trace_.readings.end())
                return !input.is(DataUsage::Intermediate);
            return reading->second.tied || damage(reading->second.simulator) <= tolerances_.error;
        });
    }

    /// One item of what the device gave for a stage's output. A loop's body has other values in each turn.
    Tensor deviceValues(DataRef data, int item) const {
        if (device_ == nullptr || !device_->stages.contains(data.id()) || insideLoops_.contains(data->producer))
            return {};
        const Tensor& values = device_->stages.at(data.id());
        const int items = static_cast<int>(values.size() / data->desc.elementCount());
        if (item >= items)
            return {};
        const StageRef producer = data.producer();
        if (!producer || !stages::returnsSizes(producer) || data != producer.output())
            return itemOf(values, item, items);
        const Tensor shape = deviceValues(producer.output(1), item);
        return shape ? withClearedRoom(itemOf(values, item, items).reshaped(data->desc.shape()), shape) : Tensor();
    }

    void noteJunk(StageRef stage, int item, const TrustedValues::Step& trusted) {
        for (int port = 0; port < stage.outputCount() && device_ != nullptr; ++port)
            if (const Tensor& values = trusted.outputs[port];
                values && hasGaps(values) && !holdsBoxes(stage.output(port)))
                junk_[{stage->outputs[port], item}] = values;
    }

    void measureDevice(const KernelCall& call, int item) {
        clearUnwritten(call);
        for (int port = 0; port < call.stage.outputCount() && hasFinished(call); ++port) {
            const DataRef data = call.stage.output(port);
            if (const Tensor values = deviceValues(data, item); values && call.outputs[port])
                trace_.readings[data.id()].device = accumulate(
                    sums_[data.id()].device, data, values, masked(call.outputs[port].load(), junk_[{data.id(), item}]));
        }
    }

    /// Each stage's outputs are replaced by the device's, so that the next stage gets the device's own inputs.
    void replayStage(const KernelCall& call, int item) {
        clearUnwritten(call);
        // For equal inputs, even the faint boxes must agree.
        Tolerances strict = tolerances_;
        strict.boxScore = 0;
        for (int port = 0; port < call.stage.outputCount() && hasFinished(call); ++port) {
            const DataRef data = call.stage.output(port);
            const Tensor values = deviceValues(data, item);
            if (!values || !call.outputs[port])
                continue;
            MetricsSum& sum = sums_[data.id()].deviceOwn;
            addMatched(sum, data, values, masked(call.outputs[port].load(), junk_[{data.id(), item}]), strict);
            trace_.readings[data.id()].deviceOwn = sum.result();
            call.outputs[port].store(values);
        }
    }

    /// An expected tensor has its rows in the order of whoever made it, which no stage can be held to.
    void excuseOrderOf(const std::string& output) {
        for (auto& [data, reading] : trace_.readings)
            if (reading.sourceTensor == output) {
                reading.tied = true;
                reading.symptom = Symptom::None;
            }
    }

    void checkOutputs(const NamedTensors& outputs) {
        NamedTensors standards;
        for (const DataRef port : networkPorts(graph_, DataUsage::Output)) {
            const Tensor values = trusted_.outputValues(port);
            if (values)
                trace_.trusted[port->name] = values;
            standards[port->name] = values ? values : outputs.at(port->name);
        }
        const OutputChecker checker(graph_, lineage_, tolerances_);
        trace_.simulator = {outputs, checker.check(outputs, trace_.trusted)};
        for (const auto& [name, check] : trace_.simulator.checks)
            if (check.rowsArePaired && check.matches() && request_.expected.contains(name))
                excuseOrderOf(name);
        if (trace_.settled)
            trace_.settled->checks = checker.check(trace_.settled->values, trace_.trusted);
        if (device_ == nullptr)
            return;
        trace_.device = {device_->outputs, checker.check(device_->outputs, standards)};
        trace_.deviceAgainstSimulator = checker.check(device_->outputs, outputs);
    }

    Runners& runners_;
    const Graph& graph_;
    TrustedValues trusted_;
    const CompareRequest& request_;
    const Tolerances& tolerances_;
    const DeviceValues* device_;
    Lineage lineage_;
    bool hasSettled_ = false;
    std::set<StageId> insideLoops_, skipped_;
    std::map<DataId, Sums> sums_;
    std::map<std::pair<DataId, int>, Tensor> junk_;
    Trace trace_;
};

} // namespace

Trace traceGraph(Runners& runners, const NamedTensors& inputs, const DeviceValues* device, const Progress& progress) {
    return Tracer(runners, referenceTensors(runners, inputs, partOf(progress, 0, kReferenceShare)), device)
        .run(inputs, partOf(progress, kReferenceShare, 1));
}

Trace traceEnds(Runners& runners, const NamedTensors& inputs, const Progress& progress) {
    const Graph& graph = runners.graph();
    const std::set<StageId> before =
        stagesBeforeTheEnds(graph, Lineage(graph), [](DataRef data) { return !sourceTensorOf(data).empty(); });
    const auto isWanted = [&](DataRef data) { return !before.contains(data->producer); };
    Tracer tracer(runners, referenceTensors(runners, inputs, partOf(progress, 0, kReferenceShare), isWanted), nullptr);
    tracer.measureOnlyEnds();
    return tracer.run(inputs, partOf(progress, kReferenceShare, 1));
}

Trace traceOutputs(Runners& runners, const NamedTensors& inputs, const Progress& progress) {
    const Graph& graph = runners.graph();
    const CompareRequest& request = runners.request();
    NamedTensors reference = request.expected;
    Trace trace;
    // If they take turns, the simulator's arenas are gone before the reference makes its outputs.
    forEachOnLanes(2, lanesFor({runners.network(), graph}), progress, [&](int side, int /*lane*/, const Progress& own) {
        if (side == 0)
            trace.simulator.values = runners.simulate(inputs, {}, own);
        else
            reference.merge(atLargestSizes(runners.runReference({.inputs = inputs}, own), graph));
    });
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        if (const auto values = reference.find(port->name); values != reference.end())
            trace.trusted[port->name] = asTheDeviceLists(values->second.converted(Precision::FP32), port);
    const Lineage lineage(graph);
    trace.simulator.checks =
        OutputChecker(graph, lineage, request.tolerances).check(trace.simulator.values, trace.trusted);
    return trace;
}

Progress partOf(const Progress& progress, double from, double to) {
    Progress part{.cancelled = progress.cancelled};
    if (progress.changed)
        part.changed = [changed = progress.changed, from, to](double fraction, const Message& activity) {
            changed(from + fraction * (to - from), activity);
        };
    return part;
}

} // namespace stagescope
