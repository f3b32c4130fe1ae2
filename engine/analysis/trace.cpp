#include "analysis/trace.h"

#include "analysis/boxes.h"
#include "analysis/symptoms.h"
#include "exec/batches.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "stages/loop.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// The values, but NaN wherever `mask` is. Either may be empty.
Tensor masked(const Tensor& values, const Tensor& mask) {
    if (!mask)
        return values;
    Tensor result = values.converted(Precision::FP32).clone();
    std::ranges::transform(result.values<float>(), mask.values<float>(), result.values<float>().begin(),
                           [](float value, float guide) { return std::isnan(guide) ? guide : value; });
    return result;
}

class Tracer {
public:
    Tracer(const Graph& graph, TrustedValues trusted, const CompareRequest& request, const DeviceValues* device)
        : graph_(graph), trusted_(std::move(trusted)), request_(request), tolerances_(request.tolerances),
          device_(device) {
        int depth = 0;
        for (const StageRef stage : graph.stages()) {
            depth -= stage.is(stages::LoopEnd) ? 1 : 0;
            depth += stage.is(stages::LoopStart) ? 1 : 0;
            if (depth > 0)
                insideLoops_.insert(stage.id());
        }
    }

    Trace run(const NamedTensors& inputs, const Progress& progress) {
        const bool replays = device_ != nullptr && !device_->stages.empty();
        const auto follow = [this](const KernelCall& call, int item) { measureStage(call, item); };
        measureOutputs(
            simulate(graph_, inputs, {request_.accumulation, follow}, partOf(progress, 0, replays ? 0.7 : 1)));
        if (replays) {
            const auto replay = [this](const KernelCall& call, int item) { replayStage(call, item); };
            simulate(graph_, inputs, {request_.accumulation, replay}, partOf(progress, 0.7, 1));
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
        const TrustedValues::Step trusted = trusted_.follow(call, item);
        std::vector<Tensor> alone;
        for (int port = 0; port < call.stage.outputCount(); ++port) {
            const DataRef data = call.stage.output(port);
            if (!call.outputs[port])
                continue;
            const Tensor actual = call.outputs[port].load();
            measureDevice(data, item, actual, trusted.outputs[port]);
            if (!trusted.outputs[port])
                continue;
            Reading& reading = trace_.readings[data.id()];
            reading.sourceTensor = trusted_.sourceOf(data);
            reading.simulator = accumulate(sums_[data.id()].simulator, data, actual, trusted.outputs[port]);
            const bool isDamaged = damage(reading.simulator) > noiseLevel(tolerances_);
            if (!runsAlone(call.stage) || (call.stage.category() == StageCategory::Special && !isDamaged))
                continue;
            if (alone.empty())
                alone = runStageAlone(call.stage, trusted.inputs, call.accumulation);
            reading.own = accumulate(sums_[data.id()].own, data, alone[port], trusted.outputs[port]);
            if (isDamaged && reading.symptom <= Symptom::Rounding)
                examine(reading, call, port, trusted);
        }
    }

    void examine(Reading& reading, const KernelCall& call, int port, const TrustedValues::Step& trusted) {
        if (damage(reading.own) > noiseLevel(tolerances_))
            examineAlone(reading, call.stage, port, trusted, tolerances_);
        if (reading.symptom <= Symptom::Rounding && wereWrittenHealthy(call.stage.inputs()) &&
            isWrongInMemory(call, port, trusted, tolerances_))
            reading.symptom = Symptom::WrongMemory;
    }

    bool wereWrittenHealthy(const std::vector<DataRef>& inputs) const {
        return std::ranges::all_of(inputs, [&](DataRef input) {
            const auto reading = trace_.readings.find(input.id());
            if (reading == trace_.readings.end())
                return !input.is(DataUsage::Intermediate);
            return damage(reading->second.simulator) <= tolerances_.error;
        });
    }

    /// One item of what the device gave for a stage's output. A loop's body has other values in each turn.
    Tensor deviceValues(DataRef data, int item) const {
        if (device_ == nullptr || !device_->stages.contains(data.id()) || insideLoops_.contains(data->producer))
            return {};
        const Tensor& values = device_->stages.at(data.id());
        const int items = static_cast<int>(values.size() / data->desc.elementCount());
        return item < items ? itemOf(values, item, items) : Tensor();
    }

    void measureDevice(DataRef data, int item, const Tensor& simulated, const Tensor& trusted) {
        const Tensor values = deviceValues(data, item);
        if (!values)
            return;
        Tensor& junk = junk_[{data.id(), item}];
        if (trusted && hasGaps(trusted) && !holdsBoxes(data))
            junk = trusted;
        trace_.readings[data.id()].device = accumulate(sums_[data.id()].device, data, values, masked(simulated, junk));
    }

    /// Each stage's outputs are replaced by the device's, so that the next stage gets the device's own inputs.
    void replayStage(const KernelCall& call, int item) {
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

    void measureOutputs(const NamedTensors& outputs) {
        for (const DataRef port : networkPorts(graph_, DataUsage::Output)) {
            OutputReading& reading = trace_.outputs.emplace_back(OutputReading{port.id()});
            const bool onDevice = device_ != nullptr && device_->outputs.contains(port->name);
            Sums sums;
            for (int item = 0; item < itemCount(port); ++item) {
                const Tensor simulated = itemOf(outputs.at(port->name), item, itemCount(port));
                const Tensor trusted = trusted_.valuesOf(port, item);
                if (item == 0) {
                    reading.trustedValues = trusted ? trusted.reshaped(port->desc.shape()) : trusted;
                    reading.simulatedValues = simulated;
                }
                if (trusted)
                    reading.simulator = accumulate(sums.simulator, port, simulated, trusted);
                if (!onDevice)
                    continue;
                const Tensor values = itemOf(device_->outputs.at(port->name), item, itemCount(port));
                if (item == 0)
                    reading.deviceValues = values;
                reading.device = accumulate(sums.device, port, values, trusted ? trusted : simulated);
                reading.deviceAgainstSimulator = accumulate(sums.deviceOwn, port, values, simulated);
            }
        }
    }

    const Graph& graph_;
    TrustedValues trusted_;
    const CompareRequest& request_;
    const Tolerances& tolerances_;
    const DeviceValues* device_;
    std::set<StageId> insideLoops_;
    std::map<DataId, Sums> sums_;
    std::map<std::pair<DataId, int>, Tensor> junk_;
    Trace trace_;
};

} // namespace

Trace traceGraph(const std::shared_ptr<const Network>& network, const Graph& graph, const NamedTensors& inputs,
                 const CompareRequest& request, const DeviceValues* device, const Progress& progress) {
    constexpr double kReferenceShare = 0.25;
    TrustedValues trusted(
        graph, referenceTensors(network, graph, inputs, request.expected, partOf(progress, 0, kReferenceShare)));
    return Tracer(graph, std::move(trusted), request, device).run(inputs, partOf(progress, kReferenceShare, 1));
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
