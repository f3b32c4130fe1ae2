#include "exec/taps.h"

#include "blob/foreign_stages.h"
#include "blob/layout.h"
#include "blob/writer.h"
#include "core/arithmetic.h"
#include "core/error.h"
#include "exec/batches.h"
#include "exec/device.h"
#include "exec/memory.h"
#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "graph/rewriter.h"
#include "stages/loop.h"
#include "stages/movement.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <set>
#include <utility>

namespace stagescope {
namespace {

constexpr std::int64_t kPortAlignment = 64;
constexpr std::int64_t kMostGroupBytes = 16'000'000;
constexpr std::size_t kMostGroupTaps = 48;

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
    const DataRef output =
        edit.addData("@tap" + std::to_string(static_cast<int>(source.id())), source->desc, DataUsage::Output);
    edit.setStrideRules(output, StrideRules::compact());
    edit.place(output, {.location = Location::Output,
                        .packetOffset = static_cast<int>(start),
                        .dimsOffset = memory.blob,
                        .stridesOffset = memory.blob + numbersBytes});
    memory.output = static_cast<int>(end);
    memory.blob += 2 * numbersBytes;
    return output;
}

/// The source's whole room, as data of a fixed size with the output's dims. So a tap need not wait for the true shape.
StageRef addRoom(Rewriter& edit, DataRef source, DataRef output) {
    const DataRef room = edit.addData(source->name + "@room", source->desc);
    Placement placement = source->placement;
    placement.dimsOffset = output->placement.dimsOffset;
    edit.place(room, placement);
    edit.setMemory(room, source->memory);
    edit.setStrideRules(room, StrideRules::fixed(source.strides()));
    edit.setView(room, View{.parent = source.root().id(), .kind = View::Kind::Bytes});
    return edit.addStage(blob::SharedBuffer, room->name, {source}, {room});
}

/// The firmware finds the end of a loop by counting stages.
void recountLoops(Rewriter& edit) {
    const std::vector<StageRef> order = stagesInBlob(edit.graph());
    std::vector<int> starts;
    for (int index = 0; index < std::ssize(order); ++index) {
        const int code = order[index]->kind->code;
        if (code == stages::LoopStart.code)
            starts.push_back(index);
        if (code == stages::LoopEnd.code && !starts.empty()) {
            const StageRef start = order[starts.back()];
            require(start.is(stages::LoopStart), "taps cannot be added, because the loop that {0} starts is opaque",
                    start->name);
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

Tensor readPort(DataRef port, std::span<const std::byte> packet) {
    const std::span arena(const_cast<std::byte*>(packet.data()), packet.size());
    std::vector<Tensor> items;
    for (int item = 0; item < itemCount(port); ++item)
        items.push_back(viewInArena(port, arena, offsetInPacket(port, item)).loadExact());
    return stacked(items);
}

bool sameBits(const Tensor& left, const Tensor& right) {
    return std::ranges::equal(std::span(left.bytes(), left.byteSize()), std::span(right.bytes(), right.byteSize()));
}

StageRef addTapStage(Rewriter& edit, DataRef source, DataRef output, TapStage type) {
    if (type == TapStage::Copy)
        return stages::addCopy(edit, source->name + "@tap", source, output);
    const StageRef permute = stages::addReorder(edit, source->name + "@tap", source, output);
    edit.setShaves(permute, 1);
    return permute;
}

/// One inference with a group of taps, and with taps on the inputs, whose values are known.
struct TappedRun {
    TappedRun(const Graph& original, std::vector<Tap> group, TapStage type, const TappedInference& infer)
        : taps(std::move(group)), graph(addControlledTaps(original, taps, type)), packet(infer(graph)) {}

    Tensor read(const Tap& tap) const { return readPort(graph.data(tap.output), packet); }
    bool isFaithful(std::span<const std::byte> input) const {
        return std::ranges::all_of(taps, [&](const Tap& tap) {
            return tap.stage != StageId::None || sameBits(read(tap), readPort(graph.data(tap.source), input));
        });
    }

    std::vector<Tap> taps;
    Graph graph;
    std::vector<std::byte> packet;
};

/// Hands the values of one group after another to a request.
class TapReader {
public:
    TapReader(const Graph& graph, const RunRequest& request, const NamedTensors& untapped, const TappedInference& infer)
        : graph_(graph), request_(request), untapped_(untapped), infer_(infer),
          input_(packInputs(graph, request.inputs)) {}

    std::int64_t inputBytes() const { return std::ssize(input_); }

    void read(const std::vector<Tap>& group) {
        TappedRun run(graph_, group, type_, infer_);
        if (type_ == TapStage::Copy && !run.isFaithful(input_)) {
            run = TappedRun(graph_, group, TapStage::Permute, infer_);
            type_ = TapStage::Permute;
            warnings.push_back(run.isFaithful(input_)
                                   ? msg("The device's Copy stage changes what it copies, so the "
                                         "stages were read through Permute stages.")
                                   : msg("The device's Copy and Permute stages both change what they "
                                         "copy, so no stage's figures can be trusted."));
        }
        for (const auto& [name, values] : unpackOutputs(graph_, run.packet))
            if (!sameBits(values, untapped_.at(name)) && changed_.insert(name).second)
                warnings.push_back(msg("With taps, the device gave another result for {0} than without, so the stages' "
                                       "figures may not be those of the run without taps.",
                                       name));
        for (const Tap& tap : run.taps)
            if (tap.stage != StageId::None)
                handOn(tap, run.read(tap));
    }

    std::vector<Message> warnings;

private:
    /// Data with a shape edge waits for its holder, which tells how much of its room means anything.
    void handOn(const Tap& tap, const Tensor& values) {
        const DataRef data = graph_.data(tap.source);
        if (!data->shapeEdge) {
            request_.onStageOutput(tap.stage, tap.source, values);
        } else if (const auto held = shapes_.find(data->shapeEdge->holder); held != shapes_.end()) {
            try {
                request_.onStageOutput(tap.stage, tap.source, withClearedRoom(values, data, held->second));
            } catch (const CompileError& error) {
                warnings.push_back(error.message());
            }
        } else {
            waiting_[data->shapeEdge->holder].emplace_back(tap, values);
        }
        if (data->shaped.empty())
            return;
        shapes_[tap.source] = values;
        for (const auto& [earlier, room] : std::exchange(waiting_[tap.source], {}))
            handOn(earlier, room);
    }

    const Graph& graph_;
    const RunRequest& request_;
    const NamedTensors& untapped_;
    const TappedInference& infer_;
    const std::vector<std::byte> input_;
    TapStage type_ = TapStage::Copy;
    std::set<std::string> changed_;
    std::map<DataId, Tensor> shapes_;
    std::map<DataId, std::vector<std::pair<Tap, Tensor>>> waiting_;
};

Message unreadWarning(std::size_t stages, const Error& cause) {
    return counted("The output of {0} stage could not be read: {1}", "The outputs of {0} stages could not be read: {1}",
                   stages, cause.message());
}

} // namespace

std::vector<std::vector<Tap>> planTaps(const Graph& graph, std::int64_t budget) {
    std::vector<std::vector<Tap>> groups;
    std::int64_t taken = 0;
    for (const StageRef stage : graph.stages())
        for (const DataRef output : stage.outputs()) {
            if (output.is(DataUsage::Fake))
                continue;
            const std::int64_t size = alignUp(bytesInPacket(output), kPortAlignment);
            if (groups.empty() || taken + size > std::min(budget, kMostGroupBytes) ||
                groups.back().size() == kMostGroupTaps) {
                groups.emplace_back();
                taken = 0;
            }
            groups.back().push_back({stage.id(), output.id()});
            taken += size;
        }
    return groups;
}

Graph addTaps(const Graph& graph, std::vector<Tap>& taps, TapStage type) {
    require(graph.info().memory.has_value(), "taps can only be added after all passes have run");
    Rewriter edit(graph, "taps");
    MemoryUse& memory = *edit.info().memory;
    memory.blob = alignUp<int>(memory.blob, blob::kSectionAlignment);
    std::multimap<StageId, StageId> tapsAfter;
    for (Tap& tap : taps) {
        const StageRef stage = edit.graph().stage(tap.stage);
        const DataRef source = edit.graph().data(tap.source);
        edit.because(msg("it shows {0} to the host", source->name),
                     stage ? std::vector{stage} : std::vector<StageRef>());
        const DataRef output = addTapOutput(edit, source);
        tap.output = output.id();
        // Nothing may come between a host and its injected stage.
        const StageId last = stage && stage.injected() ? stage->injected : tap.stage;
        const StageRef room = source->shapeEdge ? addRoom(edit, source, output) : StageRef();
        if (room)
            tapsAfter.emplace(last, room.id());
        tapsAfter.emplace(last, addTapStage(edit, room ? room.output() : source, output, type).id());
    }
    std::vector<StageId> order;
    const auto appendTaps = [&](StageId stage) {
        for (auto [tap, end] = tapsAfter.equal_range(stage); tap != end; ++tap)
            order.push_back(tap->second);
    };
    appendTaps(StageId::None);
    for (const StageRef stage : graph.stages()) {
        order.push_back(stage.id());
        appendTaps(stage.id());
    }
    edit.info().pinnedOrder = std::move(order);
    recountLoops(edit);
    resizeConstantsSection(edit.info(), graph.info().memory->blob);
    return edit.finish().graph;
}

Graph addControlledTaps(const Graph& graph, std::vector<Tap>& taps, TapStage type) {
    for (const DataRef input : networkPorts(graph, DataUsage::Input))
        taps.push_back({StageId::None, input.id()});
    return addTaps(graph, taps, type);
}

std::vector<Message> readStageOutputs(const Graph& graph, const RunRequest& request, const NamedTensors& untapped,
                                      std::int64_t budget, const TappedInference& infer, const Progress& progress) {
    TapReader reader(graph, request, untapped, infer);
    std::deque<Tap> unread;
    std::set<DataId> firstOfGroup;
    for (const std::vector<Tap>& group : planTaps(graph, budget - reader.inputBytes())) {
        firstOfGroup.insert(group.front().source);
        unread.insert(unread.end(), group.begin(), group.end());
    }
    const std::size_t total = unread.size();
    for (std::size_t most = kMostGroupTaps; !unread.empty();) {
        progress.report(static_cast<double>(total - unread.size()) / static_cast<double>(total),
                        msg("Reading the stages' outputs"));
        const auto limit = unread.begin() + static_cast<std::ptrdiff_t>(std::min(most, unread.size()));
        const auto end =
            std::find_if(unread.begin() + 1, limit, [&](const Tap& tap) { return firstOfGroup.contains(tap.source); });
        const std::vector<Tap> group(unread.begin(), end);
        try {
            reader.read(group);
            unread.erase(unread.begin(), end);
        } catch (const MissingRun& error) {
            reader.warnings.push_back(unreadWarning(group.size(), error));
            unread.erase(unread.begin(), end);
        } catch (const DeviceError& error) {
            if (group.size() == 1 || dynamic_cast<const DeviceRefusal*>(&error) == nullptr) {
                reader.warnings.push_back(unreadWarning(unread.size(), error));
                break;
            }
            most = divideUp<std::size_t>(group.size(), 4);
        }
    }
    return std::move(reader.warnings);
}

} // namespace stagescope
