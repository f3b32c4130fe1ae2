#include "graph/verifier.h"

#include "core/error.h"
#include "graph/prefetch.h"

namespace stagescope {
namespace {

void verifyStage(StageRef stage) {
    require(!stage->outputs.empty() || stage.category() == StageCategory::Source, "stage {0} has no output",
            stage->name);
    const int index = stage.host() ? stage.host().index() : stage.index();
    for (const DataId id : stage->inputs) {
        const DataRef input = stage.graph().data(id);
        require(static_cast<bool>(input), "stage {0} reads data that was removed", stage->name);
        require(!input.is(DataUsage::Temp), "stage {0} reads another stage's scratch buffer", stage->name);
        if (const StageRef producer = input.producer())
            require(producer.index() < index, "stage {0} is part of a cycle: it depends on its own output",
                    stage->name);
        else
            require(!input.is(DataUsage::Intermediate) && !input.is(DataUsage::Output),
                    "stage {0} reads {1}, which no stage writes", stage->name, input->name);
        if (const DataRef holder = input.shapeHolder(); holder && holder.producer())
            require(holder.producer().index() < index || stage.category() == StageCategory::Special,
                    "stage {0} reads {1} before its shape is written", stage->name, input->name);
    }
    for (const StageId awaited : stage->awaited)
        require(stage.graph().stage(awaited).index() < index,
                "stage {0} is part of a cycle: it depends on its own output", stage->name);
    for (const DataId id : stage->outputs) {
        const DataRef output = stage.graph().data(id);
        require(!output.is(DataUsage::Input) && !output.is(DataUsage::Const),
                "stage {0} writes {1}, which is read-only", stage->name, output->name);
    }
}

void verifyView(DataRef data) {
    const DataDesc& desc = data->desc;
    const DataRef parent = data.parent();
    const DataDesc& whole = parent->desc;
    require(data.is(DataUsage::Intermediate), "{0} is a view of {1}, but needs a buffer of its own", data->name,
            parent->name);
    if (data->view->kind == View::Kind::Bytes)
        return;
    require(desc.type == whole.type, "{0} is a view of {1}, but has another type", data->name, parent->name);
    if (data->view->kind == View::Kind::Reshape) {
        require(desc.elementCount() == whole.elementCount(), "{0} reshapes {1}, but has another size", data->name,
                parent->name);
        return;
    }
    require(desc.order == whole.order, "{0} is a view of {1}, but has another dims order", data->name, parent->name);
    for (int position = 0; position < desc.rank(); ++position) {
        const Dim dim = desc.order.at(position);
        const int offset = data->view->offset.get(dim, 0);
        require(offset >= 0 && offset + desc.dim(dim) <= whole.dim(dim),
                "{0} reaches outside {1}, of which it is a view", data->name, parent->name);
    }
}

void verifyShapeEdge(DataRef data) {
    const DataRef holder = data.shapeHolder();
    require(holder && (holder.producer() || holder.is(DataUsage::Input) || holder.is(DataUsage::Const)),
            "no stage writes the shape of {0}", data->name);
    require(holder->desc.type == Precision::I32 && holder->desc.shape() == Shape{data.rank()} && !holder->shapeEdge,
            "{0} should hold the shape of {1}, but is not one S32 number for each of its dimensions", holder->name,
            data->name);
    // A stage that counts needs no shape: it gives one, from which the next stage makes the holder.
    const StageRef writer = data.producer(), sizer = holder.producer();
    require(!writer || !sizer || sizer.index() <= writer.index() || writer.outputCount() > 1,
            "{0} is written before its shape", data->name);
}

void verifyData(DataRef data) {
    const DataDesc& desc = data->desc;
    require(desc.rank() > 0, "{0} has no dimensions", data->name);
    for (int position = 0; position < desc.rank(); ++position)
        require(desc.dim(desc.order.at(position), -1) >= 0, "{0} has a dimension without a size", data->name);
    require(!data.is(DataUsage::Output) || data.producer(), "no stage writes the network's output {0}", data->name);
    if (data->view)
        verifyView(data);
    if (data->shapeEdge)
        verifyShapeEdge(data);
}

} // namespace

void verify(const Graph& graph) {
    const std::vector<StageRef> stages = graph.stages();
    for (std::size_t index = 0; index < stages.size(); ++index) {
        if (index + kAhead < stages.size())
            prefetch(stages[index + kAhead].operator->());
        verifyStage(stages[index]);
    }
    const std::vector<DataRef> data = graph.allData();
    for (std::size_t index = 0; index < data.size(); ++index) {
        if (index + kAhead < data.size())
            prefetch(data[index + kAhead].operator->());
        verifyData(data[index]);
    }
}

} // namespace stagescope
