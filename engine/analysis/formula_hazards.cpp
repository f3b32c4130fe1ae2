#include "analysis/formula_hazards.h"

#include "analysis/comparison.h"
#include "exec/simulator.h"
#include "network/operations.h"
#include "stages/stage_type.h"

#include <algorithm>
#include <random>

namespace stagescope {
namespace {

constexpr std::string_view kDoubtfulTypes[] = {"AvgPool", "ExtractImagePatches", "Interpolate", "MVN"};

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

} // namespace

void addFormulaHazards(std::vector<Finding>& findings, const Network& source, const Snapshot& lowered) {
    for (const std::string_view type : kDoubtfulTypes)
        for (const LayerId id : source.layersOfType(type)) {
            const Layer& layer = source.layer(id);
            for (const StageRef stage : lowered.graph.stages()) {
                if (stage.layer() != layer.name || !standsFor(stage, source, layer))
                    continue;
                if (const double error = difference(stage, source, layer); error > Tolerances().error)
                    findings.push_back({Severity::Warning,
                                        "changed-formula",
                                        layer.name,
                                        msg("{0} ({1}) becomes a {2} stage that computes something else with these "
                                            "attributes: on random values it is {3}% off",
                                            layer.name, layer.type, stage.typeName(), static_cast<int>(error * 100)),
                                        msg("Run compare on real inputs to see whether that matters. If it does, give "
                                            "the layer other attributes, or cut the network before it with --output."),
                                        {stage.id()},
                                        lowered.pass});
            }
        }
}

} // namespace stagescope
