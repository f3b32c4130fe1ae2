#include "graph/rewriter.h"

#include "core/error.h"

#include <algorithm>
#include <utility>

namespace stagescope {
namespace {

/// The latest cause of an edit, for each id.
class Touches {
public:
    void record(int id, const std::shared_ptr<const Cause>& cause) {
        if (id >= std::ssize(causes_))
            causes_.resize(id + 1);
        causes_[id] = cause;
    }
    const std::vector<std::shared_ptr<const Cause>>& causes() const { return causes_; }

private:
    std::vector<std::shared_ptr<const Cause>> causes_;
};

bool looksAlike(const Stage& a, const Stage& b) {
    return a.name == b.name && a.kind == b.kind && a.foreignType == b.foreignType && a.params == b.params &&
           a.inputs == b.inputs && a.outputs == b.outputs && a.scratch == b.scratch && a.shaves == b.shaves &&
           a.host == b.host && a.injected == b.injected && a.marks == b.marks;
}

bool looksAlike(const Data& a, const Data& b) {
    return a.name == b.name && a.desc == b.desc && a.strideRules == b.strideRules && a.content == b.content &&
           a.view == b.view && a.memory == b.memory && a.placement == b.placement && a.marks == b.marks;
}

/// Lists the net changes, and drops the records that were removed.
template <typename Record>
auto settle(const SharedTable<Record>& before, SharedTable<Record>& after, const Touches& touches) {
    std::vector<Change<decltype(Record::id)>> changes;
    for (int index = 0; index < std::ssize(touches.causes()); ++index) {
        const auto& cause = touches.causes()[index];
        if (cause == nullptr)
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
    return changes;
}

std::shared_ptr<const Origin> combined(const std::shared_ptr<const Origin>& principal, const Origin& other) {
    Origin origin = *principal;
    for (const std::string& layer : other.layers)
        if (std::find(origin.layers.begin(), origin.layers.end(), layer) == origin.layers.end())
            origin.layers.push_back(layer);
    return origin == *principal ? principal : std::make_shared<Origin>(std::move(origin));
}

} // namespace

struct Rewriter::Journal {
    Graph before;
    std::string pass;
    std::shared_ptr<const Cause> cause;
    std::shared_ptr<const Origin> origin;
    Touches stages;
    Touches data;
};

Rewriter::Rewriter(const Graph& before, std::string pass, Message reason)
    : graph_(before), journal_(new Journal{before, std::move(pass)}) {
    because(std::move(reason));
}

Rewriter::~Rewriter() = default;

void Rewriter::because(Message reason, const std::vector<StageRef>& from) {
    Cause cause{journal_->pass, std::move(reason), {}};
    std::shared_ptr<const Origin> origin;
    const auto addSource = [&](StageId id) {
        if (std::find(cause.from.begin(), cause.from.end(), id) == cause.from.end())
            cause.from.push_back(id);
    };
    for (const StageRef stage : from) {
        origin = origin == nullptr ? stage->origin : combined(origin, *stage->origin);
        // A stage of this same pass may not outlast it, so the trail also leads to the stages that it came from.
        addSource(stage.id());
        if (!journal_->before.stage(stage.id()))
            for (const StageId earlier : stage->created->from)
                if (journal_->before.stage(earlier))
                    addSource(earlier);
    }
    journal_->cause = std::make_shared<Cause>(std::move(cause));
    journal_->origin = origin != nullptr ? origin : std::make_shared<Origin>();
}

void Rewriter::because(Message reason, const std::vector<StageRef>& from, Origin origin) {
    because(std::move(reason), from);
    journal_->origin = std::make_shared<Origin>(std::move(origin));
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
    graph_.data_.append() = {.id = static_cast<DataId>(index),
                             .name = std::move(name),
                             .usage = usage,
                             .desc = desc,
                             .created = journal_->cause};
    journal_->data.record(index, journal_->cause);
    return graph_.data(static_cast<DataId>(index));
}

DataRef Rewriter::addConstant(std::string name, const DataDesc& desc, Content content) {
    const DataRef data = addData(std::move(name), desc, DataUsage::Const);
    setContent(data, std::move(content));
    return data;
}

DataRef Rewriter::addFake() {
    return addData("<fake>", DataDesc::fromShape(Precision::FP16, {1}), DataUsage::Fake);
}

DataRef Rewriter::duplicate(DataRef original, std::string_view suffix, std::optional<DataDesc> desc, Content content) {
    const bool isPort = original.is(DataUsage::Input) || original.is(DataUsage::Output);
    const DataRef copy = addData(original->name + std::string(suffix), desc.value_or(original->desc),
                                 isPort ? DataUsage::Intermediate : original->usage);
    Data& record = edit(copy);
    record.marks = original->marks;
    if (original.is(DataUsage::Const))
        record.content = content ? std::move(content) : original->content;
    return copy;
}

void Rewriter::remove(DataRef data) {
    require(data.useCount() == 0 && !data.producer(), "data {0} cannot be removed while a stage uses it", data->name);
    setView(data, std::nullopt);
    for (const DataRef child : data.children())
        setView(child, std::nullopt);
    edit(data).removed = true;
}

void Rewriter::rename(DataRef data, std::string name) {
    edit(data).name = std::move(name);
}

void Rewriter::setDesc(DataRef data, const DataDesc& desc) {
    if (data->desc != desc)
        edit(data).desc = desc;
}

void Rewriter::setContent(DataRef data, Content content) {
    edit(data).content = std::move(content);
}

void Rewriter::setStrideRules(DataRef data, const StrideRules& rules) {
    if (data->strideRules != rules)
        edit(data).strideRules = rules;
}

void Rewriter::requireStrides(DataRef data, const StrideRules& rules) {
    setStrideRules(data, data->strideRules.mergedWith(rules, data.rank()));
}

void Rewriter::setMemory(DataRef data, MemoryKind memory) {
    if (data->memory != memory)
        edit(data).memory = memory;
}

void Rewriter::place(DataRef data, const Placement& placement) {
    if (data->placement != placement)
        edit(data).placement = placement;
}

void Rewriter::setSourceTensor(DataRef data, std::string name) {
    editLinks(data.id()).sourceTensor = std::move(name);
}

Attributes& Rewriter::marks(DataRef data) {
    return edit(data).marks;
}

void Rewriter::setView(DataRef data, const std::optional<View>& view) {
    if (view)
        for (DataRef above = graph_.data(view->parent); above; above = above.parent())
            require(above != data, "data {0} cannot be a view of itself", data->name);
    if (data->view)
        std::erase(editLinks(data->view->parent).children, data.id());
    if (view)
        editLinks(view->parent).children.push_back(data.id());
    edit(data).view = view;
}

StageRef Rewriter::addStage(const StageKind& kind, std::string name, const std::vector<DataRef>& inputs,
                            const std::vector<DataRef>& outputs, Params params) {
    const auto id = static_cast<StageId>(graph_.stages_.size());
    graph_.stages_.append() = {.id = id,
                               .name = std::move(name),
                               .kind = &kind,
                               .params = std::move(params),
                               .origin = journal_->origin,
                               .created = journal_->cause};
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

StageRef Rewriter::duplicate(StageRef original, std::string_view suffix, const std::vector<DataRef>& inputs,
                             const std::vector<DataRef>& outputs) {
    const StageRef copy =
        addStage(*original->kind, original->name + std::string(suffix), inputs, outputs, original->params);
    Stage& record = edit(copy);
    record.foreignType = original->foreignType;
    record.marks = original->marks;
    record.origin = original->origin;
    for (const DataRef scratch : original.scratch())
        addScratch(copy, scratch->desc);
    return copy;
}

void Rewriter::disconnect(StageRef stage) {
    Stage& record = edit(stage);
    for (const DataId input : record.inputs)
        std::erase_if(editLinks(input).readers, [&](Data::Reader reader) { return reader.stage == record.id; });
    for (const auto* written : {&record.outputs, &record.scratch})
        for (const DataId data : *written)
            editLinks(data).producer = StageId::None;
    record.inputs.clear();
    record.outputs.clear();
    record.scratch.clear();
    graph_.order_ = nullptr;
}

void Rewriter::remove(StageRef stage) {
    require(!stage->removed, "stage {0} was removed twice", stage->name);
    if (const StageRef host = stage.injected() ? stage : stage.host())
        undoInjection(host);
    disconnect(stage);
    edit(stage).removed = true;
    --graph_.stageCount_;
}

void Rewriter::claim(DataRef output, StageRef producer) {
    if (const StageRef earlier = output.producer())
        throw CompileError(msg("stages {0} and {1} both write {2}", earlier->name, producer->name, output->name));
    editLinks(output.id()).producer = producer.id();
    graph_.order_ = nullptr;
}

void Rewriter::addInput(StageRef stage, DataRef data) {
    editLinks(data.id()).readers.push_back({stage.id(), stage.inputCount()});
    edit(stage).inputs.push_back(data.id());
    graph_.order_ = nullptr;
}

void Rewriter::addOutput(StageRef stage, DataRef data) {
    claim(data, stage);
    edit(stage).outputs.push_back(data.id());
}

DataRef Rewriter::addScratch(StageRef stage, const DataDesc& desc) {
    const DataRef data =
        addData(stage->name + "@temp@" + std::to_string(stage->scratch.size() + 1), desc, DataUsage::Temp);
    editLinks(data.id()).producer = stage.id();
    edit(stage).scratch.push_back(data.id());
    return data;
}

DataRef Rewriter::addScratch(StageRef stage, int bytes) {
    return addScratch(stage, DataDesc::fromShape(Precision::U8, {bytes}));
}

void Rewriter::setInput(StageRef stage, int port, DataRef data) {
    const Data::Reader reader{stage.id(), port};
    const DataRef old = stage.input(port);
    if (old.producer() != data.producer())
        graph_.order_ = nullptr;
    std::erase(editLinks(old.id()).readers, reader);
    editLinks(data.id()).readers.push_back(reader);
    edit(stage).inputs[port] = data.id();
}

void Rewriter::setOutput(StageRef stage, int port, DataRef data) {
    editLinks(stage.output(port).id()).producer = StageId::None;
    claim(data, stage);
    edit(stage).outputs[port] = data.id();
}

void Rewriter::redirectUses(DataRef from, DataRef to) {
    for (const Use use : from.uses())
        setInput(use.stage, use.port, to);
}

void Rewriter::rename(StageRef stage, std::string name) {
    edit(stage).name = std::move(name);
}

void Rewriter::setKind(StageRef stage, const StageKind& kind, std::string foreignType) {
    Stage& record = edit(stage);
    record.kind = &kind;
    record.foreignType = std::move(foreignType);
}

void Rewriter::setParams(StageRef stage, Params params) {
    edit(stage).params = std::move(params);
}

void Rewriter::setShaves(StageRef stage, int shaves) {
    if (stage->shaves != shaves)
        edit(stage).shaves = shaves;
}

void Rewriter::setOrigin(StageRef stage, Origin origin) {
    edit(stage).origin = std::make_shared<Origin>(std::move(origin));
}

void Rewriter::absorb(StageRef stage, StageRef other) {
    auto origin = combined(stage->origin, *other->origin);
    edit(stage).origin = std::move(origin);
}

Attributes& Rewriter::marks(StageRef stage) {
    return edit(stage).marks;
}

void Rewriter::postpone(StageRef stage) {
    edit(stage).postponed = true;
    graph_.order_ = nullptr;
}

void Rewriter::inject(StageRef host, StageRef guest) {
    require(!host.injected() && !guest.host(), "stage {0} or {1} is part of an injection already", host->name,
            guest->name);
    edit(host).injected = guest.id();
    edit(guest).host = host.id();
    graph_.order_ = nullptr;
}

void Rewriter::undoInjection(StageRef host) {
    edit(host.injected()).host = StageId::None;
    edit(host).injected = StageId::None;
    graph_.order_ = nullptr;
}

void Rewriter::removeUnusedData() {
    const auto cause = std::exchange(journal_->cause,
                                     std::make_shared<Cause>(Cause{journal_->pass, msg("no stage uses it any more")}));
    for (const DataRef data : graph_.allData())
        if (data->readers.empty() && data->producer == StageId::None && !data.is(DataUsage::Input) &&
            !data.is(DataUsage::Output))
            remove(data);
    journal_->cause = cause;
}

Rewriter::Result Rewriter::finish() {
    if (!journal_->stages.causes().empty() || !journal_->data.causes().empty())
        removeUnusedData();
    Changes changes{settle(journal_->before.stages_, graph_.stages_, journal_->stages),
                    settle(journal_->before.data_, graph_.data_, journal_->data)};
    graph_.order();
    return {std::move(graph_), std::move(changes)};
}

} // namespace stagescope
