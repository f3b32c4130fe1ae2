#include "core/error.h"
#include "graph/rewriter.h"

#include <algorithm>
#include <utility>

// The edits, which keep the links between stages and data whole. They get records through edit(), which notes the
// change in the journal.
namespace stagescope {
namespace {

void expectSameShape(StageRef stage, DataRef old, DataRef successor) {
    require(old->shapeEdge == successor->shapeEdge,
            "stage {0} cannot take {1} in place of {2}, whose true shape is another", stage->name, successor->name,
            old->name);
}

} // namespace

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
    const bool lacksValues =
        original.is(DataUsage::Const) && !content && desc && desc->elementCount() != original->desc.elementCount();
    const DataRef copy = addData(original->name + std::string(suffix), desc.value_or(original->desc),
                                 isPort || lacksValues ? DataUsage::Intermediate : original->usage);
    Data& record = edit(copy);
    record.marks = original->marks;
    if (copy.is(DataUsage::Const))
        record.content = content ? std::move(content) : original->content;
    if (original->shapeEdge)
        setShapeEdge(copy, original->shapeEdge);
    return copy;
}

void Rewriter::remove(DataRef data) {
    require(data.useCount() == 0 && !data.producer(), "data {0} cannot be removed while a stage uses it", data->name);
    require(data->shaped.empty(), "data {0} cannot be removed while it holds the shape of other data", data->name);
    if (data->shapeEdge)
        setShapeEdge(data, std::nullopt);
    setView(data, std::nullopt);
    for (const DataRef child : data.children())
        setView(child, std::nullopt);
    edit(data).removed = true;
}

void Rewriter::rename(DataRef data, std::string name) {
    edit(data).name = std::move(name);
}

void Rewriter::setDesc(DataRef data, const DataDesc& desc) {
    if (data->desc == desc)
        return;
    edit(data).desc = desc;
    graph_.forgetNesting(data);
}

void Rewriter::setContent(DataRef data, Content content) {
    edit(data).content = std::move(content);
}

void Rewriter::setStrideRules(DataRef data, const StrideRules& rules) {
    if (data->strideRules == rules)
        return;
    edit(data).strideRules = rules;
    graph_.forgetNesting(data);
}

void Rewriter::requireStrides(DataRef data, const StrideRules& rules) {
    setStrideRules(data, data->strideRules.mergedWith(rules, data.rank()));
}

void Rewriter::setMemory(DataRef data, MemoryKind memory) {
    if (data->memory != memory)
        edit(data).memory = memory;
}

void Rewriter::place(DataRef data, const Placement& placement) {
    if (data->placement == placement)
        return;
    const auto liesByAddress = [&](DataId id) {
        const DataRef other = graph_.data(id);
        return other->view && other->view->kind == View::Kind::Bytes;
    };
    const bool movesViews = data->placement.offset != placement.offset &&
                            (liesByAddress(data.id()) || std::ranges::any_of(data->children, liesByAddress));
    edit(data).placement = placement;
    if (movesViews)
        graph_.forgetNesting(data);
}

void Rewriter::setSourceTensor(DataRef data, std::string name) {
    if (data->sourceTensor != name)
        editLinks(data.id()).sourceTensor = Lean(std::move(name));
}

Attributes& Rewriter::marks(DataRef data) {
    return edit(data).marks;
}

void Rewriter::setView(DataRef data, const std::optional<View>& view) {
    // Only data that has views can be above its new parent.
    for (DataRef above = view ? graph_.data(view->parent) : DataRef(); above;
         above = data->children.empty() ? DataRef() : above.parent())
        require(above != data, "data {0} cannot be a view of itself", data->name);
    if (data->view)
        std::erase(editLinks(data->view->parent).children.edit(), data.id());
    if (view)
        editLinks(view->parent).children.edit().push_back(data.id());
    edit(data).view = Lean(view);
    graph_.forgetNesting(data);
}

void Rewriter::setShapeEdge(DataRef data, const std::optional<ShapeEdge>& edge) {
    const StageRef writer = data.producer();
    if (const DataRef old = data.shapeHolder()) {
        std::erase(editLinks(old.id()).shaped.edit(), data.id());
        if (writer && old.producer())
            stopAwaiting(writer, old.producer());
    }
    edit(data).shapeEdge = edge;
    const DataRef holder = data.shapeHolder();
    if (!holder)
        return;
    editLinks(holder.id()).shaped.edit().push_back(data.id());
    const StageRef sizer = holder.producer();
    if (writer && sizer && writer != sizer && graph_.info().pinnedOrder.empty() &&
        std::ranges::count(sizer.predecessors(), writer) == 0 && std::ranges::count(writer.predecessors(), sizer) == 0)
        await(writer, sizer);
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
    while (!stage->awaited.empty())
        stopAwaiting(stage, graph_.stage(stage->awaited.back()));
    while (!stage->waiting.empty())
        stopAwaiting(graph_.stage(stage->waiting.back()), stage);
    Stage& record = edit(stage);
    for (const DataId input : record.inputs)
        editLinks(input).readers.eraseIf([&](Data::Reader reader) { return reader.stage == record.id; });
    for (const auto written : {std::span<const DataId>(record.outputs), std::span<const DataId>(record.scratch)})
        for (const DataId data : written)
            editLinks(data).producer = StageId::None;
    record.inputs.clear();
    record.outputs.clear();
    record.scratch = {};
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
    edit(stage).scratch.edit().push_back(data.id());
    return data;
}

DataRef Rewriter::addScratch(StageRef stage, int bytes) {
    return addScratch(stage, DataDesc::fromShape(Precision::U8, {bytes}));
}

void Rewriter::setInput(StageRef stage, int port, DataRef data) {
    const Data::Reader reader{stage.id(), port};
    const DataRef old = stage.input(port);
    expectSameShape(stage, old, data);
    if (old.producer() != data.producer())
        graph_.order_ = nullptr;
    editLinks(old.id()).readers.eraseIf([&](Data::Reader other) { return other == reader; });
    editLinks(data.id()).readers.push_back(reader);
    edit(stage).inputs[port] = data.id();
}

void Rewriter::setOutput(StageRef stage, int port, DataRef data) {
    expectSameShape(stage, stage.output(port), data);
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
    if (record.foreignType != foreignType)
        record.foreignType = Lean(std::move(foreignType));
}

void Rewriter::setParams(StageRef stage, Params params) {
    edit(stage).params = std::move(params);
}

void Rewriter::setShaves(StageRef stage, int shaves) {
    if (stage->shaves != shaves)
        edit(stage).shaves = shaves;
}

void Rewriter::setOrigin(StageRef stage, Origin origin) {
    edit(stage).origin = Shared(std::move(origin));
}

Attributes& Rewriter::marks(StageRef stage) {
    return edit(stage).marks;
}

void Rewriter::postpone(StageRef stage) {
    edit(stage).postponed = true;
    graph_.order_ = nullptr;
}

void Rewriter::await(StageRef stage, StageRef earlier) {
    if (std::ranges::count(stage->awaited, earlier.id()) > 0)
        return;
    edit(stage).awaited.edit().push_back(earlier.id());
    edit(earlier).waiting.edit().push_back(stage.id());
    graph_.order_ = nullptr;
}

void Rewriter::stopAwaiting(StageRef stage, StageRef earlier) {
    std::erase(edit(stage).awaited.edit(), earlier.id());
    std::erase(edit(earlier).waiting.edit(), stage.id());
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

} // namespace stagescope
