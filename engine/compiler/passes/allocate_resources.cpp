#include "compiler/passes/passes.h"

#include "compiler/memory/schedule.h"
#include "compiler/passes/editing.h"
#include "core/arithmetic.h"
#include "core/error.h"
#include "graph/too_large.h"
#include "graph/unbatched.h"
#include "stages/stage_type.h"

#include <algorithm>

#include <limits>

namespace stagescope::passes {
namespace {

void placeTree(Rewriter& edit, DataRef data, Location location, int rootOffset) {
    Placement placement = data->placement;
    placement.location = location;
    placement.offset = rootOffset + data.offsetInRoot();
    edit.place(data, placement);
    for (const DataRef child : data.children())
        placeTree(edit, child, location, rootOffset);
}

/// Takes `bytes` from the end of a location, and returns where they start.
int append(int& used, std::int64_t bytes, int alignment) {
    const std::int64_t start = alignUp<std::int64_t>(used, alignment);
    if (start + bytes > std::numeric_limits<int>::max())
        throw CompileError(tooLargeForDevice(msg("the sum of the network's constants, inputs or outputs")));
    used = static_cast<int>(start + bytes);
    return static_cast<int>(start);
}

void placePortsAndConstants(Rewriter& edit, MemoryUse& used) {
    edit.because(msg("inputs, outputs and constants lie end to end, in the order in which they were made"));
    for (const DataRef data : edit.graph().allData()) {
        if (data.is(DataUsage::Const)) {
            placeTree(edit, data, Location::Blob, append(used.blob, bufferSize(data), kBufferAlignment));
        } else if (const bool isInput = data.is(DataUsage::Input); isInput || data.is(DataUsage::Output)) {
            const std::int64_t items = !isInput && data->marks.has(kUnbatchedMark) ? 1 : edit.graph().info().batch;
            edit.place(data, {.packetOffset = append(isInput ? used.input : used.output, items * data.byteSize(),
                                                     kBufferAlignment)});
            placeTree(edit, data, isInput ? Location::Input : Location::Output, 0);
        }
    }
}

/// The buffers to which scheduleStages has given their places.
void keepScheduledPlaces(Rewriter& edit, MemoryUse& used) {
    const int end = edit.graph().info().resources.cmxSlices * kCmxSliceBytes;
    for (const DataRef data : edit.graph().allData())
        if (!data->view && data->placement.location == Location::CMX) {
            placeTree(edit, data, Location::CMX, data->placement.offset);
            used.cmx = std::max(used.cmx, end - data->placement.offset);
        }
}

void applySchedule(Rewriter& edit, const Schedule& schedule) {
    edit.because(msg("a tensor has its place from the first stage that writes it to the last that reads it"));
    for (const auto& [data, memory, offset] : schedule.buffers) {
        setTreeMemory(edit, data, memory);
        placeTree(edit, data, memory == MemoryKind::CMX ? Location::CMX : Location::BSS, offset);
    }
    for (const auto& [stage, shaves] : schedule.shaves) {
        if (shaves == 0 || stage->shaves > 0)
            continue;
        edit.because(msg("its need for SHAVEs is {0}, and it gets {1} of {2}", toString(shaveNeed(stage)), shaves,
                         edit.graph().info().resources.shaves),
                     {stage});
        edit.setShaves(stage, shaves);
        if (stage.injected())
            edit.setShaves(stage.injected(), shaves);
    }
}

/// All data in the order in which stages first mention it, then the inputs that nothing reads, by name.
std::vector<DataRef> inOrderOfUse(const Graph& graph) {
    std::vector<DataRef> order;
    std::vector<bool> seen(graph.dataIdLimit());
    const auto add = [&](const std::vector<DataRef>& list) {
        for (const DataRef data : list)
            if (!seen[static_cast<int>(data.id())]) {
                seen[static_cast<int>(data.id())] = true;
                order.push_back(data);
            }
    };
    for (const StageRef stage : graph.stages())
        for (const auto side : {&StageRef::inputs, &StageRef::outputs, &StageRef::scratch}) {
            add((stage.*side)());
            if (stage.injected())
                add((stage.injected().*side)());
        }
    std::vector<DataRef> inputs = graph.dataOf(DataUsage::Input);
    std::ranges::sort(inputs, {}, [](DataRef input) -> const std::string& { return input->name; });
    add(inputs);
    return order;
}

/// The blob holds each tensor's strides, and each distinct set of dims, after the constants.
void placeShapes(Rewriter& edit, MemoryUse& used) {
    std::map<std::pair<DimsOrder, Shape>, int> dimsOffsets;
    for (const DataRef data : inOrderOfUse(edit.graph())) {
        const int bytes = data.rank() * static_cast<int>(sizeof(std::int32_t));
        Placement placement = data->placement;
        if (!data->shapeEdge) {
            const auto [entry, isNew] = dimsOffsets.try_emplace({data.order(), data->desc.shape()});
            if (isNew)
                entry->second = append(used.blob, bytes, 1);
            placement.dimsOffset = entry->second;
        } else if (data.is(DataUsage::Output)) {
            placement.dimsOffset = append(used.blob, bytes, 1);
        }
        placement.stridesOffset = append(used.blob, bytes, 1);
        edit.place(data, placement);
    }
}

void run(PassContext& context) {
    const Schedule schedule = makeSchedule(context.graph);
    MemoryUse used{.bss = schedule.ddrBytes, .cmx = schedule.cmxBytes};
    keepScheduledPlaces(context.edit, used);
    placePortsAndConstants(context.edit, used);
    applySchedule(context.edit, schedule);
    context.edit.because(msg(allocateResources.description));
    placeShapes(context.edit, used);
    context.edit.info().memory = used;
}

} // namespace

const Pass allocateResources{"allocateResources", "Gives every tensor its address, and every stage its SHAVEs.", run};

} // namespace stagescope::passes
