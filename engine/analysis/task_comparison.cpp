#include "analysis/task_comparison.h"

#include "analysis/boxes.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

/// One for each class that has one. The background, which comes first, may be missing on either side.
std::vector<std::string> labelsFor(const TaskComparison& task, std::vector<std::string> labels,
                                   std::vector<Message>& notes) {
    const int classes = task.task.classes;
    const auto surplus = std::ssize(labels) - classes;
    if (labels.empty() || classes == 0 || surplus == 0)
        return labels;
    if (surplus == 1)
        return {labels.begin() + 1, labels.end()};
    if (surplus == -1) {
        labels.emplace(labels.begin());
        return labels;
    }
    notes.push_back(counted("the labels do not fit output {1}: it has {2} classes, but there is {0} label",
                            "the labels do not fit output {1}: it has {2} classes, but there are {0} labels",
                            labels.size(), task.output, classes));
    return {};
}

void recognizeTasks(Comparison& result, const Graph& graph, const Trace& trace, const CompareRequest& request) {
    const std::vector<DataRef> inputs = networkPorts(graph, DataUsage::Input);
    const auto picture = std::ranges::find_if(inputs, [](DataRef input) { return colourAxis(hostShape(input)) >= 0; });
    if (picture == inputs.end())
        return;
    for (const OutputReading& reading : trace.outputs) {
        const DataRef output = graph.data(reading.data);
        const auto task =
            recognizeTask({reading.trustedValues, hostShape(*picture), holdsBoxes(output),
                           inputs.size() == 1 && trace.outputs.size() == 1, static_cast<int>(request.labels.size())});
        if (!task)
            continue;
        TaskComparison found{.output = output->name, .picture = (*picture)->name, .task = *task};
        found.rules = {request.tolerances.boxScore, request.tolerances.boxOverlap};
        found.labels = labelsFor(found, request.labels, result.notes);
        found.sources = {request.expected.contains(sourceTensorOf(output)) ? "expected" : "reference", "simulator"};
        if (reading.deviceValues)
            found.sources.push_back(result.deviceSource);
        result.tasks.push_back(std::move(found));
    }
}

} // namespace

void addAnswers(Comparison& result, const Graph& graph, const Trace& trace, const Sample& sample,
                const CompareRequest& request, bool isFirst) {
    if (isFirst)
        recognizeTasks(result, graph, trace, request);
    for (TaskComparison& task : result.tasks) {
        const auto reading = std::ranges::find(trace.outputs, task.output,
                                               [&](const OutputReading& each) { return graph.data(each.data)->name; });
        TaskComparison::Picture& picture = task.pictures.emplace_back(TaskComparison::Picture{sample});
        for (const Tensor& values : {reading->trustedValues, reading->simulatedValues, reading->deviceValues})
            if (values)
                picture.answers.push_back(
                    answerOf(task.task, values.reshaped(reading->trustedValues.shape()), task.rules));
        for (const Answer& answer : picture.answers)
            picture.agreements.push_back(agreementOf(task.task, answer, picture.answers.front(), task.rules));
    }
}

Agreement TaskComparison::agreement(std::size_t source) const {
    Agreement sum;
    for (const Picture& each : pictures) {
        sum.agreed += each.agreements.at(source).agreed;
        sum.total += each.agreements.at(source).total;
    }
    return sum;
}

} // namespace stagescope
