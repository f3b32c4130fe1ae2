#include "analysis/timing/causes.h"

#include "compiler/hw/depthwise.h"
#include "stages/hardware.h"
#include "stages/loop.h"
#include "stages/movement.h"
#include "stages/recorded.h"

#include <algorithm>

namespace stagescope {
namespace {

using Demand = TimeCause::Demand;

/// Stages are told by Intel's name suffixes, since those are all that a dump has. The first that fits counts.
constexpr std::array<std::pair<std::string_view, Demand>, 16> kDemandsBySuffix{{
    {"@move-to-DDR", Demand::Spill},
    {"@flush-output", Demand::Port},
    {"@copy-output", Demand::Port},
    {"@copy-to-output", Demand::Port},
    {"@copy-for-backedge", Demand::Loop},
    {"@align-input-ptr", Demand::Alignment},
    {"@align-output-ptr", Demand::Alignment},
    {"@copy-for-Expand", Demand::Alignment},
    {"@align-strides", Demand::Layout},
    {"@reorder-", Demand::Layout},
    {"@copy-for-Reshape", Demand::Layout},
    {"@concat", Demand::Tiles},
    {"@split", Demand::Tiles},
    {"@remove-junk", Demand::Tiles},
    {"@copy-for-StubConcat", Demand::Concatenation},
    {"@copy-for-", Demand::Split},
}};

Message describe(Demand demand) {
    switch (demand) {
    case Demand::Tiles:
        return msg("Copies that cut and join tiles");
    case Demand::Concatenation:
        return msg("Copies for concatenations");
    case Demand::Split:
        return msg("Copies for splits and crops");
    case Demand::Spill:
        return msg("Copies that make room in CMX");
    case Demand::Layout:
        return msg("Copies into another dims order or other strides");
    case Demand::Alignment:
        return msg("Copies that align or widen tensors for the hardware engine");
    case Demand::Port:
        return msg("Copies into the network's outputs");
    case Demand::Loop:
        return msg("Copies for loops");
    case Demand::Layer:
        return msg("Copies that are layers of the network");
    case Demand::Unknown:
        break;
    }
    return msg("Copies");
}

/// A depthwise tile has one input channel's taps for each output channel.
bool hasDiagonalWeights(StageRef stage, const stages::HwDescriptor& job) {
    const auto most = static_cast<std::int64_t>(stage.output().dim(Dim::C, 1)) * job.kernelX * job.kernelY;
    if (job.weights < 0 || job.weights >= stage.inputCount() || !stage.input(job.weights).is(DataUsage::Const))
        return false;
    const Tensor weights = stage.input(job.weights)->content.values();
    const std::span bytes(weights.bytes(), weights.byteSize());
    std::int64_t used = 0;
    for (std::size_t at = 0; at + 1 < bytes.size() && used <= most; at += 2)
        used += bytes[at] != std::byte() || bytes[at + 1] != std::byte() ? 1 : 0;
    return used <= most;
}

} // namespace

std::string_view toString(TimeCause::Kind kind) {
    return std::array{"engine-work", "depthwise-waste", "idle-channels", "engine-memory",
                      "copies",      "shaves",          "overhead"}
        .at(static_cast<int>(kind));
}

std::string_view toString(Demand demand) {
    return std::array{"", "tiles", "concatenation", "split", "spill", "layout", "alignment", "port", "loop", "layer"}
        .at(static_cast<int>(demand));
}

std::string detailOf(const TimeCause& cause) {
    if (cause.kind == TimeCause::Kind::Overhead)
        return cause.ofPixels ? "pixels" : "starts";
    return cause.type + std::string(toString(cause.demand));
}

Message describe(const TimeCause& cause) {
    using enum TimeCause::Kind;
    switch (cause.kind) {
    case EngineWork:
        return msg("Useful work of the hardware engine");
    case DepthwiseWaste:
        return msg("Depthwise waste: the engine multiplies by zeros");
    case IdleChannels:
        return msg("Idle channels of the engine");
    case EngineMemory:
        return msg("The engine waits for weights and for DDR");
    case Copies:
        return describe(cause.demand);
    case Shaves:
        return msg("{0} on the SHAVEs", cause.type);
    case Overhead:
        break;
    }
    return cause.ofPixels ? msg("Overhead of the engine for each pixel") : msg("Overhead of starting stages");
}

bool isCopy(StageRef stage) {
    return stage.category() == StageCategory::Dma ||
           (stage->kind->code == stages::Permute.code && demandOf(stage) == Demand::Layout);
}

Demand demandOf(StageRef copy) {
    if (copy->kind->code == stages::LoopStart.code || copy->kind->code == stages::LoopEnd.code)
        return Demand::Loop;
    for (const auto& [suffix, demand] : kDemandsBySuffix)
        if (copy->name.find(suffix) != std::string::npos)
            return demand;
    return copy.layer().empty() ? Demand::Unknown : Demand::Layer;
}

bool isDepthwiseTile(StageRef stage) {
    if (!stage.is(stages::MyriadXHwOp) || stage.inputCount() < 2 || stage.outputCount() < 1)
        return false;
    const auto& params = stage.params<stages::HardwareParams>();
    if (params.operation() == stages::HwOperation::Pool)
        return false;
    // A dump has only names: other tiles of this name read their whole input. A blob has only the weights.
    if (stages::isFromDump(stage.graph()))
        return stage->name.find("@tile=") != std::string::npos &&
               stage.input()->name.find("@tile=") != std::string::npos;
    if (stage.graph().info().constantsSection.size() > 0)
        return !params.descriptors.empty() && hasDiagonalWeights(stage, params.descriptors.front());
    return stage.input(1)->marks.has(hw::kDepthwiseWeights);
}

} // namespace stagescope
