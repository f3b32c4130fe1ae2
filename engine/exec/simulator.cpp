#include "exec/simulator.h"

#include "core/blocks.h"
#include "core/require_counted.h"
#include "exec/batches.h"
#include "exec/stage_runner.h"

#include <algorithm>
#include <chrono>
#include <optional>

namespace stagescope {
namespace {

std::unique_ptr<Memory> memoryFor(const Graph& graph, Storage storage = Storage::AsCompiled) {
    if (graph.info().memory)
        return std::make_unique<Arenas>(graph, storage);
    return std::make_unique<SeparateBuffers>(storage);
}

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
        if (loaded_ && loaded_->suits(program.graph, request)) {
            loaded_->memory->clear();
            loaded_->runner.keepAllWeights();
        } else {
            loaded_.emplace(program.graph, request);
        }
        if (request.repeat > 1)
            loaded_->runner.keepAllWeights();
        loaded_->progress = progress;
        loaded_->options.afterStage = observerOf(request, program.graph.info().batch);
        const BlockReuse reuse;
        RunResult result{.source = "simulator"};
        for (int turn = 0; turn < std::max(1, request.repeat); ++turn) {
            const auto start = std::chrono::steady_clock::now();
            result.outputs = loaded_->runner.infer(request.inputs);
            result.seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            loaded_->options.afterStage = nullptr;
        }
        return result;
    }

private:
    /// The last graph that was run, with its memory and its unpacked weights.
    struct Loaded {
        Loaded(Graph source, const RunRequest& request)
            : graph(std::move(source)),
              memory(memoryFor(graph)), options{.accumulation = request.accumulation, .arithmetic = request.arithmetic},
              runner(graph, *memory, options, progress) {}

        bool suits(const Graph& other, const RunRequest& request) const {
            return request.accumulation == options.accumulation && request.arithmetic == options.arithmetic &&
                   isSameGraph(graph, other) && !writesConstants(graph);
        }

        Graph graph;
        std::unique_ptr<Memory> memory;
        SimulationOptions options;
        Progress progress;
        StageRunner runner;
    };
    std::optional<Loaded> loaded_;
};

StridedView inputAlone(SeparateBuffers& buffers, DataRef data, const Tensor& values) {
    if (values) {
        const StridedView view = buffers.fresh(data);
        view.store(values);
        return view;
    }
    require(data.is(DataUsage::Const) || data.is(DataUsage::Fake), "there are no values for {0}", data->name);
    return buffers.view(data, 0);
}

StridedView outputAlone(SeparateBuffers& buffers, DataRef data) {
    if (data.is(DataUsage::Fake))
        return buffers.view(data, 0);
    constexpr std::uint8_t kNanInAnyWidth = 0xff;
    const StridedView view = buffers.fresh(data);
    std::fill_n(view.bytes, std::int64_t{view.desc.elementCount()} * view.desc.elementSize(),
                std::byte(isFloating(view.desc.type) ? kNanInAnyWidth : 0));
    return view;
}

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
    const BlockReuse reuse;
    const std::unique_ptr<Memory> memory = memoryFor(graph, options.storage);
    StageRunner runner(graph, *memory, options, progress);
    runner.runOnlyOnce();
    return runner.infer(inputs);
}

std::vector<Tensor> runStageAlone(StageRef stage, const std::vector<Tensor>& inputs, Accumulation accumulation,
                                  Storage storage, Arithmetic arithmetic) {
    requireCounted(std::ssize(inputs) == stage.inputCount(), "stage {1} takes {0} input, not {2}",
                   "stage {1} takes {0} inputs, not {2}", stage.inputCount(), stage->name, inputs.size());
    SeparateBuffers buffers(storage);
    KernelCall call{.stage = stage, .accumulation = accumulation, .arithmetic = arithmetic};
    for (int port = 0; port < stage.inputCount(); ++port)
        call.inputs.push_back(inputAlone(buffers, stage.input(port), inputs[port]));
    for (const DataRef output : stage.outputs())
        call.outputs.push_back(outputAlone(buffers, output));
    stages::PreparedKernels nothingKept(false);
    runKernel(call, nothingKept);
    std::vector<Tensor> outputs;
    for (const StridedView& output : call.outputs)
        outputs.push_back(output ? output.loadExact() : Tensor());
    return outputs;
}

std::unique_ptr<Target> makeSimulator() {
    return std::make_unique<Simulator>();
}

} // namespace stagescope
