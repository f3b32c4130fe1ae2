#include "driver/blob_json.h"

#include "driver/arguments.h"
#include "exec/packets.h"

namespace stagescope {
namespace {

Json portsOf(const Graph& graph, DataUsage usage) {
    Json ports = Json::array();
    for (const DataRef port : networkPorts(graph, usage))
        ports.push_back({{"name", port->name},
                         {"type", toString(port->desc.type)},
                         {"shape", hostShape(port)},
                         {"order", toString(port.order())}});
    return ports;
}

} // namespace

Json toJson(const CompiledBlob& blob, const std::string& output) {
    Json written;
    if (const Graph& graph = blob.job.snapshots.back()->graph; !blob.bytes.empty())
        written = {{"path", output},
                   {"bytes", blob.bytes.size()},
                   {"superblob", blob.isSuperblob},
                   {"v2_config", orNull(blob.v2Config.string())},
                   {"shaves", graph.info().resources.shaves},
                   {"cmx_slices", graph.info().resources.cmxSlices},
                   {"stages", graph.stageCount()},
                   {"inputs", portsOf(graph, DataUsage::Input)},
                   {"outputs", portsOf(graph, DataUsage::Output)}};
    return {{"blob", written},
            {"case", orNull(blob.smallCase.string())},
            {"options", toArguments(blob.job.options.model)},
            {"findings", toJson(blob.findings)}};
}

} // namespace stagescope
