#include "analysis/formula_hazards.h"

#include "analysis/comparison.h"
#include "core/text.h"
#include "exec/simulator.h"
#include "network/operations.h"
#include "stages/sequence.h"
#include "stages/stage_type.h"

#include <algorithm>
#include <random>

namespace stagescope {
namespace {

constexpr std::string_view kDoubtfulTypes[] = {"AvgPool", "ExtractImagePatches", "Interpolate", "MVN"};

Finding changedFormula(const std::string& layer, Message message, std::vector<StageId> stages,
                       const Snapshot& lowered) {
    return {Severity::Warning,
            "changed-formula",
            layer,
            std::move(message),
            msg("Run compare on real inputs to see whether that matters. If it does, give "
                "the layer other attributes, or cut the network before it with --output."),
            std::move(stages),
            lowered.pass};
}

/// Whether the stage stands for the whole layer, and needs nothing but the layer's first input.
bool standsFor(StageRef stage, const Network& source, const Layer& layer) {
    const auto holds = [&](DataRef data, PortId port) {
        return data->sourceTensor == source.tensorName(port) && data->desc.shape() == source.port(port).shape();
    };
    const std::vector<DataRef> inputs = stage.inputs();
    return typeOf(stage).kernel != nullptr && !inputs.empty() && holds(inputs[0], layer.inputs.at(0)) &&
           holds(stage.output(), {layer.id, 0}) && std::all_of(inputs.begin() + 1, inputs.end(), [](DataRef data) {
               return data.is(DataUsage::Const) || data.is(DataUsage::Fake);
           });
}

/// How far the stage is from the layer, both in FP32; unknown if the layer has further inputs that are not constant.
double difference(StageRef stage, const Network& source, const Layer& layer) {
    std::vector<Tensor> stageInputs(stage.inputCount());
    stageInputs[0] = Tensor::uninitialized(Precision::FP32, stage.input()->desc.shape());
    std::minstd_rand random;
    std::ranges::generate(stageInputs[0].values<float>(), [&] { return std::generate_canonical<float, 1>(random); });
    std::vector<Tensor> layerInputs{stageInputs[0]};
    for (std::size_t port = 1; port < layer.inputs.size(); ++port)
        if (!layerInputs.emplace_back(constantValue(source, layer.inputs[port])))
            return kUnknown;
    try {
        return measure(runStageAlone(stage, stageInputs, Accumulation::FP32, Storage::Widened).at(0),
                       evaluate(layer, layerInputs).at(0))
            .error;
    } catch (const CompileError&) {
        return kUnknown; // a stage that refuses its ports is an error, which another finding reports
    }
}

/// The attribute or input of an LSTM that its stage has no field for; empty if the layer is the usual one.
std::string_view lostFromLstm(const Network& source, const Layer& lstm) {
    constexpr std::size_t kLengthsInput = 3;
    const std::vector<std::string> usual{"sigmoid", "tanh", "tanh"};
    const std::vector<std::string> activations = splitList(lowercase(lstm.attributes.text("activations", "")));
    if (lstm.attributes.real("clip", 0) != 0)
        return "clip";
    for (std::size_t index = 0; index < activations.size(); ++index)
        if (activations[index] != usual[index % usual.size()])
            return "activations";
    if (lstm.type != "LSTMSequence" || lstm.isLegacy() || lstm.inputs.size() <= kLengthsInput)
        return {};
    const Tensor lengths = constantValue(source, lstm.inputs[kLengthsInput]);
    const std::int64_t steps = source.input(lstm, 0).shape().at(1);
    return lengths && std::ranges::count(lengths.integers(), steps) < std::ssize(lengths) ? "sequence_lengths" : "";
}

/// `loop` is the layer of the file whose body `source` is, if it is one.
void addLstmHazards(std::vector<Finding>& findings, const Network& source, const Snapshot& lowered,
                    const std::string& loop = {}) {
    for (const LayerId id : source.layers()) {
        const Layer& layer = source.layer(id);
        const std::string& shown = loop.empty() ? layer.name : loop;
        if (layer.body != nullptr)
            addLstmHazards(findings, layer.body->network, lowered, shown);
        const bool isLstm = layer.type == "LSTMCell" || layer.type == "LSTMSequence";
        const std::string_view lost = isLstm ? lostFromLstm(source, layer) : "";
        if (lost.empty())
            continue;
        std::vector<StageId> cells;
        for (const StageRef stage : lowered.graph.stagesOf(stages::LSTMCell))
            if (stage.layer() == shown || stage.layer() == layer.name)
                cells.push_back(stage.id());
        findings.push_back(changedFormula(
            shown, msg("{0} runs without its {1}, for which the stick's LSTM has no field", layer.name, lost),
            std::move(cells), lowered));
    }
}

} // namespace

void addFormulaHazards(std::vector<Finding>& findings, const Network& source, const Snapshot& lowered) {
    addLstmHazards(findings, source, lowered);
    for (const std::string_view type : kDoubtfulTypes)
        for (const LayerId id : source.layersOfType(type)) {
            const Layer& layer = source.layer(id);
            for (const StageRef stage : lowered.graph.stages()) {
                if (stage.layer() != layer.name || !standsFor(stage, source, layer))
                    continue;
                if (const double error = difference(stage, source, layer); error > Tolerances().error)
                    findings.push_back(
                        changedFormula(layer.name,
                                       msg("{0} ({1}) becomes a {2} stage that computes something else with these "
                                           "attributes: on random values it is {3}% off",
                                           layer.name, layer.type, stage.typeName(), static_cast<int>(error * 100)),
                                       {stage.id()}, lowered));
            }
        }
}

} // namespace stagescope
