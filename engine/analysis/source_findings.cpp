#include "analysis/source_findings.h"

#include "blob/foreign_stages.h"
#include "blob/older_releases.h"
#include "blob/writer.h"
#include "core/arithmetic.h"
#include "core/text.h"
#include "exec/packets.h"
#include "stages/recorded.h"

#include <algorithm>

namespace stagescope {
namespace {

std::string portsOf(const Graph& graph, DataUsage usage) {
    std::vector<std::string> ports;
    for (const DataRef port : networkPorts(graph, usage))
        ports.push_back(port->name + " (" + toString(port->desc) + ")");
    return joined(ports);
}

Finding headerNote(const Graph& graph) {
    const GraphInfo& info = graph.info();
    const MemoryUse memory = info.memory.value_or(MemoryUse());
    const auto kib = [](std::int64_t bytes) { return divideUp(bytes, 1024); };
    const bool isNamed = std::ranges::any_of(graph.stages(), [](StageRef stage) { return !stage.layer().empty(); });
    return {.kind = "blob-header",
            .message = msg(
                "the blob has version {0}; stages: {1}; batch: {2}; SHAVEs: {3}; CMX slices: {4}; constants: {5} KiB; "
                "scratch in DDR: {6} KiB; inputs: {7}; outputs: {8}",
                blobVersionOf(graph), stagesInBlob(graph).size(), info.batch, info.resources.shaves,
                info.resources.cmxSlices, kib(memory.blob), kib(memory.bss), portsOf(graph, DataUsage::Input),
                portsOf(graph, DataUsage::Output)),
            .remedy = isNamed ? msg("A blob holds no passes. Its names are those of the nearest compilation of its IR.")
                              : msg("A blob holds no names of layers and no passes. Open it with its IR (--ir "
                                    "MODEL.xml) to get them back.")};
}

Finding olderFormatWarning(const Graph& graph) {
    return {.severity = Severity::Warning,
            .kind = "older-format",
            .message = msg(
                "format {0} is from before OpenVINO 2020.4, so this blob cannot be written again or sent to a stick "
                "from here, and the names of its layers and its passes are missing",
                blobVersionOf(graph)),
            .remedy = msg("Compile its IR again to get a blob of format 6.0.")};
}

void addOpaqueStages(std::vector<Finding>& findings, const Graph& graph) {
    std::map<std::string_view, std::vector<StageId>> byType;
    for (const StageRef stage : graph.stages())
        if (stage->params.is<blob::OpaqueParams>())
            byType[stage.typeName()].push_back(stage.id());
    for (const auto& [type, stages] : byType)
        findings.push_back(
            {.severity = Severity::Warning,
             .kind = "opaque-stage",
             .message = counted(
                 "{0} stage ({2}) is of type \"{1}\", whose parameters we cannot read, so the simulator stops there",
                 "{0} stages, from {2} on, are of type \"{1}\", whose parameters we cannot read, so the simulator "
                 "stops there",
                 stages.size(), type, graph.stage(stages.front())->name),
             .remedy =
                 msg("Its tensors and its raw parameters are still shown. Which of them it writes may be a guess."),
             .stages = stages});
}

Finding dumpNote() {
    return {.kind = "from-dumps",
            .message = msg(
                "Intel's dumps hold neither the weights nor the reasons for what a pass did, so they cannot be run"),
            .remedy = msg("Open the model itself for those, or hold the two against each other: stagescope-cli diff "
                          "DUMPS MODEL.xml")};
}

} // namespace

std::string blobVersionOf(const Graph& graph) {
    const std::vector<std::int64_t> version = graph.info().marks.integers(blob::kVersionMark);
    return version.size() == 2 ? std::to_string(version[0]) + '.' + std::to_string(version[1]) : "";
}

std::vector<Finding> sourceFindingsOf(const Snapshot& snapshot) {
    const Graph& graph = snapshot.graph;
    std::vector<Finding> findings;
    if (const auto version = graph.info().marks.integers(blob::kVersionMark); !version.empty()) {
        if (blob::isOlderFormat(version.at(0), version.at(1)))
            findings.push_back(olderFormatWarning(graph));
        addOpaqueStages(findings, graph);
        findings.push_back(headerNote(graph));
    } else if (stages::isFromDump(graph)) {
        findings.push_back(dumpNote());
    }
    for (Finding& finding : findings)
        finding.pass = snapshot.pass;
    return findings;
}

} // namespace stagescope
