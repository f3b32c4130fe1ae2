#include "exec/simulator.h"

#include "core/blocks.h"
#include "core/error.h"
#include "exec/batches.h"
#include "exec/simulation.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

namespace stagescope {
namespace {

/// Hands each stage's outputs to the request's observer once the last item of the batch has been through it.
std::function<void(const KernelCall&, int)> observerOf(const RunRequest& request, int batch) {
    if (!request.onStageOutput)
        return {};
    return [&request, batch, seen = std::map<DataId, std::vector<Tensor>>()](const KernelCall& call, int item) mutable {
        for (int port = 0; port < call.stage.outputCount(); ++port) {
            if (!call.outputs[port])
                continue;
            const DataId data = call.stage->outputs[port];
            std::vector<Tensor>& items = seen[data];
            items.resize(item + 1);
            items[item] = call.outputs[port].loadExact();
            if (item + 1 == batch) {
                request.onStageOutput(call.stage.id(), data, stacked(items));
                items.pop_back();
            }
        }
    };
}

/// Copies of a graph share their records until one is edited.
bool isSameGraph(const Graph& a, const Graph& b) {
    const auto sameRecord = [](auto left, auto right) { return left.operator->() == right.operator->(); };
    const auto essentials = [](const GraphInfo& info) {
        const MemoryUse use = info.memory.value_or(MemoryUse{-1});
        return std::tuple(info.batch, info.resources.cmxSlices, use.input, use.output, use.blob, use.bss, use.cmx,
                          info.constantsSection.bytes());
    };
    return essentials(a.info()) == essentials(b.info()) && std::ranges::equal(a.stages(), b.stages(), sameRecord) &&
           std::ranges::equal(a.allData(), b.allData(), sameRecord);
}

class Simulator final : public Target {
public:
    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        if (loaded_ && suits(program.graph, request)) {
            loaded_->clear();
            loaded_->keepAllWeights();
        } else {
            loaded_.reset();
            graph_ = program.graph;
            loaded_.emplace(graph_,
                            SimulationOptions{.accumulation = request.accumulation, .arithmetic = request.arithmetic});
        }
        if (request.repeat > 1)
            loaded_->keepAllWeights();
        Simulation::Observer observer = observerOf(request, program.graph.info().batch);
        const BlockReuse reuse;
        RunResult result{.source = "simulator"};
        for (int turn = 0; turn < std::max(1, request.repeat); ++turn) {
            const auto start = std::chrono::steady_clock::now();
            result.outputs = loaded_->infer(request.inputs, std::exchange(observer, nullptr), progress);
            result.seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
        return result;
    }

private:
    bool suits(const Graph& graph, const RunRequest& request) const {
        const SimulationOptions& options = loaded_->options();
        return request.accumulation == options.accumulation && request.arithmetic == options.arithmetic &&
               isSameGraph(graph_, graph) && !writesConstants(graph);
    }

    /// The last graph that was run, with its memory and its unpacked weights.
    Graph graph_;
    std::optional<Simulation> loaded_;
};

} // namespace

std::vector<std::byte> simulatePacket(const Graph& graph, std::span<const std::byte> input,
                                      const SimulationOptions& options, const Progress& progress) {
    Arenas arenas(graph);
    const std::span<std::byte> inputArena = arenas.arena(Location::Input);
    require<InputError>(input.size() >= inputArena.size(), "the input packet has {0} bytes, but the inputs take {1}",
                        input.size(), inputArena.size());
    std::ranges::copy(input.first(inputArena.size()), inputArena.begin());
    StageRunner(graph, arenas, options, progress).runBatch();
    const std::span<std::byte> output = arenas.arena(Location::Output);
    return {output.begin(), output.end()};
}

NamedTensors simulate(const Graph& graph, const NamedTensors& inputs, const SimulationOptions& options,
                      const Progress& progress) {
    if (!options.afterStage && DeadPages::matterIn(graph))
        return simulateLeanly(graph, inputs, options, progress);
    const BlockReuse reuse;
    return Simulation(graph, options).infer(inputs, options.afterStage, progress);
}

std::vector<Tensor> runStageAlone(StageRef stage, const std::vector<Tensor>& inputs, Accumulation accumulation,
                                  Storage storage, Arithmetic arithmetic) {
    return StagesAlone({.accumulation = accumulation, .arithmetic = arithmetic, .storage = storage}, false)
        .run(stage, inputs);
}

std::unique_ptr<Target> makeSimulator() {
    return std::make_unique<Simulator>();
}

} // namespace stagescope
