#include "analysis/comparison.h"

#include "analysis/explanations.h"
#include "analysis/given_tensors.h"
#include "analysis/input_range.h"
#include "analysis/task_comparison.h"
#include "exec/memory.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "network/missing_weights.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

const Graph& graphOf(const Subject& subject) {
    require(!subject.snapshots.empty(), "there is no graph to compare");
    expectWeights(!subject.snapshots.back()->graph.info().marks.has(kNoWeightsMark));
    if (const auto& failure = subject.snapshots.back()->failure)
        throw CompileError(*failure);
    return subject.snapshots.back()->graph;
}

/// An input that the device takes as whole numbers is the same for the reference.
NamedTensors asTheDeviceTakes(NamedTensors inputs, const Graph& graph) {
    for (const DataRef port : networkPorts(graph, DataUsage::Input))
        if (const auto input = inputs.find(port->name); input != inputs.end() && !isFloating(port->desc.type))
            input->second = input->second.converted(port->desc.type);
    return inputs;
}

Finding rangeFaultOf(const FirstBad& bad, const Subject& subject) {
    return {.severity = Severity::Warning,
            .kind = std::string(toString(bad.cause)),
            .layer = bad.layer,
            .message = bad.explanation,
            .remedy = bad.remedy,
            .stages = {bad.stage},
            .pass = subject.snapshots.back()->pass,
            .remedies = {{edits::Rescale{}}}};
}

/// Unknown figures rank lowest.
double severity(const Metrics& simulator, const std::optional<Metrics>& device) {
    return std::fmax(std::fmax(simulator.error, device ? device->error : kUnknown), -1);
}

Health healthOf(const StageComparison& row, Symptom symptom, double tolerance) {
    const double error = severity(row.simulator, row.device);
    if (row.deviceOwnError > tolerance)
        return Health::Bad;
    if (error <= tolerance)
        return error < 0 ? Health::Unknown : Health::Good;
    return symptom > Symptom::Rounding ? Health::Bad : Health::Inherited;
}

class Comparer {
public:
    Comparer(const Subject& subject, CompareRequest request)
        : subject_(subject), graph_(graphOf(subject)), request_(std::move(request)) {
        require<InputError>(!request_.samples.empty(), "there are no inputs to compare on");
        require<InputError>(request_.device == nullptr || request_.observed.empty(),
                            "observed outputs stand in for a device, so the two cannot be compared at once");
        matchGivenTensors(request_, subject.network.get(), graph_, result_);
        for (const StageRef stage : graph_.stages())
            result_.stages.push_back({.stage = stage.id(),
                                      .name = stage->name,
                                      .type = std::string(stage.typeName()),
                                      .layer = stage.layer()});
        for (const DataRef port : networkPorts(graph_, DataUsage::Output))
            result_.outputs.push_back({port->name});
    }

    Comparison run(const Progress& progress) {
        const auto count = static_cast<double>(request_.samples.size());
        for (int index = 0; index < count; ++index)
            add(request_.samples[index], partOf(progress, index / count, (index + 1) / count));
        excuseReadersOfOverflow();
        if (result_.firstBad) {
            result_.verdict = Verdict::Differs;
            if (const StageRef stage = graph_.stage(result_.firstBad->stage);
                stage && result_.firstBad->cause != Fault::Drift)
                result_.stages[stage.index()].health = Health::Bad;
            if (result_.firstBad->cause == Fault::Overflow || result_.firstBad->cause == Fault::Underflow)
                result_.findings.push_back(rangeFaultOf(*result_.firstBad, subject_));
        }
        return std::move(result_);
    }

private:
    /// Even the reference's values overflow when a stage is given them in FP16, which is no fault of that stage.
    void excuseReadersOfOverflow() {
        for (const StageRef stage : graph_.stages())
            for (const StageRef producer : stage.predecessors())
                if (StageComparison& row = result_.stages[stage.index()];
                    row.health == Health::Bad && result_.stages[producer.index()].simulator.headroom() < 1)
                    row.health = Health::Inherited;
    }

    void add(const Sample& sample, const Progress& progress) {
        const NamedTensors inputs = asTheDeviceTakes(sample.load(), graph_);
        const double deviceShare = request_.device != nullptr ? 0.4 : 0;
        const std::optional<DeviceValues> device = runDevice(inputs, partOf(progress, 0, deviceShare));
        const Trace trace = traceGraph(subject_.network, graph_, inputs, request_, device ? &*device : nullptr,
                                       partOf(progress, deviceShare, 0.9));
        const Judgement judgement = judge(graph_, trace, request_.tolerances);
        for (const auto& [data, reading] : trace.readings)
            addRow(graph_.data(data), reading, sample.name);
        for (std::size_t index = 0; index < trace.outputs.size(); ++index)
            addOutput(result_.outputs[index], trace.outputs[index], judgement, sample.name);
        addNotes(notesOn(graph_, trace, judgement));
        const bool isFirst = &sample == &request_.samples.front();
        addAnswers(result_, graph_, trace, sample, request_, isFirst);
        if (isFirst && subject_.network && !sample.isRandom)
            result_.findings = inputRangeFindings(*subject_.network, inputs, {progress.cancelled});
        if (judgement.culprit && !result_.firstBad) {
            result_.firstBad = explain(*judgement.culprit, trace, subject_, inputs, request_, partOf(progress, 0.9, 1));
            result_.firstBad->sample = sample.name;
        }
    }

    std::optional<DeviceValues> runDevice(const NamedTensors& inputs, const Progress& progress) {
        if (!request_.observed.empty()) {
            result_.deviceSource = "observed";
            return DeviceValues{.outputs = request_.observed};
        }
        if (request_.device == nullptr)
            return std::nullopt;
        DeviceValues values;
        RunRequest run{.inputs = inputs, .accumulation = request_.accumulation};
        run.onStageOutput = [&](StageId, DataId data, const Tensor& tensor) { values.stages[data] = tensor; };
        const RunResult result = request_.device->run({subject_.network, graph_}, run, progress);
        values.outputs = result.outputs;
        result_.deviceSource = result.source;
        for (const auto& [stage, milliseconds] : result.stageMilliseconds)
            result_.stages.at(graph_.stage(stage).index()).milliseconds = milliseconds;
        addNotes(result.warnings);
        return values;
    }

    void addRow(DataRef data, const Reading& reading, const std::string& sample) {
        StageComparison& row = result_.stages[data.producer().index()];
        if (row.data != DataId::None &&
            severity(row.simulator, row.device) >= severity(reading.simulator, reading.device))
            return;
        row.data = data.id();
        row.sourceTensor = reading.sourceTensor;
        row.simulator = reading.simulator;
        row.ownError = reading.own.error;
        row.device = reading.device;
        row.deviceOwnError = reading.deviceOwn ? reading.deviceOwn->error : kUnknown;
        row.health = healthOf(row, reading.symptom, request_.tolerances.error);
        row.sample = sample;
    }

    static void addOutput(OutputComparison& row, const OutputReading& reading, const Judgement& judgement,
                          const std::string& sample) {
        row.matches = row.matches && !judgement.wrongOutputs.contains(reading.data);
        if (severity(row.simulator, row.device) <= severity(reading.simulator, reading.device))
            row = {row.name, reading.simulator, reading.device, row.matches, sample};
    }

    void addNotes(const std::vector<Message>& notes) {
        for (const Message& note : notes)
            if (noted_.insert(note.text()).second)
                result_.notes.push_back(note);
    }

    const Subject& subject_;
    const Graph& graph_;
    CompareRequest request_;
    std::set<std::string> noted_;
    Comparison result_;
};

} // namespace

const StageComparison* Comparison::find(StageId stage) const {
    const auto row = std::ranges::find(stages, stage, &StageComparison::stage);
    return row == stages.end() ? nullptr : &*row;
}

Comparison compare(const Subject& subject, const CompareRequest& request, const Progress& progress) {
    return Comparer(subject, request).run(progress);
}

TensorPair inspectTensor(const Subject& subject, DataId data, const NamedTensors& inputs, Accumulation accumulation,
                         const Progress& progress) {
    const Graph& graph = graphOf(subject);
    if (const DataRef constant = graph.data(data); constant.is(DataUsage::Const))
        return {StridedView::of(constantBytes(constant), constant->desc).load(), {}};
    const NamedTensors given = asTheDeviceTakes(inputs, graph);
    TrustedValues trusted(graph, referenceTensors(subject.network, graph, given, {}, partOf(progress, 0, 0.3)));
    TensorPair pair;
    const auto follow = [&](const KernelCall& call, int item) {
        if (item > 0 || pair.simulated || !hasFinished(call))
            return;
        const TrustedValues::Step step = trusted.follow(call, item);
        for (std::size_t port = 0; port < call.inputs.size(); ++port)
            if (call.stage->inputs[port] == data && call.inputs[port])
                pair = {call.inputs[port].load(), step.inputs[port]};
        for (std::size_t port = 0; port < call.outputs.size(); ++port)
            if (call.stage->outputs[port] == data && call.outputs[port])
                pair = {call.outputs[port].load(), step.outputs[port]};
    };
    simulate(graph, given, {accumulation, follow}, partOf(progress, 0.3, 1));
    return pair;
}

std::string_view toString(Health health) {
    return std::array{"unknown", "good", "inherited", "bad"}.at(static_cast<int>(health));
}

std::string_view toString(Fault fault) {
    return std::array{"overflow", "underflow", "drift", "compiler", "device"}.at(static_cast<int>(fault));
}

std::string_view toString(Verdict verdict) {
    return verdict == Verdict::Match ? "match" : "differs";
}

} // namespace stagescope
