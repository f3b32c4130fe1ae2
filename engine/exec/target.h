#pragma once

#include "core/progress.h"
#include "stages/kernel.h"

namespace stagescope {

class Network;

/// What a target runs: the reference takes the network, the others the graph. A blob has no network.
struct Program {
    std::shared_ptr<const Network> network;
    Graph graph;
};

/// Tensors have the IR's shape and axis order, whatever the device's.
struct RunRequest {
    /// By input name, in any precision.
    NamedTensors inputs;
    /// Whole inferences, for timing. The observers see only the first.
    int repeat = 1;
    Accumulation accumulation = Accumulation::FP32;
    Arithmetic arithmetic = Arithmetic::Chip;
    /// The reference calls this with every layer's outputs, by tensor name, as they are computed.
    std::function<void(const std::string& tensor, const Tensor& values)> onTensor;
    /// Other targets call this with every stage's outputs in execution order, in their own precision.
    std::function<void(StageId stage, DataId data, const Tensor& values)> onStageOutput;
};

struct RunResult {
    /// Where the figures come from: "reference", "simulator", "virtual stick" or "stick".
    std::string source;
    NamedTensors outputs;
    /// The wall time of each inference, as this computer saw it.
    std::vector<double> seconds;
    /// Only if a device reported them. An injected stage shares its host's entry.
    std::map<StageId, double> stageMilliseconds;
    std::vector<Message> warnings;
};

/// One way to run a network.
class Target {
public:
    virtual ~Target() = default;
    /// Throws InputError for wrong inputs, CompileError for a program that it cannot run, DeviceError or Cancelled.
    virtual RunResult run(const Program& program, const RunRequest& request, const Progress& progress) = 0;
};

/// The source network in FP32.
std::unique_ptr<Target> makeReference();
/// Any snapshot or blob, in FP16.
std::unique_ptr<Target> makeSimulator();

} // namespace stagescope
