#pragma once

#include "exec/dead_pages.h"
#include "stages/prepared.h"

namespace stagescope {

/// Errors name the stage.
void runKernel(const KernelCall& call, stages::PreparedKernels& prepared);

/// Runs a graph's stages in some memory, any number of times. Of the options only the observer may change meanwhile.
class StageRunner {
public:
    /// Keeps references to all four.
    StageRunner(const Graph& graph, Memory& memory, const SimulationOptions& options, const Progress& progress);

    NamedTensors infer(const NamedTensors& inputs);
    /// The same on the inputs that the memory holds. With dead pages it is the only run, and is not observed.
    void runBatch(const DeadPages* deadPages = nullptr);
    void keepAllWeights() { prepared_.keepAll(); }

private:
    struct KeptCall {
        KernelCall call;
        /// Whether its views are the same in every run.
        bool holds = false;
    };

    int runStep(int index);
    int foundItems(StageRef start, Dim counted);
    int endOfLoop(int startIndex) const;
    void followBackEdges(StageRef start, StageRef end);
    KernelCall callOf(StageRef stage);
    void runStage(int index, int turn);
    void runInSlabs(int index);
    void releaseInputs(StageRef stage);

    const Graph& graph_;
    Memory& memory_;
    const SimulationOptions& options_;
    const Progress& progress_;
    std::vector<StageRef> stages_;
    std::vector<KeptCall> calls_;
    stages::PreparedKernels prepared_;
    const DeadPages* deadPages_ = nullptr;
    int item_ = 0;
};

} // namespace stagescope
