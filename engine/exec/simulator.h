#pragma once

#include "exec/target.h"

// The parts of the simulator, for callers that need more than Target::run().
namespace stagescope {

enum class Storage {
    /// Each tensor has the type that the graph gives it.
    AsCompiled,
    /// FP16 activations are held in FP32: what the stages would give without rounding, whatever the arithmetic.
    Widened,
};

struct SimulationOptions {
    Accumulation accumulation = Accumulation::FP32;
    /// Called after each stage, special ones included, with the views that it worked on; it may change the outputs.
    /// `item` counts through GraphInfo::batch. A stage inside a loop is seen once for each turn.
    std::function<void(const KernelCall& call, int item)> afterStage;
    Arithmetic arithmetic = Arithmetic::Chip;
    /// Only simulate() can widen.
    Storage storage = Storage::AsCompiled;
};

/// One inference as the device does it: from the bytes of the input packet to those of the output packet (see
/// exec/packets.h). Throws CompileError if the graph is not allocated or a stage cannot run, and InputError if the
/// packet is too short.
std::vector<std::byte> simulatePacket(const Graph& graph, std::span<const std::byte> input,
                                      const SimulationOptions& options = {}, const Progress& progress = {});

/// One inference of any snapshot. Tensors are by name, in the IR's axis order, and hold the whole batch.
NamedTensors simulate(const Graph& graph, const NamedTensors& inputs, const SimulationOptions& options = {},
                      const Progress& progress = {});

/// Runs one stage in buffers of its own. There is a tensor for each input port, in the IR's axis order and any
/// precision; it may be empty for a constant or fake input. Floating elements that the stage does not write are NaN.
std::vector<Tensor> runStageAlone(StageRef stage, const std::vector<Tensor>& inputs,
                                  Accumulation accumulation = Accumulation::FP32, Storage storage = Storage::AsCompiled,
                                  Arithmetic arithmetic = Arithmetic::Chip);

} // namespace stagescope
