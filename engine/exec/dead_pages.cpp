#include "exec/dead_pages.h"

#include "exec/packets.h"
#include "stages/loop.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace stagescope {
namespace {

using Ranges = std::vector<ByteRanges::Range>;

/// Shorter runs are not worth telling apart.
constexpr std::ptrdiff_t kShortestRun = 1024;

struct Footprint {
    Ranges runs;
    /// Whether the runs hold nothing but the view's elements.
    bool isExact = true;
};

Footprint footprintOf(const StridedView& view) {
    const StridedView ordered = view.inMemoryOrder();
    const DimsOrder order = ordered.desc.order;
    Footprint footprint;
    std::ptrdiff_t length = view.desc.elementSize();
    int position = 0;
    for (; position < order.rank(); ++position) {
        const std::ptrdiff_t size = ordered.desc.dim(order.at(position)), stride = ordered.strides[order.at(position)];
        if (size > 1 && stride > length) {
            if (length >= kShortestRun)
                break;
            footprint.isExact = false;
        }
        length += (size - 1) * stride;
    }
    footprint.runs.emplace_back(view.bytes, length);
    for (; position < order.rank(); ++position) {
        const std::size_t inner = footprint.runs.size();
        const std::ptrdiff_t stride = ordered.strides[order.at(position)];
        for (std::ptrdiff_t step = 1; step < ordered.desc.dim(order.at(position)); ++step)
            for (std::size_t run = 0; run < inner; ++run)
                footprint.runs.emplace_back(footprint.runs[run].data() + step * stride, length);
    }
    return footprint;
}

/// Of those that lie in the arenas that change.
std::vector<Footprint> footprintsOf(const std::vector<DataRef>& ports, Memory& arenas) {
    std::vector<Footprint> footprints;
    for (const DataRef data : ports)
        if (!data.is(DataUsage::Fake) && data->placement.location != Location::Blob &&
            data->placement.location != Location::CMX)
            footprints.push_back(footprintOf(arenas.view(data, 0)));
    return footprints;
}

struct Step {
    Ranges written;
    /// What it is the last to use.
    Ranges dying;
    std::size_t liveBytes = 0;
};

/// Goes backwards through the stages. The step after the last reads the outputs.
std::vector<Step> stepsOf(const Graph& graph, Memory& arenas) {
    const std::vector<StageRef> stages = graph.stages();
    std::vector<Step> steps(stages.size() + 1);
    ByteRanges live;
    for (const Footprint& output : footprintsOf(networkPorts(graph, DataUsage::Output), arenas))
        for (const ByteRanges::Range run : output.runs)
            live.add(run);
    for (auto index = std::ssize(stages) - 1; index >= 0; --index) {
        if (stages[index].category() == StageCategory::Special)
            continue;
        Step& step = steps[index];
        const std::vector<Footprint> inputs = footprintsOf(stages[index].inputs(), arenas);
        const std::vector<Footprint> outputs = footprintsOf(stages[index].outputs(), arenas);
        for (const auto* ports : {&inputs, &outputs})
            for (const Footprint& port : *ports)
                for (const ByteRanges::Range run : port.runs)
                    std::ranges::copy(live.add(run), std::back_inserter(step.dying));
        step.liveBytes = live.size();
        for (const ByteRanges::Range run : step.dying)
            live.remove(run);
        for (const Footprint& output : outputs) {
            std::ranges::copy(output.runs, std::back_inserter(step.written));
            if (output.isExact)
                for (const ByteRanges::Range run : output.runs)
                    live.remove(run);
        }
        for (const Footprint& input : inputs)
            for (const ByteRanges::Range run : input.runs)
                live.add(run);
    }
    return steps;
}

} // namespace

bool DeadPages::matterIn(const Graph& graph) {
    constexpr std::int64_t kLargeBytes = 32 << 20;
    const MemoryUse use = graph.info().memory.value_or(MemoryUse());
    return std::int64_t{use.input} + use.output + use.bss > kLargeBytes && graph.info().batch == 1 &&
           !graph.isDynamic() && graph.stagesOf(stages::LoopStart).empty();
}

DeadPages::DeadPages(const Graph& graph, Memory& arenas) {
    const std::vector<Step> steps = stepsOf(graph, arenas);
    const std::size_t fullest = std::ranges::max_element(steps, {}, &Step::liveBytes)->liveBytes;
    // A page that is used again must be fetched again, so dead ones stay for as long as they do not raise the peak.
    ByteRanges dead;
    for (const Step& step : steps) {
        for (const ByteRanges::Range run : step.written)
            dead.remove(run);
        Ranges& due = due_.emplace_back();
        const std::size_t room = &step == &steps.back() ? 0 : fullest - step.liveBytes;
        while (dead.size() > room)
            due.push_back(dead.takeLast(dead.size() - room));
        for (const ByteRanges::Range run : step.dying)
            dead.add(run);
    }
}

void DeadPages::releaseBefore(int index) const {
    static const auto kPage = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    for (const ByteRanges::Range range : dueBefore(index)) {
        void* first = range.data();
        if (std::size_t size = range.size(); std::align(kPage, kPage, first, size) != nullptr)
            madvise(first, size / kPage * kPage, MADV_DONTNEED);
    }
}

} // namespace stagescope
