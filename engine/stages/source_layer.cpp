#include "stages/source_layer.h"

#include "core/error.h"
#include "network/open/marks.h"
#include "network/operations.h"
#include "stages/kernel.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

void runLayer(const KernelCall& call) {
    const auto& params = call.stage.params<SourceLayerParams>();
    require(!hasOpenSize(call.stage),
            "its size depends on the data, so it can be simulated only from the pass initial on");
    std::vector<Tensor> inputs;
    for (const StridedView& input : call.inputs)
        inputs.push_back(input.load().reshaped(params.inputShapes.at(inputs.size())));
    const std::vector<Tensor> outputs = params.layer->type == "Result" ? inputs : evaluate(*params.layer, inputs);
    require(outputs.size() >= call.outputs.size(), "layer {0} has {1} outputs, but its type computes only {2}",
            params.layer->name, call.outputs.size(), outputs.size());
    for (std::size_t port = 0; port < call.outputs.size(); ++port)
        call.outputs[port].store(outputs[port].reshaped(call.outputs[port].desc.shape()));
}

constexpr StageType sourceLayerType() {
    StageType type{{"SourceLayer", -1, StageCategory::Source}};
    type.shaves = ShaveNeed::NotNeeded;
    type.kernel = runLayer;
    return type;
}

} // namespace

void SourceLayerParams::describe(Fields& fields) const {
    if (!layer->isLegacy())
        fields.note("version", "opset" + std::to_string(layer->opset));
    for (const auto& [key, value] : layer->attributes.all())
        fields.note(key, value);
    for (const auto& [key, blob] : layer->blobs)
        fields.note(key, std::string(toString(blob.precision())) + " " + toString(blob.shape()));
}

constinit const StageType SourceLayer = sourceLayerType();

bool hasOpenSize(StageRef stage) {
    const Layer& layer = *stage.params<SourceLayerParams>().layer;
    return layer.type == "DynamicShapeResolver" || std::ranges::any_of(layer.outputs, open::isOpen);
}

std::map<LayerId, StageRef> stagesByLayer(const Graph& graph) {
    std::map<LayerId, StageRef> found;
    for (const StageRef stage : graph.stagesOf(SourceLayer))
        found.emplace(stage.params<SourceLayerParams>().layer->id, stage);
    return found;
}

} // namespace stagescope::stages
