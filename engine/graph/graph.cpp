#include "graph/graph.h"

#include "core/error.h"
#include "graph/execution_order.h"

#include <algorithm>

namespace stagescope {

struct Graph::Order {
    std::vector<StageId> stages;
    std::vector<int> indexById;
};

namespace {

std::vector<DataRef> handles(const Graph& graph, std::span<const DataId> ids) {
    std::vector<DataRef> result;
    result.reserve(ids.size());
    for (const DataId id : ids)
        result.push_back(graph.data(id));
    return result;
}

std::vector<StageRef> distinct(std::vector<StageRef> stages) {
    std::sort(stages.begin(), stages.end());
    stages.erase(std::unique(stages.begin(), stages.end()), stages.end());
    return stages;
}

} // namespace

void StageRef::missing() const {
    throw CompileError(msg("the graph has no stage {0}", static_cast<int>(id_)));
}

std::string_view StageRef::typeName() const {
    return (*this)->foreignType.empty() ? (*this)->kind->name : (*this)->foreignType.get();
}

const std::string& StageRef::layer() const {
    static const std::string kNone;
    const auto& layers = (*this)->origin->layers;
    return layers.empty() ? kNone : layers.front();
}

DataRef StageRef::input(int port) const {
    const Stage& stage = *operator->();
    require(port >= 0 && port < std::ssize(stage.inputs), "stage {0} has no input {1}", stage.name, port);
    return graph_->data(stage.inputs[port]);
}

DataRef StageRef::output(int port) const {
    const Stage& stage = *operator->();
    require(port >= 0 && port < std::ssize(stage.outputs), "stage {0} has no output {1}", stage.name, port);
    return graph_->data(stage.outputs[port]);
}

std::vector<DataRef> StageRef::inputs() const {
    return handles(*graph_, (*this)->inputs);
}

std::vector<DataRef> StageRef::outputs() const {
    return handles(*graph_, (*this)->outputs);
}

std::vector<DataRef> StageRef::scratch() const {
    return handles(*graph_, (*this)->scratch);
}

std::vector<StageRef> StageRef::predecessors() const {
    std::vector<StageRef> stages;
    for (const DataId input : (*this)->inputs)
        if (const StageRef producer = graph_->data(input).producer())
            stages.push_back(producer);
    for (const StageId awaited : (*this)->awaited)
        stages.push_back(graph_->stage(awaited));
    return distinct(std::move(stages));
}

std::vector<StageRef> StageRef::successors() const {
    std::vector<StageRef> stages;
    for (const DataId output : (*this)->outputs)
        for (const Data::Reader reader : graph_->data(output)->readers)
            stages.push_back(graph_->stage(reader.stage));
    for (const StageId waiting : (*this)->waiting)
        stages.push_back(graph_->stage(waiting));
    return distinct(std::move(stages));
}

int StageRef::index() const {
    return graph_->order().indexById[static_cast<int>((*this)->id)];
}

void DataRef::missing() const {
    throw CompileError(msg("the graph has no data {0}", static_cast<int>(id_)));
}

std::vector<Use> DataRef::uses() const {
    std::vector<Use> result;
    result.reserve(useCount());
    for (const Data::Reader reader : (*this)->readers)
        result.push_back({graph_->stage(reader.stage), reader.port});
    return result;
}

std::vector<StageRef> DataRef::consumers() const {
    std::vector<StageRef> result;
    for (const Data::Reader reader : (*this)->readers)
        result.push_back(graph_->stage(reader.stage));
    return result;
}

StageRef DataRef::soleConsumer() const {
    return graph_->stage(useCount() == 1 ? (*this)->readers.front().stage : StageId::None);
}

DataRef DataRef::parent() const {
    const auto& view = (*this)->view;
    return graph_->data(view ? view->parent : DataId::None);
}

std::vector<DataRef> DataRef::children() const {
    return handles(*graph_, (*this)->children);
}

DataRef DataRef::shapeHolder() const {
    const auto& edge = (*this)->shapeEdge;
    return graph_->data(edge ? edge->holder : DataId::None);
}

std::vector<DataRef> DataRef::shaped() const {
    return handles(*graph_, (*this)->shaped);
}

const Graph::Order& Graph::order() const {
    static const Order kEmpty;
    if (stages_.size() == 0)
        return kEmpty;
    if (order_ == nullptr) {
        auto order = std::make_shared<Order>();
        order->stages = executionOrder(*this);
        order->indexById.assign(stages_.size(), -1);
        for (int index = 0; index < std::ssize(order->stages); ++index)
            order->indexById[static_cast<int>(order->stages[index])] = index;
        order_ = std::move(order);
    }
    return *order_;
}

std::vector<StageRef> Graph::stages() const {
    std::vector<StageRef> result;
    result.reserve(stageCount_);
    for (const StageId id : order().stages)
        result.push_back(stage(id));
    return result;
}

std::vector<StageRef> Graph::stagesOf(const StageKind& kind) const {
    std::vector<StageRef> result = stages();
    std::erase_if(result, [&](StageRef stage) { return !stage.is(kind); });
    return result;
}

std::vector<DataRef> Graph::allData() const {
    std::vector<DataRef> result;
    for (int id = 0; id < data_.size(); ++id)
        if (const Data* record = data_.find(id)) {
            __builtin_prefetch(&record->removed);
            result.push_back(data(static_cast<DataId>(id)));
        }
    std::erase_if(result, [](DataRef data) { return data->removed; });
    return result;
}

std::vector<DataRef> Graph::dataOf(DataUsage usage) const {
    std::vector<DataRef> result = allData();
    std::erase_if(result, [&](DataRef data) { return !data.is(usage); });
    return result;
}

bool Graph::isDynamic() const {
    return std::ranges::any_of(allData(), [](DataRef data) { return data->shapeEdge.has_value(); });
}

} // namespace stagescope
