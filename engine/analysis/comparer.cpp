#include "analysis/comparer.h"

#include "analysis/causes.h"
#include "analysis/explanations.h"
#include "analysis/given_tensors.h"
#include "analysis/input_range.h"
#include "analysis/summary.h"
#include "analysis/tasks/task_comparison.h"
#include "analysis/ties.h"
#include "analysis/truncation.h"
#include "exec/packets.h"
#include "exec/side_by_side.h"
#include "network/missing_weights.h"
#include "network/surgery.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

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
    const double error = std::fmax(row.error(), -1);
    if (row.deviceOwnError > tolerance)
        return Health::Bad;
    if (error <= tolerance)
        return error < 0 ? Health::Unknown : Health::Good;
    return symptom > Symptom::Rounding ? Health::Bad : Health::Inherited;
}

/// In the order of the source network, where there is one.
std::vector<OutputComparison> outputRowsOf(const Network* network, const Graph& graph) {
    std::map<std::string, std::size_t> places;
    for (const LayerId id : network != nullptr ? network->layersOfType("Result") : std::vector<LayerId>())
        places.emplace(outputName(*network, network->layer(id)), places.size());
    std::vector<OutputComparison> rows;
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        rows.push_back({port->name});
    std::ranges::stable_sort(rows, {}, [&](const OutputComparison& row) {
        const auto found = places.find(row.name);
        return found != places.end() ? found->second : places.size();
    });
    return rows;
}

CompareRequest withMatchedTensors(CompareRequest request, const Subject& subject, Comparison& result) {
    require<InputError>(!request.samples.empty(), "there are no inputs to compare on");
    require<InputError>(request.device == nullptr || request.observed.empty(),
                        "observed outputs stand in for a device, so the two cannot be compared at once");
    matchGivenTensors(request, subject.network.get(), graphOf(subject), result);
    return request;
}

class Comparer {
public:
    Comparer(const Subject& subject, const CompareRequest& request, Depth depth)
        : subject_(subject), graph_(graphOf(subject)), depth_(depth),
          request_(withMatchedTensors(request, subject, result_)), tasks_(subject.network.get(), graph_, request_),
          nearest_(roundingToNearest(request_, graph_)),
          lanes_(isSimulated() ? lanesFor({subject.network, graph_}) : 1) {
        for (const StageRef stage : graph_.stages())
            result_.stages.push_back({.stage = stage.id(),
                                      .name = stage->name,
                                      .type = std::string(stage.typeName()),
                                      .layer = stage.layer()});
        result_.outputs = outputRowsOf(subject.network.get(), graph_);
        result_.samples = request.samples;
    }

    Comparison run(const Progress& progress) {
        addSamples(progress);
        result_.tasks = tasks_.finish(result_.notes);
        for (const LostAgreement& lost : lostAgreements(result_.tasks))
            addLoss(lost, {progress.cancelled});
        excuseReadersOfOverflow();
        for (const Finding& finding : result_.findings)
            if (finding.kind == toString(Detail::Truncation) && !result_.firstBad)
                result_.notes.insert(result_.notes.begin(), finding.message);
        if (const auto& bad = result_.firstBad) {
            if (const StageRef stage = graph_.stage(bad->stage);
                stage && (bad->cause != Blame::Drift || bad->detail == Detail::Truncation))
                result_.stages[stage.index()].health = Health::Bad;
            if (bad->cause == Blame::Overflow || bad->cause == Blame::Underflow)
                result_.findings.push_back(rangeFaultOf(*bad, subject_));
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

    /// What a thread needs to trace samples. Each is made when it is first needed.
    struct Lane {
        std::optional<Runners> asked, nearest;
    };

    /// A sample on its way to the result.
    struct Traced {
        NamedTensors inputs;
        Trace trace;
        Judgement judgement;
        bool isExcused = false;
    };

    Runners& ready(std::optional<Runners>& runners, const CompareRequest& request) const {
        if (!runners)
            runners.emplace(subject_.network, graph_, request, request.samples.size() > lanes_.size());
        return *runners;
    }

    Trace traceOf(const NamedTensors& inputs, Lane& lane, const Progress& progress) {
        Runners& runners = ready(lane.asked, request_);
        if (depth_ == Depth::Outputs && subject_.network && isSimulated()) {
            if (std::ranges::none_of(graph_.stages(), makesDecisions)) {
                Trace trace = traceOutputs(runners, inputs, progress);
                const auto decidesNothing = [](const auto& entry) { return entry.second.decidesNothing; };
                if (std::ranges::none_of(trace.simulator.checks, decidesNothing))
                    return trace;
            }
            if (Trace trace = traceEnds(runners, inputs, progress); !judge(graph_, trace, request_.tolerances).culprit)
                return trace;
        }
        const double deviceShare = request_.device != nullptr ? 0.4 : 0;
        const std::optional<DeviceValues> device = runDevice(inputs, partOf(progress, 0, deviceShare));
        return traceGraph(runners, inputs, device ? &*device : nullptr, partOf(progress, deviceShare, 1));
    }

    bool isSimulated() const { return request_.device == nullptr && request_.observed.empty(); }

    /// Without a device, a few are traced at once. They are judged in their order.
    void addSamples(const Progress& progress) {
        constexpr int kSamplesPerLane = 4;
        const auto all = static_cast<int>(request_.samples.size()), lanes = static_cast<int>(lanes_.size());
        for (int first = 0, count = 0; first < all; first += count) {
            count = std::min(lanes > 1 ? lanes * kSamplesPerLane : 1, all - first);
            addRound(std::span(request_.samples).subspan(first, count),
                     partOf(progress, 1.0 * first / all, 1.0 * (first + count) / all));
        }
    }

    void addRound(std::span<const Sample> samples, const Progress& progress) {
        const auto count = static_cast<int>(samples.size()), lanes = static_cast<int>(lanes_.size());
        std::vector<Traced> round(count);
        forEachOnLanes(count, lanes, partOf(progress, 0, 0.9), [&](int index, int lane, const Progress& own) {
            Traced& traced = round[index];
            traced.inputs = asTheDeviceTakes(samples[index].load(), graph_);
            traced.trace = traceOf(traced.inputs, lanes_[lane], own);
            traced.judgement = judge(graph_, traced.trace, request_.tolerances);
        });
        std::vector<Traced*> doubtful;
        for (int index = 0; index < count; ++index) {
            tasks_.add(round[index].trace, samples[index], result_.deviceSource);
            if (nearest_ && leavesItToTheTasks(round[index].judgement, round[index].trace, samples[index]))
                doubtful.push_back(&round[index]);
        }
        forEachOnLanes(static_cast<int>(doubtful.size()), lanes, {progress.cancelled},
                       [&](int index, int lane, const Progress& own) {
                           Traced& traced = *doubtful[index];
                           traced.isExcused = matchesOn(ready(lanes_[lane].nearest, *nearest_), traced.inputs, own);
                       });
        for (int index = 0; index < count; ++index)
            add(samples[index], round[index], partOf(progress, 0.9, 1));
    }

    void add(const Sample& sample, Traced& traced, const Progress& progress) {
        auto& [inputs, trace, judgement, isExcused] = traced;
        const Evidence evidence{subject_, request_, inputs, trace};
        if (isExcused) {
            judgement.wrongOutputs.clear();
            judgement.culprit.reset();
        }
        for (OutputComparison& row : result_.outputs)
            addOutput(row, trace, judgement, sample.name);
        if (judgement.culprit)
            result_.verdict = Verdict::Differs;
        if (depth_ == Depth::Outputs)
            return;
        for (const auto& [data, reading] : trace.readings)
            addRow(graph_.data(data), reading, sample.name);
        addNotes(notesOn(graph_, trace, judgement));
        if (&sample == &request_.samples.front() && subject_.network && !sample.isRandom)
            result_.findings = inputRangeFindings(*subject_.network, inputs, {progress.cancelled});
        if (!judgement.culprit)
            noteTruncation(evidence, isExcused);
        if (judgement.culprit && !result_.firstBad) {
            result_.firstBad = findCause(*judgement.culprit, evidence, progress);
            result_.firstBad->sample = sample.name;
        }
    }

    /// Networks that serve well on real sticks lose several times the tolerance by the engine's rounding. So where that
    /// is all, and the loss is moderate, it is the answers that count, if the wrong outputs are known to give any.
    /// A made-up picture tells too little about the sizes of real values for such a loss to count.
    bool leavesItToTheTasks(const Judgement& judgement, const Trace& trace, const Sample& sample) const {
        constexpr double kModerate = 7;
        return judgement.culprit && !judgement.blamesDevice &&
               std::ranges::all_of(judgement.wrongOutputs, [&](const std::string& name) {
                   OutputComparison row{.name = name, .matches = true};
                   addOutput(row, trace, judgement, {});
                   return row.error() <= kModerate * request_.tolerances.error &&
                          (sample.isPicture || tasks_.covers(name) || judgement.standIns.contains(name));
               });
    }

    /// Keeps the largest loss of all samples, as a warning if it takes an output past the tolerance.
    void noteTruncation(const Evidence& evidence, bool isExcused) {
        const std::optional<Truncation> loss = worstTruncation(graph_.allData(), evidence);
        if (!loss || (!isExcused && loss->error <= noiseLevel(request_.tolerances)) ||
            std::pair(isExcused, loss->error) <= largestLoss_)
            return;
        largestLoss_ = {isExcused, loss->error};
        std::erase_if(result_.findings,
                      [](const Finding& finding) { return finding.kind == toString(Detail::Truncation); });
        result_.findings.push_back({.severity = isExcused ? Severity::Warning : Severity::Note,
                                    .kind = std::string(toString(Detail::Truncation)),
                                    .layer = layerOrName(loss->data.producer()),
                                    .message = loss->explanation,
                                    .remedy = loss->remedy,
                                    .stages = {loss->data->producer},
                                    .pass = subject_.snapshots.back()->pass,
                                    .remedies = {{edits::Rescale{}}}});
    }

    /// Agreement is known only after all samples, so the worst one is run again to find the stage.
    void addLoss(const LostAgreement& lost, const Progress& progress) {
        result_.verdict = Verdict::Differs;
        for (OutputComparison& row : result_.outputs)
            row.matches = row.matches && std::ranges::count(lost.task->task.outputs, row.name) == 0;
        if (result_.firstBad || depth_ == Depth::Outputs)
            return;
        const Sample& sample = lost.task->pictures[lost.picture].sample;
        const NamedTensors inputs = asTheDeviceTakes(sample.load(), graph_);
        const Trace trace = traceOf(inputs, lanes_.front(), progress);
        const Culprit culprit = judge(graph_, trace, request_.tolerances, lost.outputs()).culprit.value();
        FirstBad& bad = result_.firstBad.emplace(findCause(culprit, {subject_, request_, inputs, trace}, progress));
        bad.explanation = msg("the numbers of {0} are close, but only {1} of its answers agree, where {2} must: {3}",
                              lost.task->output, asPercentage(lost.task->agreement(lost.source).share()),
                              asPercentage(lost.task->minAgreement.value_or(kUsualAgreement)), bad.explanation);
        bad.detail = bad.detail == Detail::None ? Detail::LostAgreement : bad.detail;
        bad.sample = sample.name;
    }

    std::optional<DeviceValues> runDevice(const NamedTensors& inputs, const Progress& progress) {
        if (!request_.observed.empty()) {
            result_.deviceSource = "observed";
            return DeviceValues{.outputs = request_.observed};
        }
        if (request_.device == nullptr)
            return std::nullopt;
        DeviceValues values;
        RunRequest run{.inputs = inputs, .accumulation = request_.accumulation, .arithmetic = request_.arithmetic};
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

    static void addOutput(OutputComparison& row, const Trace& trace, const Judgement& judgement,
                          const std::string& sample) {
        OutputComparison now{.name = row.name, .matches = !judgement.wrongOutputs.contains(row.name), .sample = sample};
        if (const auto check = trace.simulator.checks.find(row.name); check != trace.simulator.checks.end()) {
            now.simulator = check->second.whole;
            now.rowsArePaired = check->second.rowsArePaired;
            now.parts =
                (check->second.matches() || !trace.settled ? check->second : trace.settled->checks.at(row.name)).parts;
        }
        if (const auto check = trace.device.checks.find(row.name); check != trace.device.checks.end()) {
            now.device = check->second.whole;
            if (!judgement.tiedOutputs.contains(row.name))
                now.deviceParts = check->second.parts;
        }
        if (const auto standIn = judgement.standIns.find(row.name); standIn != judgement.standIns.end()) {
            now.standIn = layerOrName(standIn->second.producer());
            if (const auto reading = trace.readings.find(standIn->second.id()); reading != trace.readings.end())
                now.standInError = reading->second.simulator.error;
        }
        const auto rank = [](const OutputComparison& each) {
            return std::tuple(!each.matches, each.error(), !std::isnan(each.simulator.error));
        };
        if (rank(row) <= rank(now))
            row = std::move(now);
    }

    void addNotes(const std::vector<Message>& notes) {
        for (const Message& note : notes)
            if (noted_.insert(note.text()).second)
                result_.notes.push_back(note);
    }

    const Subject& subject_;
    const Graph& graph_;
    Depth depth_;
    Comparison result_;
    CompareRequest request_;
    TaskComparer tasks_;
    std::optional<CompareRequest> nearest_;
    std::vector<Lane> lanes_;
    std::set<std::string> noted_;
    std::pair<bool, double> largestLoss_;
};

} // namespace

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

Comparison compareSamples(const Subject& subject, const CompareRequest& request, Depth depth,
                          const Progress& progress) {
    return Comparer(subject, request, depth).run(progress);
}

} // namespace stagescope
