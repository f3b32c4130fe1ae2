// The part of driver/json.h that describes snapshots.
#include "analysis/source_findings.h"
#include "driver/gains.h"
#include "driver/json.h"

namespace stagescope {
namespace {

template <typename Id>
Json jsonId(Id id) {
    return id == Id::None ? Json() : Json(static_cast<int>(id));
}

template <typename Ids>
Json jsonIds(const Ids& ids) {
    Json list = Json::array();
    for (const auto id : ids)
        list.push_back(jsonId(id));
    return list;
}

Json describe(StageRef stage) {
    Json parameters = Json::object();
    for (const Property& property : parametersOf(stage))
        parameters[property.name] = property.value;
    const Cause created = stage->created ? *stage->created : Cause();
    return {{"id", jsonId(stage.id())},           {"name", stage->name},
            {"type", stage.typeName()},           {"category", toString(stage.category())},
            {"layer", orNull(stage.layer())},     {"shaves", stage->shaves},
            {"inputs", jsonIds(stage->inputs)},   {"outputs", jsonIds(stage->outputs)},
            {"scratch", jsonIds(stage->scratch)}, {"host", jsonId(stage->host)},
            {"parameters", parameters},           {"pass", orNull(created.pass)},
            {"reason", orNull(created.reason)},   {"awaits", jsonIds(stage->awaited)}};
}

Json describe(DataRef data) {
    std::vector<int> dims, strides;
    std::string axes;
    for (const Dim axis : data->desc.axes()) {
        axes += toString(axis);
        dims.push_back(data.dim(axis));
        strides.push_back(data.strides()[axis]);
    }
    const bool placed = data->placement.location != Location::None;
    return {{"id", jsonId(data.id())},
            {"name", data->name},
            {"usage", toString(data->usage)},
            {"type", deviceTypeName(data->desc.type)},
            {"axes", axes},
            {"dims", dims},
            {"order", toString(data.order())},
            {"strides", strides},
            {"location", placed ? Json(toString(data->placement.location)) : Json()},
            {"offset", placed ? Json(data->placement.offset) : Json()},
            {"parent", jsonId(data.parent().id())},
            {"shape_holder", jsonId(data.shapeHolder().id())},
            {"shape_notation", data->shapeEdge ? Json(toString(data->shapeEdge->notation)) : Json()},
            {"source_tensor", orNull(data->sourceTensor)}};
}

Json headerOf(const Graph& graph) {
    const GraphInfo& info = graph.info();
    const std::string version = blobVersionOf(graph);
    if (version.empty() || !info.memory)
        return {};
    return {{"version", version},
            {"shaves", info.resources.shaves},
            {"cmx_slices", info.resources.cmxSlices},
            {"input_bytes", info.memory->input},
            {"output_bytes", info.memory->output},
            {"constant_bytes", info.memory->blob},
            {"ddr_bytes", info.memory->bss}};
}

} // namespace

Json toJson(const Snapshot& snapshot) {
    Json stages = Json::array(), data = Json::array();
    for (const StageRef stage : snapshot.graph.stages())
        stages.push_back(describe(stage));
    for (const DataRef each : snapshot.graph.allData())
        data.push_back(describe(each));
    return {{"pass", snapshot.pass},
            {"batch", snapshot.graph.info().batch},
            {"blob", headerOf(snapshot.graph)},
            {"stages", std::move(stages)},
            {"data", std::move(data)}};
}

Json passesToJson(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    Json passes = Json::array();
    for (const auto& snapshot : snapshots)
        passes.push_back({{"name", snapshot->pass},
                          {"stages", snapshot->graph.stageCount()},
                          {"added", snapshot->changes.stageCount(ChangeKind::Added)},
                          {"removed", snapshot->changes.stageCount(ChangeKind::Removed)},
                          {"changed", snapshot->changes.stageCount(ChangeKind::Changed)},
                          {"data_touched", snapshot->changes.data.size()},
                          {"predicted_microseconds_saved",
                           snapshot->decisions.empty() ? Json() : Json(gainOf(*snapshot).savedMicroseconds)},
                          {"seconds", snapshot->seconds}});
    return {{"passes", passes}, {"failure", orNull(snapshots.back()->failure.value_or(Message()))}};
}

} // namespace stagescope
