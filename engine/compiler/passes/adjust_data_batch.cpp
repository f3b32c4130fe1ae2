#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "compiler/stage_limit.h"
#include "core/error.h"
#include "stages/loop.h"
#include "stages/structural.h"

#include <algorithm>
#include <list>

namespace stagescope::passes {
namespace {

using namespace stages;

/// A loop costs a copy at each end, so runs of up to this many stages are written out for each item instead.
constexpr std::size_t kLongestUnrolled = 2;

/// The batch that the stage cannot take; 1 if there is none.
int refusedBatch(StageRef stage) {
    const auto support = batchSupport(stage);
    for (int port = 0; port < stage.inputCount(); ++port)
        if (support.inputs[port] == BatchSupport::Split)
            return stage.input(port).dim(Dim::N, 1);
    return 1;
}

/// Stages that can run on one item after another without waiting for any other stage.
struct Run {
    std::vector<StageRef> stages;
    int batch = 1;
    std::set<StageRef> members;

    bool has(StageRef stage) const { return members.contains(stage); }
    bool isReadOutside(DataRef data) const {
        return data.is(DataUsage::Output) ||
               !std::ranges::all_of(data.consumers(), [&](StageRef reader) { return has(reader); });
    }
};

/// Takes the first of `pending`, and those after it that depend on the run alone, until a stage that feeds one which
/// is not pending.
Run takeRun(std::list<StageRef>& pending, std::set<StageRef>& untaken) {
    const StageRef first = pending.front();
    Run run{{}, refusedBatch(first)};
    for (auto next = pending.begin(); next != pending.end();) {
        const StageRef stage = *next;
        if (stage == first ||
            std::ranges::all_of(stage.predecessors(), [&](StageRef earlier) { return run.has(earlier); })) {
            require(refusedBatch(stage) == run.batch, "stages {0} and {1} have different batches", stage->name,
                    first->name);
            run.stages.push_back(stage);
            run.members.insert(untaken.extract(stage));
            next = pending.erase(next);
        } else {
            ++next;
        }
        if (!std::ranges::all_of(stage.successors(), [&](StageRef later) { return untaken.contains(later); }))
            break;
    }
    return run;
}

std::string itemSuffix(int item, int batch) {
    return "@batch=" + std::to_string(item + 1) + "/" + std::to_string(batch);
}

void unroll(Rewriter& edit, const Run& run) {
    std::map<DataRef, std::vector<DataRef>> items;
    std::vector<DataRef> toSplit;
    std::vector<DataRef> toJoin;
    const auto divide = [&](DataRef data, std::vector<DataRef>* border) {
        const auto [entry, isNew] = items.try_emplace(data);
        for (int item = 0; isNew && item < run.batch; ++item)
            entry->second.push_back(
                edit.addData(data->name + itemSuffix(item, run.batch), data->desc.withDim(Dim::N, 1)));
        if (isNew && border != nullptr)
            border->push_back(data);
        return entry->second;
    };

    for (const StageRef stage : run.stages) {
        edit.because(
            msg("{0} cannot take a batch, so it is repeated for each of the {1} items", stage->name, run.batch),
            {stage});
        const auto support = batchSupport(stage);
        std::vector<std::vector<DataRef>> inputs(run.batch, stage.inputs());
        std::vector<std::vector<DataRef>> outputs(run.batch);
        for (int port = 0; port < stage.inputCount(); ++port)
            if (support.inputs[port] == BatchSupport::Split)
                for (int item = 0; const DataRef part : divide(stage.input(port), &toSplit))
                    inputs[item++][port] = part;
        for (const DataRef output : stage.outputs())
            for (int item = 0; const DataRef part : divide(output, run.isReadOutside(output) ? &toJoin : nullptr))
                outputs[item++].push_back(part);
        for (int item = 0; item < run.batch; ++item)
            edit.duplicate(stage, itemSuffix(item, run.batch), inputs[item], outputs[item]);
    }

    edit.because(msg("{0} takes one of the {1} items at a time", run.stages.front()->name, run.batch), run.stages);
    for (const StageRef stage : run.stages)
        edit.remove(stage);
    for (const DataRef data : toSplit)
        addSplit(edit, data->name + "@split-batch", Dim::N, data, items.at(data));
    for (const DataRef data : toJoin)
        addConcat(edit, data->name + "@concat-batch", Dim::N, items.at(data), data);
}

class BatchLoop {
public:
    BatchLoop(Rewriter& edit, const Run& run) : edit_(edit), run_(run) {}

    void build(int number) {
        edit_.because(counted("{0} stage, {1}, cannot take a batch, so it loops over its {2} items",
                              "{0} stages from {1} on cannot take a batch, so they loop over its {2} items",
                              run_.stages.size(), run_.stages.front()->name, run_.batch),
                      {run_.stages.front()});
        for (const StageRef stage : run_.stages) {
            const auto support = batchSupport(stage);
            for (int port = 0; port < stage.inputCount(); ++port)
                enter(stage, port, support.inputs[port].has_value());
            for (int port = 0; port < stage.outputCount(); ++port)
                leave(stage, port);
        }
        start_.iterations = end_.iterations = run_.batch;
        const std::string suffix = "@Batch@" + std::to_string(number);
        const StageRef start = edit_.addStage(LoopStart, "LoopStart" + suffix, startInputs_, startOutputs_);
        start_.end = edit_.addStage(LoopEnd, "LoopEnd" + suffix, endInputs_, endOutputs_, end_).id();
        edit_.setParams(start, start_);
    }

private:
    void enter(StageRef stage, int port, bool isBatched) {
        const DataRef input = stage.input(port);
        if (input.producer() ? run_.has(input.producer()) : !isBatched)
            return;
        const int loopPort = static_cast<int>(startInputs_.size());
        if (isBatched)
            start_.slices.push_back({loopPort, loopPort});
        else
            start_.shared.push_back({loopPort, loopPort});
        startInputs_.push_back(input);
        startOutputs_.push_back(edit_.addData(input->name + "@LoopStartOutput@" + input->name,
                                              isBatched ? input->desc.withDim(Dim::N, 1) : input->desc));
        // Since the end reads it too, it lives through all turns.
        endInputs_.push_back(input);
        edit_.setInput(stage, port, startOutputs_.back());
    }

    void leave(StageRef stage, int port) {
        const DataRef whole = stage.output(port);
        const DataRef item = edit_.duplicate(whole, "@batch@" + whole->name, whole->desc.withDim(Dim::N, 1));
        edit_.setOutput(stage, port, item);
        if (run_.isReadOutside(whole)) {
            end_.slices.push_back({static_cast<int>(endOutputs_.size()), static_cast<int>(endInputs_.size())});
            endInputs_.push_back(item);
            endOutputs_.push_back(whole);
        }
        for (const Use use : whole.uses())
            if (run_.has(use.stage))
                edit_.setInput(use.stage, use.port, item);
    }

    Rewriter& edit_;
    const Run& run_;
    LoopParams start_, end_;
    std::vector<DataRef> startInputs_, startOutputs_, endInputs_, endOutputs_;
};

void run(PassContext& context) {
    std::list<StageRef> pending;
    std::ranges::copy_if(context.graph.stages(), std::back_inserter(pending),
                         [](StageRef stage) { return refusedBatch(stage) != 1; });
    std::set<StageRef> untaken(pending.begin(), pending.end());
    for (int loops = 0; !pending.empty();) {
        const Run run = takeRun(pending, untaken);
        if (run.stages.size() <= kLongestUnrolled && hasRoomFor(context.graph, std::ssize(run.stages) * run.batch))
            unroll(context.edit, run);
        else
            BatchLoop(context.edit, run).build(loops++);
    }
}

} // namespace

const Pass adjustDataBatch{"adjustDataBatch",
                           "Repeats the stages that cannot take a batch for each item, written out or in a loop.", run};

} // namespace stagescope::passes
