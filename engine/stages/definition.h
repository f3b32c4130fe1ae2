#pragma once

#include "core/error.h"
#include "stages/answers.h"
#include "stages/cost/costs.h"
#include "stages/kernel.h"

// The parts from which SHAVE stage types are defined.
namespace stagescope::stages {

/// A type whose ports are all FP16, which asks for no layout and for all SHAVEs. Definitions change what differs.
template <typename P = void>
constexpr StageType shaveStage(std::string_view name, int code, void (*kernel)(const KernelCall&)) {
    StageType type{{name, code}};
    type.initialCheck = allFp16;
    type.buffers = kInputsThenOutputs;
    type.kernel = kernel;
    if constexpr (!std::is_void_v<P>)
        type.blankParams = blank<P>;
    return type;
}

/// Exactly so many inputs, then outputs, then scratch buffers, so that a reader can tell them apart.
template <int Inputs, int Outputs, int Scratch = 0>
inline constexpr auto kBuffersInTurn = [] {
    std::array<BufferSlot, Inputs + Outputs + Scratch> slots;
    auto slot = slots.begin();
    for (const auto& [side, count] :
         {std::pair{BufferSlot::Input, Inputs}, {BufferSlot::Output, Outputs}, {BufferSlot::Scratch, Scratch}})
        for (int port = 0; port < count; ++port)
            *slot++ = {side, port};
    return slots;
}();

/// Any number of inputs, then the one output.
inline constexpr std::array<BufferSlot, 2> kInputsThenOutput{{{BufferSlot::Input, 0, true}, {BufferSlot::Output, 0}}};

/// The data's order, with its channels moved to lie in planes (CHW) if it has three dimensions or more.
DimsOrder planar(DataRef data);
/// Input 0 and output 0 are planar.
void firstPortsPlanar(StageRef stage, PortValues<DimsOrder>& orders);
/// Input 0 and output 0 are compact if the channels are innermost.
void compactIfChannelMinor(StageRef stage, PortValues<StrideRules>& strides);

/// The place of a dimension in desc.shape(). Throws if it is absent.
int axisOf(const DataDesc& desc, Dim dim);
/// The values as N, C, H, W, with 1 for a dimension that is absent.
Tensor loadImages(const StridedView& view);
/// Refuses parameters that ask for a result of another size than the output, before anything is computed.
void expectSize(const StridedView& output, Dim dim, std::int64_t size);

/// A word for a field of the shared formulas, which count in 64 bits.
void describeWord(Fields& fields, std::string_view name, std::int64_t& value);

} // namespace stagescope::stages
