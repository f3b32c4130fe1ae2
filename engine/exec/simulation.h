#pragma once

#include "exec/stage_runner.h"

// Simulations that hold little, and those that keep their unpacked weights from one inference to the next.
namespace stagescope {

/// What simulate() gives, for a graph that DeadPages can follow, without an observer. The inputs are let go before the
/// first stage, and outputs stay where the stages wrote them.
NamedTensors simulateLeanly(const Graph& graph, NamedTensors inputs, const SimulationOptions& options,
                            const Progress& progress, const Paging& paging = {});

/// A graph in its memory.
class Simulation {
public:
    using Observer = decltype(SimulationOptions::afterStage);

    /// The graph must outlive this. The options' observer is not used.
    Simulation(const Graph& graph, SimulationOptions options);

    const SimulationOptions& options() const { return options_; }
    /// Until then only a few weights stay unpacked.
    void keepAllWeights() { runner_.keepAllWeights(); }
    /// Makes the memory as it was before the first inference.
    void clear() { memory_->clear(); }
    NamedTensors infer(const NamedTensors& inputs, Observer afterStage, const Progress& progress);

private:
    const Graph& graph_;
    std::unique_ptr<Memory> memory_;
    SimulationOptions options_;
    Progress progress_;
    StageRunner runner_;
};

/// Does what runStageAlone() does, for the stages of one graph. The options' observer is not used.
class StagesAlone {
public:
    StagesAlone(SimulationOptions options, bool keepsWeights);

    std::vector<Tensor> run(StageRef stage, const std::vector<Tensor>& inputs);

private:
    SimulationOptions options_;
    bool keepsWeights_;
    SeparateBuffers constants_;
    stages::PreparedKernels prepared_;
};

} // namespace stagescope
