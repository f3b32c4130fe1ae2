#pragma once

#include "analysis/blame.h"
#include "analysis/tasks/accuracy.h"

namespace stagescope {

/// Gathers what each source makes of the samples. The first sample decides which outputs have a task.
class TaskComparer {
public:
    /// All three must outlive it. `network` is null for a blob.
    TaskComparer(const Network* network, const Graph& graph, const CompareRequest& request);

    /// Only the outputs of the trace are used.
    void add(const Trace& trace, const Sample& sample, const std::string& deviceSource);
    /// Whether the output belongs to a task.
    bool covers(const std::string& output) const;
    /// Adds to the notes what could not be used.
    std::vector<TaskComparison> finish(std::vector<Message>& notes);

private:
    void recognize(const Trace& trace, const std::string& deviceSource);
    NamedTensors firstItems(const NamedTensors& outputs, const NamedTensors& trusted) const;

    const Network* network_;
    const Graph& graph_;
    const CompareRequest& request_;
    DataRef picture_;
    int samples_ = 0, samplesWithTruth_ = 0;
    std::vector<TaskComparison> tasks_;
    /// For each task and source.
    std::vector<std::vector<AccuracySum>> accuracies_;
    std::vector<Message> notes_;
};

BoxRules rulesOf(const Tolerances& tolerances);

/// A source whose agreement over all pictures is too low.
struct LostAgreement {
    const TaskComparison* task = nullptr;
    std::size_t source = 0;
    /// The picture on which it loses most.
    std::size_t picture = 0;

    LostTasks outputs() const;
};
/// The simulator's first.
std::vector<LostAgreement> lostAgreements(const std::vector<TaskComparison>& tasks);

} // namespace stagescope
