#include "exec/stage_runner.h"

#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "stages/loop.h"

#include <algorithm>

namespace stagescope {
namespace {

/// As in an IR. Each level takes room on the stack.
constexpr int kMaxLoopDepth = 8;

bool givesNothing(const KernelCall& call) {
    return hasDimsInMemory(call.stage) &&
           std::ranges::all_of(call.outputs, [](const StridedView& output) { return output.desc.elementCount() == 0; });
}

} // namespace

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

StageRunner::StageRunner(const Graph& graph, Memory& memory, const SimulationOptions& options, const Progress& progress)
    : graph_(graph), memory_(memory), options_(options), progress_(progress), stages_(graph.stages()),
      calls_(stages_.size()), prepared_(!writesConstants(graph)) {}

NamedTensors StageRunner::infer(const NamedTensors& inputs) {
    const PortView view = [this](DataRef port, int item) { return memory_.view(port, item); };
    storeInputs(graph_, inputs, view);
    runBatch();
    return loadOutputs(graph_, view);
}

void StageRunner::runBatch(const DeadPages* deadPages) {
    deadPages_ = deadPages;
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

/// Runs a stage, or the whole loop that it starts, and returns the index of what follows.
int StageRunner::runStep(int index) {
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

int StageRunner::foundItems(StageRef start, Dim counted) {
    KernelCall call = callOf(start);
    readDims(call, memory_, item_);
    return call.input().desc.dim(counted);
}

int StageRunner::endOfLoop(int startIndex) const {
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
void StageRunner::followBackEdges(StageRef start, StageRef end) {
    if (graph_.info().memory)
        return;
    std::vector<std::pair<StridedView, Tensor>> carried;
    for (const stages::PortPair edge : start.params<stages::LoopParams>().backEdges)
        carried.emplace_back(memory_.view(start.output(edge.output), item_),
                             memory_.view(end.input(edge.input), item_).loadExact());
    for (const auto& [view, values] : carried)
        view.store(values);
}

KernelCall StageRunner::callOf(StageRef stage) {
    KernelCall call{.stage = stage, .accumulation = options_.accumulation, .arithmetic = options_.arithmetic};
    call.inputs.reserve(stage.inputCount());
    for (int port = 0; port < stage.inputCount(); ++port)
        call.inputs.push_back(memory_.view(stage.input(port), item_));
    for (int port = 0; port < stage.outputCount(); ++port)
        call.outputs.push_back(memory_.view(stage.output(port), item_));
    return call;
}

void StageRunner::runStage(int index, int turn) {
    const StageRef stage = stages_[index];
    if (deadPages_ != nullptr)
        return runInSlabs(index);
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

void StageRunner::runInSlabs(int index) {
    const KernelCall call = callOf(stages_[index]);
    if (call.stage.category() == StageCategory::Special)
        return;
    const stages::Slabs& slabs = deadPages_->slabsOf(index);
    for (int slab = 0; slab < slabs.count(); ++slab) {
        deadPages_->releaseBefore(index, slab);
        runKernel(slabs.part(call, slab), prepared_);
    }
    prepared_.forgetKernels();
}

void StageRunner::releaseInputs(StageRef stage) {
    for (const DataRef input : stage.inputs())
        if (input->shaped.empty() &&
            std::ranges::none_of(input.consumers(), [&](StageRef other) { return other.index() > stage.index(); }))
            memory_.release(input);
}

} // namespace stagescope
