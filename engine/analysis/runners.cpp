#include "analysis/runners.h"

#include "exec/reference.h"

namespace stagescope {

Runners::Runners(std::shared_ptr<const Network> network, const Graph& graph, const CompareRequest& request,
                 bool keepsWeights)
    : network_(std::move(network)), graph_(graph), request_(request),
      alone_(simulationOptionsOf(request), keepsWeights), exact_({.storage = Storage::Widened}, keepsWeights) {
    if (keepsWeights)
        reference_ = makeRepeatedReference();
    if (keepsWeights && !writesConstants(graph)) {
        simulation_ = std::make_unique<Simulation>(graph, simulationOptionsOf(request));
        simulation_->keepAllWeights();
    }
}

NamedTensors Runners::runReference(const RunRequest& run, const Progress& progress) {
    if (reference_)
        return reference_->run({network_, {}}, run, progress).outputs;
    if (run.onTensor)
        return makeReference()->run({network_, {}}, run, progress).outputs;
    return runReferenceInBands(*network_, run.inputs, {}, progress);
}

NamedTensors Runners::simulate(const NamedTensors& inputs, Simulation::Observer afterStage, const Progress& progress) {
    if (simulation_) {
        simulation_->clear();
        return simulation_->infer(inputs, std::move(afterStage), progress);
    }
    SimulationOptions options = simulationOptionsOf(request_);
    options.afterStage = std::move(afterStage);
    return stagescope::simulate(graph_, inputs, options, progress);
}

SimulationOptions simulationOptionsOf(const CompareRequest& request) {
    return {.accumulation = request.accumulation, .arithmetic = request.arithmetic, .storage = request.storage};
}

} // namespace stagescope
