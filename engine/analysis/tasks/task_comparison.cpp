#include "analysis/tasks/task_comparison.h"

#include "analysis/boxes.h"
#include "analysis/comparer.h"
#include "analysis/tasks/cut_tail.h"
#include "analysis/tasks/labels.h"
#include "analysis/tasks/recognition.h"
#include "core/text.h"
#include "exec/packets.h"
#include "network/math/movement.h"
#include "network/surgery.h"
#include "stages/detection.h"

#include <algorithm>

namespace stagescope {
namespace {

constexpr std::size_t kSimulator = 1;

std::string metadataOf(const Network* network, const std::string& key) {
    return network != nullptr && network->metadata.contains(key) ? network->metadata.at(key) : std::string();
}

/// A blob does not hold them. With a mask they are in pixels, and without one in cells.
std::vector<float> anchorSizesOf(const Network* network, StageRef stage, const Task::Head& head, int pictureWidth) {
    for (const LayerId id : network != nullptr ? network->layersOfType("RegionYolo") : std::vector<LayerId>()) {
        const Layer& layer = network->layer(id);
        if (layer.name != stage.layer() || !layer.attributes.has("anchors"))
            continue;
        const auto anchors = layer.attributes.reals("anchors");
        const bool isMasked = !stage.params<stages::RegionYoloParams>().softmax;
        const float unit = isMasked ? 1 : static_cast<float>(pictureWidth) / static_cast<float>(head.width);
        std::vector<float> sizes;
        for (int anchor = 0; anchor < head.anchors; ++anchor) {
            const auto at = 2 * static_cast<std::size_t>(isMasked ? layer.attributes.reals("mask").at(anchor) : anchor);
            if (at >= anchors.size() || at + 1 == anchors.size())
                return {};
            sizes.insert(sizes.end(),
                         {unit * static_cast<float>(anchors[at]), unit * static_cast<float>(anchors[at + 1])});
        }
        return sizes;
    }
    return {};
}

std::optional<Task::Head> regionOf(DataRef output, const Tensor& values, const Network* network, int pictureWidth) {
    const StageRef stage = makerOf(output);
    if (!stage || !stage.is(stages::RegionYolo) || stage.input().rank() < 3)
        return std::nullopt;
    const auto& params = stage.params<stages::RegionYoloParams>();
    Task::Head head{.output = output->name,
                    .fields = 5 + params.classes,
                    .anchors = params.softmax ? params.regions : params.maskSize,
                    .height = stage.input().dim(Dim::H),
                    .width = stage.input().dim(Dim::W)};
    if (params.coordinates != 4 || params.classes < 1 ||
        std::int64_t{head.fields} * head.anchors * head.height * head.width != std::ssize(values))
        return std::nullopt;
    head.anchorSizes = anchorSizesOf(network, stage, head, pictureWidth);
    return head;
}

bool hasAll(const NamedTensors& outputs, const Task& task) {
    return std::ranges::all_of(task.outputs, [&](const std::string& name) { return outputs.contains(name); });
}

NamedTensors withDecodedRows(NamedTensors outputs, const CutTail* tail) {
    if (tail != nullptr && hasAll(outputs, tail->task))
        outputs[CutTail::kRows] = tail->rowsOfOutputs(outputs);
    return outputs;
}

} // namespace

BoxRules rulesOf(const Tolerances& tolerances) {
    return {tolerances.boxScore, tolerances.boxOverlap, 2 * tolerances.error};
}

TaskComparer::TaskComparer(const Network* network, const Graph& graph, const CompareRequest& request)
    : network_(network), graph_(graph), request_(request) {
    const std::vector<DataRef> inputs = networkPorts(graph, DataUsage::Input);
    const auto picture = std::ranges::find_if(inputs, [](DataRef input) { return colourAxis(hostShape(input)) >= 0; });
    if (picture != inputs.end())
        picture_ = *picture;
}

/// In the trusted shapes. An output of another size is left out.
NamedTensors TaskComparer::firstItems(const NamedTensors& outputs, const NamedTensors& trusted) const {
    const std::int64_t batch = hostShape(picture_).front();
    NamedTensors items;
    for (const auto& [name, wanted] : trusted)
        if (const auto found = outputs.find(name); found != outputs.end() && found->second.size() == wanted.size()) {
            const Tensor values = found->second.reshaped(wanted.shape());
            const bool isBatched = batch > 1 && values.rank() > 0 && values.shape().front() == batch;
            items[name] = isBatched ? math::sliceAxis(values, 0, {0, 1}) : values;
        }
    return items;
}

void TaskComparer::recognize(const Trace& trace, const std::string& deviceSource) {
    const std::vector<std::string> labels =
        request_.labels.empty() ? labelsInMetadata(metadataOf(network_, "names")) : request_.labels;
    const Shape shape = hostShape(picture_);
    TaskClues clues{.picture = shape,
                    .hasOneInput = networkPorts(graph_, DataUsage::Input).size() == 1,
                    .labels = static_cast<int>(std::ssize(labels) - std::ranges::count(labels, "")),
                    .isOriented = metadataOf(network_, "task") == "obb"};
    const NamedTensors trusted = firstItems(trace.trusted, trace.trusted);
    for (const DataRef output : networkPorts(graph_, DataUsage::Output))
        if (const auto values = trusted.find(output->name); values != trusted.end())
            clues.outputs.push_back(
                {output->name, values->second, holdsBoxes(output),
                 regionOf(output, values->second, network_, static_cast<int>(shape[colourAxis(shape) == 1 ? 3 : 2]))});
    const Tolerances& tolerances = request_.tolerances;
    for (const Task& task : request_.cutTail ? std::vector{request_.cutTail->task} : recognizeTasks(clues)) {
        if (!hasAll(firstItems(trace.simulator.values, trace.trusted), task))
            continue;
        TaskComparison found{.output = joined(task.outputs), .picture = picture_->name, .task = task};
        found.rules = rulesOf(tolerances);
        found.minAgreement = tolerances.minAgreement;
        found.labels = fittedLabels(labels, task.classes);
        if (found.labels.empty() && !request_.labels.empty())
            notes_.push_back(counted("the labels do not fit output {1}: it has {2} classes, but there is {0} label",
                                     "the labels do not fit output {1}: it has {2} classes, but there are {0} labels",
                                     clues.labels, found.output, task.classes));
        if (!task.knowsSizes())
            notes_.push_back(
                msg("the anchors of {0} are not in the network, so its boxes have nominal sizes", found.output));
        found.sources = {hasAll(request_.expected, task) ? "expected" : "reference", "simulator"};
        if (hasAll(trace.device.values, task))
            found.sources.push_back(deviceSource);
        accuracies_.emplace_back(found.sources.size());
        tasks_.push_back(std::move(found));
    }
}

void TaskComparer::add(const Trace& trace, const Sample& sample, const std::string& deviceSource) {
    samplesWithTruth_ += sample.truth.shows || sample.truth.boxes ? 1 : 0;
    if (!picture_)
        return;
    if (samples_++ == 0)
        recognize(trace, deviceSource);
    const CutTail* tail = request_.cutTail.get();
    const auto itemsOf = [&](const NamedTensors& outputs) {
        return withDecodedRows(firstItems(outputs, trace.trusted), tail);
    };
    std::array sources{itemsOf(trace.trusted), itemsOf(trace.simulator.values), itemsOf(trace.device.values)};
    if (tail != nullptr && tail->rowsOfUncut && !hasAll(request_.expected, tail->task))
        sources[0][CutTail::kRows] = tail->rowsOfUncut(asTheDeviceTakes(sample.load(), graph_));
    for (std::size_t index = 0; index < tasks_.size(); ++index) {
        TaskComparison& task = tasks_[index];
        TaskComparison::Picture& picture = task.pictures.emplace_back(TaskComparison::Picture{sample});
        for (std::size_t source = 0; source < task.sources.size(); ++source) {
            picture.answers.push_back(answerOf(task.task, sources.at(source), task.rules));
            picture.agreements.push_back(agreementOf(task.task, sources.at(source), sources[0], task.rules));
            accuracies_[index][source].add(task.task, task.labels, sources.at(source), sample.truth);
        }
        if (!trace.settled)
            continue;
        // What the network's own near-ties cost the simulator, they may cost a device too.
        const Agreement settled = agreementOf(task.task, itemsOf(trace.settled->values), sources[0], task.rules);
        const std::int64_t excused = std::max<std::int64_t>(picture.agreements[kSimulator].lost() - settled.lost(), 0);
        for (Agreement& agreement : picture.agreements)
            agreement.tied += std::min(excused, agreement.lost());
    }
}

bool TaskComparer::covers(const std::string& output) const {
    return std::ranges::any_of(
        tasks_, [&](const TaskComparison& task) { return std::ranges::count(task.task.outputs, output) > 0; });
}

std::vector<TaskComparison> TaskComparer::finish(std::vector<Message>& notes) {
    int used = 0;
    for (std::size_t index = 0; index < tasks_.size(); ++index)
        for (const AccuracySum& sum : accuracies_[index])
            if (const std::optional<Accuracy> accuracy = sum.result()) {
                tasks_[index].accuracies.push_back(*accuracy);
                used = std::max(used, accuracy->pictures);
            }
    notes.insert(notes.end(), notes_.begin(), notes_.end());
    if (used < samplesWithTruth_)
        notes.push_back(counted("the ground truth of {0} input is not used: it fits no task, or has a class that the "
                                "network lacks, which --labels may mend",
                                "the ground truth of {0} inputs is not used: it fits no task, or has a class that the "
                                "network lacks, which --labels may mend",
                                samplesWithTruth_ - used));
    if (tasks_.empty() && request_.tolerances.minAgreement)
        notes.push_back(
            msg("no task is recognised in the outputs, so there is no agreement to hold against --min-agreement"));
    return std::move(tasks_);
}

Agreement TaskComparison::agreement(std::size_t source) const {
    Agreement sum;
    for (const Picture& each : pictures) {
        sum.agreed += each.agreements.at(source).agreed;
        sum.total += each.agreements.at(source).total;
        sum.tied += each.agreements.at(source).tied;
    }
    return sum;
}

bool TaskComparison::suffices(const Agreement& agreement) const {
    return minAgreement ? agreement.share() >= *minAgreement
                        : Agreement{agreement.agreed + agreement.tied, agreement.total}.share() >= kUsualAgreement;
}

LostTasks LostAgreement::outputs() const {
    LostTasks lost;
    (source == kSimulator ? lost.simulator : lost.device).insert(task->task.outputs.begin(), task->task.outputs.end());
    return lost;
}

std::vector<LostAgreement> lostAgreements(const std::vector<TaskComparison>& tasks) {
    std::vector<LostAgreement> lost;
    for (const TaskComparison& task : tasks)
        for (std::size_t source = kSimulator; source < task.sources.size(); ++source) {
            if (task.suffices(task.agreement(source)))
                continue;
            const auto worst = std::ranges::max_element(task.pictures, {}, [&](const TaskComparison::Picture& each) {
                return std::pair(each.agreements[source].lost(), each.agreements[source].tied);
            });
            lost.push_back({&task, source, static_cast<std::size_t>(worst - task.pictures.begin())});
        }
    std::ranges::stable_sort(lost, {}, &LostAgreement::source);
    return lost;
}

} // namespace stagescope
