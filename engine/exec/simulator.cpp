#include "exec/simulator.h"

#include "core/require_counted.h"
#include "exec/batches.h"
#include "exec/memory.h"
#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "stages/loop.h"
#include "stages/prepared.h"

#include <algorithm>
#include <chrono>
#include <optional>

namespace stagescope {
namespace {

/// As in an IR. Each level takes room on the stack.
constexpr int kMaxLoopDepth = 8;

void runKernel(const KernelCall& call, stages::PreparedKernels& prepared) {
    const StageRef stage = call.stage;
    if (typeOf(stage).kernel == nullptr)
        throw CompileError(
            msg("stage {0} cannot be simulated, because its type is {1}", stage->name, stage.typeName()));
    try {
        prepared.run(call);
    } catch (const Error& error) {
        throw CompileError(msg("stage {0} ({1}) cannot run: {2}", stage->name, stage.typeName(), error.message()));
    }
}

bool givesNothing(const KernelCall& call) {
    return hasDimsInMemory(call.stage) &&
           std::ranges::all_of(call.outputs, [](const StridedView& output) { return output.desc.elementCount() == 0; });
}

/// Runs a graph's stages in some memory, any number of times. The options' storage and arithmetic must stay the same.
class Executor {
public:
    /// Keeps references to all four.
    Executor(const Graph& graph, Memory& memory, const SimulationOptions& options, const Progress& progress)
        : graph_(graph), memory_(memory), options_(options), progress_(progress), stages_(graph.stages()),
          calls_(stages_.size()), prepared_(!writesConstants(graph)) {}

    NamedTensors infer(const NamedTensors& inputs) {
        const PortView view = [this](DataRef port, int item) { return memory_.view(port, item); };
        storeInputs(graph_, inputs, view);
        runBatch();
        return loadOutputs(graph_, view);
    }

    void keepAllWeights() { prepared_.keepAll(); }

    void runBatch() {
        const Message activity = msg("Simulating");
        for (item_ = 0; item_ < graph_.info().batch; ++item_)
            for (int index = 0; index < std::ssize(stages_);) {
                const double done = item_ + static_cast<double>(index) / static_cast<double>(stages_.size());
                progress_.report(done / graph_.info().batch, activity);
                for (const int next = runStep(index); index < next; ++index)
                    if (!memory_.isFixed())
                        releaseInputs(stages_[index]);
            }
    }

private:
    /// Runs a stage, or the whole loop that it starts, and returns the index of what follows.
    int runStep(int index) {
        const StageRef start = stages_[index];
        if (!start.is(stages::LoopStart)) {
            runStage(index, 0);
            return index + 1;
        }
        const int endIndex = endOfLoop(index);
        const auto& loop = start.params<stages::LoopParams>();
        const int mostTurns = std::max(stages::mostTurns(start), stages::mostTurns(stages_[endIndex]));
        require(loop.iterations <= mostTurns, "the loop that {0} starts has {1} turns, but slices for only {2}",
                start->name, loop.iterations, mostTurns);
        const int turns = loop.counted ? foundItems(start, *loop.counted) : loop.iterations;
        for (int turn = 0; turn < turns; ++turn) {
            progress_.checkpoint();
            if (turn > 0)
                followBackEdges(start, stages_[endIndex]);
            runStage(index, turn);
            for (int inner = index + 1; inner < endIndex;)
                inner = runStep(inner);
            runStage(endIndex, turn);
        }
        return endIndex + 1;
    }

    int foundItems(StageRef start, Dim counted) {
        KernelCall call = callOf(start);
        readDims(call, memory_, item_);
        return call.input().desc.dim(counted);
    }

    int endOfLoop(int startIndex) const {
        int depth = 0;
        for (int index = startIndex; index < std::ssize(stages_); ++index) {
            depth += stages_[index].is(stages::LoopStart) ? 1 : stages_[index].is(stages::LoopEnd) ? -1 : 0;
            require(depth <= kMaxLoopDepth, "loops are nested deeper than the limit of {0}", kMaxLoopDepth);
            if (depth == 0)
                return index;
        }
        throw CompileError(msg("the loop that {0} starts has no end", stages_[startIndex]->name));
    }

    /// In the device's memory, both ends of a back edge must be the same bytes.
    void followBackEdges(StageRef start, StageRef end) {
        if (graph_.info().memory)
            return;
        std::vector<std::pair<StridedView, Tensor>> carried;
        for (const stages::PortPair edge : start.params<stages::LoopParams>().backEdges)
            carried.emplace_back(memory_.view(start.output(edge.output), item_),
                                 memory_.view(end.input(edge.input), item_).loadExact());
        for (const auto& [view, values] : carried)
            view.store(values);
    }

    KernelCall callOf(StageRef stage) {
        KernelCall call{.stage = stage, .accumulation = options_.accumulation, .arithmetic = options_.arithmetic};
        call.inputs.reserve(stage.inputCount());
        for (int port = 0; port < stage.inputCount(); ++port)
            call.inputs.push_back(memory_.view(stage.input(port), item_));
        for (int port = 0; port < stage.outputCount(); ++port)
            call.outputs.push_back(memory_.view(stage.output(port), item_));
        return call;
    }

    void runStage(int index, int turn) {
        const StageRef stage = stages_[index];
        KeptCall& kept = calls_[index];
        if (!kept.holds) {
            kept.call = callOf(stage);
            kept.holds = memory_.isFixed() && graph_.info().batch == 1 && !hasDimsInMemory(stage);
        }
        KernelCall& call = kept.call;
        call.iteration = turn;
        // In the device's memory, the ports of a special stage are the same bytes.
        if (stage.category() != StageCategory::Special || !graph_.info().memory) {
            if (!kept.holds)
                readDims(call, memory_, item_);
            if (kept.holds || !givesNothing(call))
                runKernel(call, prepared_);
            if (!kept.holds)
                takeReturnedSizes(call);
        }
        if (options_.afterStage && hasDimsInMemory(stage))
            showAtLargestSizes(call, memory_, item_, options_.afterStage);
        else if (options_.afterStage)
            options_.afterStage(call, item_);
    }

    void releaseInputs(StageRef stage) {
        for (const DataRef input : stage.inputs())
            if (input->shaped.empty() &&
                std::ranges::none_of(input.consumers(), [&](StageRef other) { return other.index() > stage.index(); }))
                memory_.release(input);
    }

    const Graph& graph_;
    Memory& memory_;
    const SimulationOptions& options_;
    const Progress& progress_;
    std::vector<StageRef> stages_;
    struct KeptCall {
        KernelCall call;
        /// Whether its views are the same in every run.
        bool holds = false;
    };
    std::vector<KeptCall> calls_;
    stages::PreparedKernels prepared_;
    int item_ = 0;
};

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
            loaded_->executor.keepAllWeights();
        } else {
            loaded_.emplace(program.graph, request);
        }
        if (request.repeat > 1)
            loaded_->executor.keepAllWeights();
        loaded_->progress = progress;
        loaded_->options.afterStage = observerOf(request, program.graph.info().batch);
        RunResult result{.source = "simulator"};
        for (int turn = 0; turn < std::max(1, request.repeat); ++turn) {
            const auto start = std::chrono::steady_clock::now();
            result.outputs = loaded_->executor.infer(request.inputs);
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
              executor(graph, *memory, options, progress) {}

        bool suits(const Graph& other, const RunRequest& request) const {
            return request.accumulation == options.accumulation && request.arithmetic == options.arithmetic &&
                   isSameGraph(graph, other) && !writesConstants(graph);
        }

        Graph graph;
        std::unique_ptr<Memory> memory;
        SimulationOptions options;
        Progress progress;
        Executor executor;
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
    Executor(graph, arenas, options, progress).runBatch();
    const std::span<std::byte> output = arenas.arena(Location::Output);
    return {output.begin(), output.end()};
}

NamedTensors simulate(const Graph& graph, const NamedTensors& inputs, const SimulationOptions& options,
                      const Progress& progress) {
    return Executor(graph, *memoryFor(graph, options.storage), options, progress).infer(inputs);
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
