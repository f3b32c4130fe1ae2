#include "exec/simulation.h"

#include "core/require_counted.h"
#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "stages/view_loops.h"

#include <algorithm>

namespace stagescope {
namespace {

/// The view's values, which it shares with `owner` if they lie there in the IR's order.
Tensor takenFrom(const Tensor& owner, const StridedView& view) {
    if (!overlap(extentOf(view), {owner.bytes(), owner.byteSize()}))
        return view.loadExact();
    Tensor values = borrowExact(view);
    if (values.bytes() != view.bytes)
        return values;
    return {values.precision(), values.shape(), {std::make_shared<Tensor>(owner), view.bytes}};
}

std::unique_ptr<Memory> memoryFor(const Graph& graph, Storage storage) {
    if (graph.info().memory)
        return std::make_unique<Arenas>(graph, storage);
    return std::make_unique<SeparateBuffers>(storage);
}

} // namespace

NamedTensors simulateLeanly(const Graph& graph, NamedTensors inputs, const SimulationOptions& options,
                            const Progress& progress, const Paging& paging) {
    Arenas arenas(graph, options.storage);
    const DeadPages pages(graph, arenas, paging);
    storeInputs(graph, inputs, [&](DataRef port, int item) { return arenas.view(port, item); });
    inputs.clear();
    handBackFreedBlocks();
    StageRunner(graph, arenas, options, progress).runBatch(&pages);
    pages.releaseBefore(graph.stageCount());
    NamedTensors outputs;
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        outputs[port->name] = takenFrom(arenas.held(port->placement.location), arenas.view(port, 0));
    return withClearedRoom(std::move(outputs), graph);
}

Simulation::Simulation(const Graph& graph, SimulationOptions options)
    : graph_(graph), memory_(memoryFor(graph_, options.storage)), options_(std::move(options)),
      runner_(graph_, *memory_, options_, progress_) {}

NamedTensors Simulation::infer(const NamedTensors& inputs, Observer afterStage, const Progress& progress) {
    options_.afterStage = std::move(afterStage);
    progress_ = progress;
    return runner_.infer(inputs);
}

StagesAlone::StagesAlone(SimulationOptions options, bool keepsWeights)
    : options_(std::move(options)), keepsWeights_(keepsWeights), constants_(options_.storage), prepared_(keepsWeights) {
    prepared_.keepAll();
}

std::vector<Tensor> StagesAlone::run(StageRef stage, const std::vector<Tensor>& inputs) {
    requireCounted(std::ssize(inputs) == stage.inputCount(), "stage {1} takes {0} input, not {2}",
                   "stage {1} takes {0} inputs, not {2}", stage.inputCount(), stage->name, inputs.size());
    SeparateBuffers passing(options_.storage);
    SeparateBuffers& constants = keepsWeights_ ? constants_ : passing;
    std::vector<Tensor> buffers;
    const auto fresh = [&](DataRef data) {
        const DataDesc desc = heldAs(data->desc, options_.storage);
        return StridedView::of(buffers.emplace_back(Tensor::uninitialized(desc.type, desc.shape())), desc);
    };
    KernelCall call{.stage = stage, .accumulation = options_.accumulation, .arithmetic = options_.arithmetic};
    for (const DataRef output : stage.outputs()) {
        constexpr std::uint8_t kNanInAnyWidth = 0xff;
        const StridedView view = fresh(output);
        std::fill_n(view.bytes, buffers.back().byteSize(), std::byte(isFloating(view.desc.type) ? kNanInAnyWidth : 0));
        call.outputs.push_back(output.is(DataUsage::Fake) ? constants.view(output, 0) : view);
    }
    bool hasOwnWeights = true;
    for (int port = 0; port < stage.inputCount(); ++port) {
        const DataRef data = stage.input(port);
        require(inputs[port] || data.is(DataUsage::Const) || data.is(DataUsage::Fake), "there are no values for {0}",
                data->name);
        call.inputs.push_back(inputs[port] ? fresh(data) : constants.view(data, 0));
        if (inputs[port])
            call.inputs.back().store(inputs[port]);
        hasOwnWeights = hasOwnWeights && (port == 0 || !inputs[port]);
    }
    stages::PreparedKernels nothingKept(false);
    runKernel(call, hasOwnWeights ? prepared_ : nothingKept);
    std::vector<Tensor> outputs;
    for (std::size_t port = 0; port < call.outputs.size(); ++port)
        outputs.push_back(call.outputs[port] ? takenFrom(buffers[port], call.outputs[port]) : Tensor());
    return outputs;
}

} // namespace stagescope
