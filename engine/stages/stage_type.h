#pragma once

#include "graph/graph.h"

namespace stagescope {

class Rewriter;
struct KernelCall;
struct Work;

/// An optional answer for each port of a stage.
template <typename Value>
struct PortValues {
    explicit PortValues(StageRef stage) : inputs(stage.inputCount()), outputs(stage.outputCount()) {}
    std::vector<std::optional<Value>> inputs;
    std::vector<std::optional<Value>> outputs;
};

/// In rising order of demand.
enum class ShaveNeed { NotNeeded, OnlyOne, TwoOrOne, CanBeLimited, NeedMax };

/// What a stage needs for a port whose batch is above 1. Without an answer it handles the batch itself.
enum class BatchSupport { Split };

/// How a power-of-two factor on a stage's inputs reaches its outputs.
enum class Scaling {
    /// It does not: the inputs must have their true values.
    Blocks,
    /// The factor that all activations share passes through unchanged: Copy, ReLU, pooling, Concat, Sum.
    Passes,
    /// It passes once constants or parameters are scaled too: Bias, Clamp.
    PassesWithConstants,
    /// Weights can take it out or put another in: convolutions, Scale.
    Absorbs,
    /// The output has the product of the inputs' factors: Prod, GEMM.
    Multiplies,
};

/// One entry in the list of buffers that follows a stage's parameters in the blob.
struct BufferSlot {
    enum Side { Input, Output, Scratch };
    Side side = Input;
    int port = 0;
    /// Stands for this port and all later ones on its side, of which there may be none.
    bool andLater = false;
};

/// The one definition of a stage type. A null function has nothing to ask for. Definitions are constants, so that
/// `stage.is(stages::Relu)` compares addresses; build those of a family from one constexpr function.
struct StageType : StageKind {
    /// Port counts and types. These throw CompileError with the cause; the caller adds the stage's name.
    void (*initialCheck)(StageRef) = nullptr;
    void (*finalCheck)(StageRef) = nullptr;
    /// The order that each input must have, and that each output gets, given the inputs' present orders.
    void (*orders)(StageRef, PortValues<DimsOrder>&) = nullptr;
    void (*strides)(StageRef, PortValues<StrideRules>&) = nullptr;
    /// Runs once orders and strides are settled, for example to re-order weights.
    void (*finalLayout)(Rewriter&, StageRef) = nullptr;
    void (*batch)(StageRef, PortValues<BatchSupport>&) = nullptr;
    ShaveNeed shaves = ShaveNeed::NeedMax;
    Scaling scaling = Scaling::Blocks;
    /// The buffers in the blob's order. A slot for a port that the stage lacks is left out.
    std::span<const BufferSlot> buffers;
    /// In place of `buffers`, for the loop stages, whose parameters choose their buffers.
    std::vector<DataRef> (*chosenBuffers)(StageRef) = nullptr;
    /// Blank parameters for a blob reader to fill; null if the type has none.
    Params (*blankParams)() = nullptr;
    void (*kernel)(const KernelCall&) = nullptr;
    /// Adds what the device has to do for the stage, from which its time is predicted.
    void (*cost)(StageRef, Work&) = nullptr;
};

/// Every StageKind in a graph is the base of a StageType.
inline const StageType& typeOf(StageRef stage) {
    return static_cast<const StageType&>(*stage->kind);
}

template <typename P>
Params blank() {
    return P{};
}

/// All inputs, then all outputs, then scratch.
inline constexpr std::array<BufferSlot, 3> kInputsThenOutputs{
    {{BufferSlot::Input, 0, true}, {BufferSlot::Output, 0, true}, {BufferSlot::Scratch, 0, true}}};
/// Input 0, the output, then the other inputs and scratch.
inline constexpr std::array<BufferSlot, 4> kOutputSecond{
    {{BufferSlot::Input, 0}, {BufferSlot::Output, 0}, {BufferSlot::Input, 1, true}, {BufferSlot::Scratch, 0, true}}};

PortValues<DimsOrder> requiredOrders(StageRef stage);
PortValues<StrideRules> requiredStrides(StageRef stage);
PortValues<BatchSupport> batchSupport(StageRef stage);
/// For a host, the greater of its own need and its injected stage's.
ShaveNeed shaveNeed(StageRef stage);
std::vector<DataRef> blobBuffers(StageRef stage);

std::string_view toString(ShaveNeed need);

} // namespace stagescope
