#include "graph/rewriter.h"

#include "core/distinct.h"
#include "core/progress.h"
#include "graph/prefetch.h"

#include <algorithm>
#include <utility>

// What the rewriter remembers: causes, origins and the net changes of a pass. Its edits are in rewriter_edits.cpp.
namespace stagescope {
namespace {

/// The latest cause of an edit, for each id.
class Touches {
public:
    void record(int id, const Shared<Cause>& cause) {
        if (id >= std::ssize(causes_))
            causes_.resize(id + 1);
        causes_[id] = cause;
    }
    const std::vector<Shared<Cause>>& causes() const { return causes_; }

private:
    std::vector<Shared<Cause>> causes_;
};

bool looksAlike(const Stage& a, const Stage& b) {
    return a.name == b.name && a.kind == b.kind && a.foreignType == b.foreignType && a.params == b.params &&
           a.inputs == b.inputs && a.outputs == b.outputs && a.scratch == b.scratch && a.shaves == b.shaves &&
           a.host == b.host && a.injected == b.injected && a.awaited == b.awaited && a.marks == b.marks;
}

bool looksAlike(const Data& a, const Data& b) {
    return a.name == b.name && a.desc == b.desc && a.strideRules == b.strideRules && a.content == b.content &&
           a.view == b.view && a.shapeEdge == b.shapeEdge && a.memory == b.memory && a.placement == b.placement &&
           a.marks == b.marks;
}

/// Lists the net changes, and drops the records that were removed.
template <typename Record>
auto settle(const SharedTable<Record>& before, SharedTable<Record>& after, const Touches& touches) {
    std::vector<Change<decltype(Record::id)>> changes;
    for (int index = 0; index < std::ssize(touches.causes()); ++index) {
        if (index + kAhead < std::ssize(touches.causes()) && touches.causes()[index + kAhead]) {
            prefetch(before.find(index + kAhead));
            prefetch(after.find(index + kAhead));
        }
        const auto& cause = touches.causes()[index];
        if (!cause)
            continue;
        const Record* old = before.find(index);
        const Record& now = *after.find(index);
        if (now.removed) {
            if (old != nullptr)
                changes.push_back({now.id, ChangeKind::Removed, cause});
            after.erase(index);
        } else if (old == nullptr) {
            changes.push_back({now.id, ChangeKind::Added, now.created});
        } else if (!looksAlike(*old, now)) {
            changes.push_back({now.id, ChangeKind::Changed, cause});
        }
    }
    changes.shrink_to_fit();
    return changes;
}

/// The first stage's origin, with the layers of all.
Shared<Origin> combined(const std::vector<StageRef>& stages) {
    const Shared<Origin>& principal = stages.front()->origin;
    if (std::ranges::all_of(stages, [&](StageRef stage) { return stage->origin == principal; }))
        return principal;
    Origin origin = *principal;
    for (const StageRef stage : stages)
        if (stage->origin != principal)
            origin.layers.insert(origin.layers.end(), stage->origin->layers.begin(), stage->origin->layers.end());
    dropRepeats(origin.layers);
    return origin == *principal ? principal : Shared(std::move(origin));
}

} // namespace

struct Rewriter::Journal {
    Graph before;
    Lean<std::string> pass;
    Shared<Cause> cause;
    Shared<Origin> origin;
    Touches stages;
    Touches data;
    const Progress* progress = nullptr;
};

Rewriter::Rewriter(const Graph& before, std::string pass, Message reason)
    : graph_(before), journal_(new Journal{before, Lean(std::move(pass))}) {
    because(std::move(reason));
}

Rewriter::~Rewriter() = default;

void Rewriter::watch(const Progress& progress) {
    journal_->progress = &progress;
}

void Rewriter::because(Message reason, const std::vector<StageRef>& from) {
    if (journal_->progress != nullptr)
        journal_->progress->checkpoint();
    std::vector<StageId> trail;
    for (const StageRef stage : from) {
        // A stage of this same pass may not outlast it, so the trail also leads to the stages that it came from.
        trail.push_back(stage.id());
        if (!journal_->before.stage(stage.id()))
            for (const StageId earlier : stage->created->from)
                if (journal_->before.stage(earlier))
                    trail.push_back(earlier);
    }
    dropRepeats(trail);
    if (Shared<Cause>& present = journal_->cause; !present || present->reason != reason || present->from != trail) {
        Cause& cause = present.create() = {journal_->pass, std::move(reason)};
        for (const StageId stage : trail)
            cause.from.push_back(stage);
    }
    static const Shared kNowhere{Origin()};
    journal_->origin = from.empty() ? kNowhere : combined(from);
}

void Rewriter::because(Message reason, const std::vector<StageRef>& from, Origin origin) {
    because(std::move(reason), from);
    if (*journal_->origin != origin)
        journal_->origin = Shared(std::move(origin));
}

Stage& Rewriter::edit(StageRef stage) {
    const int index = static_cast<int>(graph_.stage(stage.id())->id);
    journal_->stages.record(index, journal_->cause);
    return graph_.stages_.edit(index);
}

Data& Rewriter::edit(DataRef data) {
    Data& record = editLinks(data.id());
    journal_->data.record(static_cast<int>(data.id()), journal_->cause);
    return record;
}

Data& Rewriter::editLinks(DataId data) {
    return graph_.data_.edit(static_cast<int>(graph_.data(data)->id));
}

DataRef Rewriter::addData(std::string name, const DataDesc& desc, DataUsage usage) {
    const int index = graph_.data_.size();
    Data& record = graph_.data_.edit(index);
    record.id = static_cast<DataId>(index);
    record.name = std::move(name);
    record.usage = usage;
    record.desc = desc;
    record.created = journal_->cause;
    journal_->data.record(index, journal_->cause);
    return graph_.data(static_cast<DataId>(index));
}

StageRef Rewriter::addStage(const StageKind& kind, std::string name, const std::vector<DataRef>& inputs,
                            const std::vector<DataRef>& outputs, Params params) {
    const auto id = static_cast<StageId>(graph_.stages_.size());
    Stage& record = graph_.stages_.edit(static_cast<int>(id));
    record.id = id;
    record.name = std::move(name);
    record.kind = &kind;
    record.params = std::move(params);
    record.origin = journal_->origin;
    record.created = journal_->cause;
    journal_->stages.record(static_cast<int>(id), journal_->cause);
    ++graph_.stageCount_;
    graph_.order_ = nullptr;
    const StageRef stage = graph_.stage(id);
    for (const DataRef input : inputs)
        addInput(stage, input);
    for (const DataRef output : outputs)
        addOutput(stage, output);
    return stage;
}

void Rewriter::absorb(StageRef stage, StageRef other) {
    auto origin = combined({stage, other});
    edit(stage).origin = std::move(origin);
}

void Rewriter::removeUnusedData() {
    const auto cause = std::exchange(journal_->cause, Shared(Cause{journal_->pass, msg("no stage uses it any more")}));
    const auto isUnused = [](DataRef data) {
        return data && data->readers.empty() && data->producer == StageId::None && data->shaped.empty() &&
               !data.is(DataUsage::Input) && !data.is(DataUsage::Output);
    };
    const SharedTable<Data>& before = journal_->before.data_;
    // A record that is still shared with the graph before the pass is in use as it was then.
    const std::vector<int> edited = graph_.data_.editedSince(before);
    for (std::size_t index = 0; index < edited.size(); ++index) {
        if (index + kAhead < edited.size()) {
            prefetch(graph_.data_.find(edited[index + kAhead]));
            prefetch(before.find(edited[index + kAhead]));
        }
        const int id = edited[index];
        for (DataRef data = graph_.data(static_cast<DataId>(id)); isUnused(data);)
            remove(std::exchange(data, data.shapeHolder()));
        // Edits that were undone, or that connected a stage as it had been, need no record of their own.
        if (const Data* old = before.find(id); old != nullptr && *old == *graph_.data_.find(id))
            graph_.data_.share(id, before);
    }
    journal_->cause = cause;
}

Rewriter::Result Rewriter::finish() {
    if (!journal_->stages.causes().empty() || !journal_->data.causes().empty())
        removeUnusedData();
    Changes changes{settle(journal_->before.stages_, graph_.stages_, journal_->stages),
                    settle(journal_->before.data_, graph_.data_, journal_->data)};
    if (graph_.info_.pinnedOrder != journal_->before.info().pinnedOrder)
        graph_.order_ = nullptr;
    graph_.order();
    graph_.completeNestings();
    return {std::move(graph_), std::move(changes)};
}

} // namespace stagescope
