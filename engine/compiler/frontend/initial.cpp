#include "compiler/frontend/lowering/layer_table.h"
#include "compiler/frontend/lowering/network_ports.h"
#include "compiler/passes/passes.h"
#include "compiler/scaling/small_constants.h"
#include "core/text.h"
#include "stages/skipped.h"
#include "stages/source_layer.h"

namespace stagescope::passes {
namespace {

using lowering::Lowering;
using Refusal = stages::UnsupportedParams;

void clearSourceGraph(Rewriter& edit) {
    for (const StageRef stage : edit.graph().stages()) {
        edit.because(msg("the layer is lowered to stages"), {stage});
        edit.remove(stage);
    }
    edit.because(msg("the network's tensors become the stick's data"));
    for (const DataRef data : edit.graph().allData())
        edit.remove(data);
}

/// Leaves no stage behind if the layer cannot be lowered.
std::optional<Refusal> tryToLower(const Lowering& layer) {
    const Graph& graph = layer.edit.graph();
    const int firstStage = graph.stageIdLimit();
    Refusal refusal;
    try {
        lowering::lowerLayer(layer);
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const lowering::NoStage& error) {
        refusal = {Refusal::Kind::NoStage, error.message()};
    } catch (const lowering::NotYetSupported& error) {
        refusal = {Refusal::Kind::NotYetSupported, error.message()};
    } catch (const Error& error) {
        refusal = {Refusal::Kind::Rejected, error.message()};
    }
    for (int id = firstStage; id < graph.stageIdLimit(); ++id)
        if (const StageRef stage = graph.stage(static_cast<StageId>(id)))
            layer.edit.remove(stage);
    return refusal;
}

StageRef addPlaceholder(const Lowering& layer, const StageKind& kind, Params params = {}) {
    return layer.edit.addStage(kind, layer.name(), layer.inputs, layer.outputsInUse(), std::move(params));
}

/// A line for each. Halving keeps the nesting shallow however many there are.
Message asLines(std::span<const Message> lines) {
    if (lines.size() == 1)
        return lines[0];
    return msg("{0}\n{1}", asLines(lines.first(lines.size() / 2)), asLines(lines.subspan(lines.size() / 2)));
}

/// Gives the complaint if the layer stops the compilation.
std::optional<Message> lowerOrStandIn(const Lowering& layer, const std::vector<StageRef>& source, bool afterComplaint) {
    const std::string& type = layer.layer.type;
    const Origin origin = lowering::originOf(layer.layer);
    if (layer.options.noneLayers.contains("*") || layer.options.noneLayers.contains(lowercase(type))) {
        layer.edit.because(msg("the options leave out layers of type {0}", type), source, origin);
        addPlaceholder(layer, stages::None);
        return std::nullopt;
    }

    if (layer.layer.blocked && (afterComplaint || !layer.layer.refusal)) {
        layer.edit.because(msg("its shape depends on a layer that cannot be compiled"), source, origin);
        addPlaceholder(layer, stages::None);
        return std::nullopt;
    }

    layer.edit.because(msg("it computes the {0} layer {1}", type, layer.name()), source, origin);
    const std::optional<Refusal> refusal = tryToLower(layer);
    if (!refusal)
        return std::nullopt;
    const Message complaint = msg("layer {0} of type {1}: {2}", origin.layers[0], type, refusal->cause);
    if (layer.options.ignoreUnknownLayers) {
        layer.edit.because(msg("the options leave out what cannot be compiled: {0}", complaint), source, origin);
        addPlaceholder(layer, stages::None);
        return std::nullopt;
    }
    layer.edit.because(complaint, source, origin);
    layer.edit.setKind(addPlaceholder(layer, stages::Unsupported, *refusal), stages::Unsupported, type);
    return complaint;
}

void run(PassContext& context) {
    const Network& network = *context.network;
    const std::map<LayerId, StageRef> sourceStages = stages::stagesByLayer(context.graph);
    clearSourceGraph(context.edit);

    lowering::Tensors tensors(context.edit, network);
    lowering::addNetworkPorts(context.edit, context.options, context.faults, tensors);
    std::vector<Message> complaints;
    for (const LayerId id : tensors.order()) {
        context.progress.checkpoint();
        const Layer& layer = network.layer(id);
        if (layer.type == "Parameter" || layer.type == "Const")
            continue;
        std::vector<StageRef> source;
        if (const auto found = sourceStages.find(id); found != sourceStages.end())
            source.push_back(found->second);
        context.edit.because(msg("it holds a result of layer {0}", layer.name), source);
        if (const auto complaint =
                lowerOrStandIn(tensors.prepare(layer, context.options, context.faults), source, !complaints.empty()))
            complaints.push_back(*complaint);
        tensors.followShape(layer);
    }

    if (complaints.size() == 1)
        throw CompileError(complaints[0]);
    if (!complaints.empty())
        throw CompileError(msg("{0} layers cannot be compiled:\n{1}", complaints.size(), asLines(complaints)));
    scaling::keepSmallConstants(context);
}

} // namespace

const Pass initial{"initial", "Lowers each layer to the stick's stages, and its tensors to FP16 data.", run};

} // namespace stagescope::passes
