#pragma once

#include "analysis/comparison.h"
#include "exec/simulation.h"

namespace stagescope {

/// All that runs a network and its graph for a comparison. Each thread needs its own.
class Runners {
public:
    /// `network` may be null. The graph and the request must outlive this. Keeping the unpacked weights pays only if
    /// there are several samples.
    Runners(std::shared_ptr<const Network> network, const Graph& graph, const CompareRequest& request,
            bool keepsWeights = false);

    const std::shared_ptr<const Network>& network() const { return network_; }
    const Graph& graph() const { return graph_; }
    const CompareRequest& request() const { return request_; }

    NamedTensors runReference(const RunRequest& run, const Progress& progress);
    NamedTensors simulate(const NamedTensors& inputs, Simulation::Observer afterStage, const Progress& progress);
    /// As runStageAlone(): in the request's arithmetic, and in FP32.
    std::vector<Tensor> runAlone(StageRef stage, const std::vector<Tensor>& inputs) {
        return alone_.run(stage, inputs);
    }
    std::vector<Tensor> runExactly(StageRef stage, const std::vector<Tensor>& inputs) {
        return exact_.run(stage, inputs);
    }

private:
    std::shared_ptr<const Network> network_;
    const Graph& graph_;
    const CompareRequest& request_;
    /// These two are null unless weights are kept.
    std::unique_ptr<Target> reference_;
    std::unique_ptr<Simulation> simulation_;
    StagesAlone alone_, exact_;
};

/// How the request wants a graph to be simulated.
SimulationOptions simulationOptionsOf(const CompareRequest& request);

} // namespace stagescope
