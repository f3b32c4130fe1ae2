#include "exec/taps.h"

#include "blob/layout.h"
#include "blob/writer.h"
#include "core/arithmetic.h"
#include "core/error.h"
#include "exec/batches.h"
#include "exec/memory.h"
#include "exec/packets.h"
#include "graph/rewriter.h"
#include "stages/loop.h"
#include "stages/movement.h"

#include <algorithm>
#include <limits>

namespace stagescope {
namespace {

constexpr std::int64_t kPortAlignment = 64;

std::int64_t bytesInPacket(DataRef source) {
    const std::int64_t item = std::int64_t{source->desc.elementCount()} * source->desc.elementSize();
    return item * source.graph().info().batch;
}

/// A network output, placed after all others, with the source's dims order and no gaps.
DataRef addTapOutput(Rewriter& edit, DataRef source) {
    MemoryUse& memory = *edit.info().memory;
    const std::int64_t start = alignUp<std::int64_t>(memory.output, kPortAlignment);
    const std::int64_t end = start + bytesInPacket(source);
    require(end <= std::numeric_limits<int>::max(), "the taps take more than 2 GiB");
    const int numbersBytes = source.rank() * static_cast<int>(sizeof(std::int32_t));
    const DataRef output = edit.addData("@tap" + std::to_string(static_cast<int>(source.id())), source->desc, DataUsage::Output);
    edit.setStrideRules(output, StrideRules::compact());
    edit.place(output, {.location = Location::Output,
                        .packetOffset = static_cast<int>(start),
                        .dimsOffset = memory.blob,
                        .stridesOffset = memory.blob + numbersBytes});
    memory.output = static_cast<int>(end);
    memory.blob += 2 * numbersBytes;
    return output;
}

/// The firmware finds the end of a loop by counting stages.
void recountLoops(Rewriter& edit) {
    const std::vector<StageRef> order = stagesInBlob(edit.graph());
    std::vector<int> starts;
    for (int index = 0; index < std::ssize(order); ++index) {
        if (order[index].is(stages::LoopStart))
            starts.push_back(index);
        if (order[index].is(stages::LoopEnd) && !starts.empty()) {
            const StageRef start = order[starts.back()];
            stages::LoopParams loop = start.params<stages::LoopParams>();
            loop.stageCount = index - starts.back() + 1;
            edit.setParams(start, loop);
            starts.pop_back();
        }
    }
}

/// A blob that was read keeps its constants section, which needs room for the taps' dims and strides.
void resizeConstantsSection(GraphInfo& info, int oldSize) {
    if (!info.constantsSection)
        return;
    info.memory->blob = alignUp<int>(info.memory->blob, blob::kSectionAlignment);
    Tensor section(Precision::U8, {info.memory->blob});
    std::copy_n(info.constantsSection.bytes(), oldSize, section.bytes());
    info.constantsSection = section;
}

Tensor readTap(const Graph& tapped, const Tap& tap, std::span<const std::byte> packet) {
    const DataRef output = tapped.data(tap.output);
    const std::span arena(const_cast<std::byte*>(packet.data()), packet.size());
    std::vector<Tensor> items;
    for (int item = 0; item < itemCount(output); ++item)
        items.push_back(viewInArena(output, arena, offsetInPacket(output, item)).loadExact());
    return stacked(items);
}

} // namespace

std::vector<std::vector<Tap>> planTaps(const Graph& graph, std::int64_t budget) {
    std::vector<std::vector<Tap>> groups;
    std::int64_t taken = 0;
    for (const StageRef stage : graph.stages())
        for (const DataRef output : stage.outputs()) {
            if (output.is(DataUsage::Fake) || output->marks.has(blob::kDynamicDimsMark))
                continue;
            const std::int64_t size = alignUp(bytesInPacket(output), kPortAlignment);
            if (groups.empty() || taken + size > budget) {
                groups.emplace_back();
                taken = 0;
            }
            groups.back().push_back({stage.id(), output.id()});
            taken += size;
        }
    return groups;
}

Graph addTaps(const Graph& graph, std::vector<Tap>& taps) {
    require(graph.info().memory.has_value(), "taps can only be added after all passes have run");
    Rewriter edit(graph, "taps");
    MemoryUse& memory = *edit.info().memory;
    memory.blob = alignUp<int>(memory.blob, blob::kSectionAlignment);
    std::multimap<StageId, StageId> copiesAfter;
    for (Tap& tap : taps) {
        const StageRef stage = edit.graph().stage(tap.stage);
        const DataRef source = edit.graph().data(tap.source);
        edit.because(msg("it shows the host what {0} wrote", stage->name), {stage});
        const DataRef output = addTapOutput(edit, source);
        tap.output = output.id();
        // Nothing may come between a host and its injected stage.
        const StageRef last = stage.injected() ? stage.injected() : stage;
        copiesAfter.emplace(last.id(), stages::addCopy(edit, stage->name + "@tap", source, output).id());
    }
    std::vector<StageId> order;
    for (const StageRef stage : graph.stages()) {
        order.push_back(stage.id());
        for (auto [copy, end] = copiesAfter.equal_range(stage.id()); copy != end; ++copy)
            order.push_back(copy->second);
    }
    edit.info().pinnedOrder = std::move(order);
    recountLoops(edit);
    resizeConstantsSection(edit.info(), graph.info().memory->blob);
    return edit.finish().graph;
}

std::vector<Message> readStageOutputs(const Graph& graph, const RunRequest& request, const NamedTensors& untapped,
                                      std::int64_t budget, const TappedInference& infer, const Progress& progress) {
    std::set<std::string> changed;
    std::vector<std::vector<Tap>> groups = planTaps(graph, budget);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        progress.report(static_cast<double>(group) / static_cast<double>(groups.size()), msg("Reading the stages' outputs"));
        const Graph tapped = addTaps(graph, groups[group]);
        const std::vector<std::byte> packet = infer(tapped);
        for (const auto& [name, values] : unpackOutputs(graph, packet))
            if (std::memcmp(values.bytes(), untapped.at(name).bytes(), values.byteSize()) != 0)
                changed.insert(name);
        for (const Tap& tap : groups[group])
            request.onStageOutput(tap.stage, tap.source, readTap(tapped, tap, packet));
    }
    std::vector<Message> warnings;
    for (const std::string& name : changed)
        warnings.push_back(msg("With taps, the device gave another result for {0} than without, so the stages' "
                               "figures may not be those of the run without taps.", name));
    return warnings;
}

} // namespace stagescope
