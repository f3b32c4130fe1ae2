#include "exec/simulator.h"

#include "core/require_counted.h"
#include "exec/batches.h"
#include "exec/memory.h"
#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "exec/widened_memory.h"
#include "stages/loop.h"

#include <algorithm>
#include <chrono>

namespace stagescope {
namespace {

/// As in an IR. Each level takes room on the stack.
constexpr int kMaxLoopDepth = 8;

void runKernel(const KernelCall& call) {
    const StageRef stage = call.stage;
    const auto kernel = typeOf(stage).kernel;
    require(kernel != nullptr, "stage {0} cannot be simulated, because its type is {1}", stage->name, stage.typeName());
    try {
        kernel(call);
    } catch (const Error& error) {
        throw CompileError(msg("stage {0} ({1}) cannot run: {2}", stage->name, stage.typeName(), error.message()));
    }
}

bool givesNothing(const KernelCall& call) {
    return hasDimsInMemory(call.stage) &&
           std::ranges::all_of(call.outputs, [](const StridedView& output) { return output.desc.elementCount() == 0; });
}

/// Runs a graph's stages in some memory.
class Executor {
public:
    Executor(const Graph& graph, Memory& memory, const SimulationOptions& options, const Progress& progress)
        : graph_(graph), memory_(memory), options_(options), progress_(progress), stages_(graph.stages()) {}

    NamedTensors infer(const NamedTensors& inputs) {
        const PortView view = [this](DataRef port, int item) { return memory_.view(port, item); };
        storeInputs(graph_, inputs, view);
        runBatch();
        return loadOutputs(graph_, view);
    }

    void runBatch() {
        for (item_ = 0; item_ < graph_.info().batch; ++item_)
            for (int index = 0; index < std::ssize(stages_);) {
                const double done = item_ + static_cast<double>(index) / static_cast<double>(stages_.size());
                progress_.report(done / graph_.info().batch, msg("Simulating"));
                for (const int next = runStep(index); index < next; ++index)
                    releaseInputs(stages_[index]);
            }
    }

private:
    /// Runs a stage, or the whole loop that it starts, and returns the index of what follows.
    int runStep(int index) {
        const StageRef start = stages_[index];
        if (!start.is(stages::LoopStart)) {
            runStage(start, 0);
            return index + 1;
        }
        const int endIndex = endOfLoop(index);
        const auto& loop = start.params<stages::LoopParams>();
        const int mostTurns = std::max(stages::mostTurns(start), stages::mostTurns(stages_[endIndex]));
        require(loop.iterations <= mostTurns, "the loop that {0} starts has {1} turns, but slices for only {2}",
                start->name, loop.iterations, mostTurns);
        for (int turn = 0; turn < loop.iterations; ++turn) {
            progress_.checkpoint();
            if (turn > 0)
                followBackEdges(start, stages_[endIndex]);
            runStage(start, turn);
            for (int inner = index + 1; inner < endIndex;)
                inner = runStep(inner);
            runStage(stages_[endIndex], turn);
        }
        return endIndex + 1;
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

    void runStage(StageRef stage, int turn) {
        KernelCall call{.stage = stage,
                        .accumulation = options_.accumulation,
                        .iteration = turn,
                        .arithmetic = options_.arithmetic};
        for (const DataRef input : stage.inputs())
            call.inputs.push_back(memory_.view(input, item_));
        for (const DataRef output : stage.outputs())
            call.outputs.push_back(memory_.view(output, item_));
        // In the device's memory, the ports of a special stage are the same bytes.
        if (stage.category() != StageCategory::Special || !graph_.info().memory) {
            readDims(call, memory_, item_);
            if (!givesNothing(call))
                runKernel(call);
            takeReturnedSizes(call);
        }
        if (options_.afterStage)
            options_.afterStage(call, item_);
    }

    void releaseInputs(StageRef stage) {
        for (const DataRef input : stage.inputs())
            if (std::ranges::none_of(input.consumers(), [&](StageRef other) { return other.index() > stage.index(); }))
                memory_.release(input);
    }

    const Graph& graph_;
    Memory& memory_;
    const SimulationOptions& options_;
    const Progress& progress_;
    std::vector<StageRef> stages_;
    int item_ = 0;
};

std::unique_ptr<Memory> memoryFor(const Graph& graph, Storage storage = Storage::AsCompiled) {
    if (storage == Storage::Widened)
        return std::make_unique<WidenedMemory>(graph);
    if (graph.info().memory)
        return std::make_unique<Arenas>(graph);
    return std::make_unique<SeparateBuffers>();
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

class Simulator final : public Target {
public:
    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        const std::unique_ptr<Memory> memory = memoryFor(program.graph);
        SimulationOptions options{request.accumulation, observerOf(request, program.graph.info().batch),
                                  request.arithmetic};
        Executor executor(program.graph, *memory, options, progress);
        RunResult result{.source = "simulator"};
        for (int turn = 0; turn < std::max(1, request.repeat); ++turn) {
            const auto start = std::chrono::steady_clock::now();
            result.outputs = executor.infer(request.inputs);
            result.seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            options.afterStage = nullptr;
        }
        return result;
    }
};

/// Buffers for the ports of one stage.
class PrivateBuffers {
public:
    explicit PrivateBuffers(Storage storage) : storage_(storage) {}

    StridedView input(DataRef data, const Tensor& values, bool widenConstant) {
        if (values)
            return filled(data, values);
        if (data.is(DataUsage::Fake))
            return {nullptr, data->desc, {}};
        require(data.is(DataUsage::Const), "there are no values for {0}", data->name);
        const StridedView constant = StridedView::of(buffers_.emplace_back(constantBytes(data)), data->desc);
        return widenConstant ? filled(data, constant.load()) : constant;
    }

    StridedView output(DataRef data) {
        if (data.is(DataUsage::Fake))
            return {nullptr, data->desc, {}};
        constexpr std::uint8_t kNanInAnyWidth = 0xff;
        const StridedView view = allocate(data);
        std::ranges::fill(buffers_.back().values<std::byte>(),
                          std::byte(isFloating(view.desc.type) ? kNanInAnyWidth : 0));
        return view;
    }

private:
    StridedView allocate(DataRef data) {
        const bool widen = storage_ == Storage::Widened && data->desc.type == Precision::FP16;
        const DataDesc desc = widen ? data->desc.withType(Precision::FP32) : data->desc;
        const Tensor& buffer = buffers_.emplace_back(
            Tensor::uninitialized(Precision::U8, {std::int64_t{desc.elementCount()} * desc.elementSize()}));
        return StridedView::of(buffer, desc);
    }

    StridedView filled(DataRef data, const Tensor& values) {
        const StridedView view = allocate(data);
        view.store(values);
        return view;
    }

    Storage storage_;
    std::vector<Tensor> buffers_;
};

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
    PrivateBuffers buffers(storage);
    KernelCall call{.stage = stage, .accumulation = accumulation, .arithmetic = arithmetic};
    // Stages that only move elements need one type on both sides; the hardware's packed weights must stay as they are.
    const bool widenConstants = storage == Storage::Widened && stage.category() != StageCategory::Hardware;
    for (int port = 0; port < stage.inputCount(); ++port)
        call.inputs.push_back(buffers.input(stage.input(port), inputs[port], widenConstants));
    for (const DataRef output : stage.outputs())
        call.outputs.push_back(buffers.output(output));
    runKernel(call);
    std::vector<Tensor> outputs;
    for (const StridedView& output : call.outputs)
        outputs.push_back(output ? output.loadExact() : Tensor());
    return outputs;
}

std::unique_ptr<Target> makeSimulator() {
    return std::make_unique<Simulator>();
}

} // namespace stagescope
