#include "analysis/memory_fit.h"

#include "analysis/timing/prediction.h"
#include "core/arithmetic.h"
#include "graph/too_large.h"

#include <algorithm>
#include <numeric>

namespace stagescope {
namespace {

constexpr int kPacketsInQueue = 2;
constexpr std::int64_t kKib = 1024, kMib = kKib * kKib;

struct Life {
    int first = 0, last = 0;
};

std::map<DataRef, Life> livesInDdr(const Graph& graph) {
    std::map<DataRef, Life> lives;
    for (const StageRef stage : graph.stages())
        for (const auto& ports : {stage.inputs(), stage.outputs(), stage.scratch()})
            for (const DataRef data : ports)
                if (data->placement.location == Location::BSS && stage.category() != StageCategory::Special)
                    lives.try_emplace(data.root(), Life{stage.index()}).first->second.last = stage.index();
    return lives;
}

} // namespace

DeviceMemory deviceMemoryOf(const Graph& graph, int streams) {
    const MemoryUse& use = graph.info().memory.value();
    return {use.blob, std::int64_t{use.bss} * streams,
            (std::int64_t{use.input} + use.output) * kPacketsInQueue * streams};
}

std::optional<Finding> memoryPeakOf(const Graph& graph) {
    const std::map<DataRef, Life> lives = livesInDdr(graph);
    if (lives.empty())
        return std::nullopt;
    std::vector<std::int64_t> bytes(graph.stageCount() + 1);
    for (const auto& [data, life] : lives) {
        bytes[life.first] += data.byteSize();
        bytes[life.last + 1] -= data.byteSize();
    }
    std::partial_sum(bytes.begin(), bytes.end(), bytes.begin());
    const auto peak = static_cast<int>(std::ranges::max_element(bytes) - bytes.begin());
    std::vector<DataRef> alive;
    for (const auto& [data, life] : lives)
        if (life.first <= peak && peak <= life.last)
            alive.push_back(data);
    const StageRef stage = graph.stages().at(peak);
    return Finding{
        Severity::Note,
        "memory-peak",
        stage.layer(),
        counted("DDR is fullest at stage {2}, where {0} tensor takes {1} KiB: {3}",
                "DDR is fullest at stage {2}, where {0} tensors take {1} KiB; the largest: {3}", alive.size(),
                divideUp(bytes[peak], kKib), stage->name, largestOf(alive)),
        msg("If memory is short, use a smaller input, or shorten the skip connections that pass this stage."),
        {stage.id()}};
}

std::optional<Finding> tooLarge(const Snapshot& snapshot) {
    const Graph& graph = snapshot.graph;
    if (!graph.info().memory)
        return std::nullopt;
    const int streams = streamsOf(graph);
    const DeviceMemory memory = deviceMemoryOf(graph, streams);
    if (memory.fits())
        return std::nullopt;

    Finding finding = memoryPeakOf(graph).value_or(Finding());
    const Message need =
        counted("in {0} stream the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB "
                "for tensors and {5} MiB for the queues of inputs and outputs",
                "in {0} streams the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB "
                "for tensors and {5} MiB for the queues of inputs and outputs",
                streams, divideUp(memory.total(), kMib), kDeviceMemoryBytes / kMib, divideUp(memory.constants, kMib),
                divideUp(memory.tensors, kMib), divideUp(memory.queues, kMib));
    finding.message = finding.message.empty() ? need : msg("{0}; {1}", need, finding.message);
    finding.remedy = msg("Use a smaller input or batch, or shorten the skip connections that pass the peak.");
    if (memory.constants > memory.tensors + memory.queues) {
        finding.message =
            msg("{0}; the largest constants: {1}", finding.message, largestOf(graph.dataOf(DataUsage::Const)));
        finding.remedy = msg("Use a network with fewer weights.");
    }
    const bool fitsAlone = deviceMemoryOf(graph, 1).fits();
    if (fitsAlone && snapshot.network)
        finding.remedies.candidates = {edits::UseResources{.streams = 1}};
    else if (fitsAlone)
        finding.remedy = msg("Run it in one stream, in which it fits.");
    finding.severity = fitsAlone && !snapshot.network ? Severity::Warning : Severity::Error;
    finding.kind = "too-large";
    finding.pass = snapshot.pass;
    return finding;
}

} // namespace stagescope
