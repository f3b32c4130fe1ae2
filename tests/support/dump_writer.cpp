#include "support/dump_writer.h"

#include "core/files.h"
#include "core/text.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::test {
namespace {

using std::to_string;

std::string line(std::string_view key, std::string_view value) {
    return std::string(key) + " = " + std::string(value) + "\\l";
}

std::string line(std::string_view key, int value) {
    return line(key, to_string(value));
}

std::string group(const std::string& name, const std::string& lines) {
    std::string text = name + " = [\\l";
    for (std::size_t start = 0; start < lines.size();) {
        const std::size_t end = lines.find("\\l", start) + 2;
        text += "    " + lines.substr(start, end - start);
        start = end;
    }
    return text + "]\\l";
}

std::string listOf(const DimValues& values) {
    std::vector<std::string> entries;
    for (const Dim dim : values.keys())
        entries.push_back(toString(dim) + " : " + to_string(values[dim]));
    return "[" + joined(entries) + "]";
}

std::string labelOf(const GraphInfo& info) {
    std::string extra =
        group("resources", line("numCMXSlices", info.resources.cmxSlices) + line("numSHAVEs", info.resources.shaves));
    if (const auto& used = info.memory)
        extra += group("usedMemory", line("BSS", used->bss) + line("CMX", used->cmx) + line("blob", used->blob) +
                                         line("input", used->input) + line("output", used->output));
    return "Graph " + info.name + "\\l" + line("batchSize", info.batch) + group("extraAttrs", extra);
}

std::string labelOf(DataRef data) {
    std::string rules;
    for (int position = 0; position < data.rank(); ++position)
        rules += line(to_string(position), toString(data->strideRules.at(position)));
    return "Data " + data->name + "\\l" + line("usage", toString(data->usage)) +
           group("desc", line("type", deviceTypeName(data->desc.type)) + line("dimsOrder", toString(data.order())) +
                             line("dims", listOf(data->desc.dims))) +
           group("requiredStrides", rules) + line("strides", listOf(data.strides())) +
           line("memReqs", toString(data->memory)) + line("dataLocation", toString(data->placement.location)) +
           line("dataOffset", data->placement.offset);
}

std::string labelOf(StageRef stage) {
    std::string name = stage->name;
    if (const std::size_t marker = name.rfind("@copy-for-"); marker != std::string::npos)
        name = name.substr(0, marker) + "@copy-for-0x7ffde0c96798";
    std::vector<std::string> offsets;
    if (stage->params.is<stages::RegionParams>())
        std::ranges::transform(stage.params<stages::RegionParams>().offsets, std::back_inserter(offsets), listOf);
    return "[0 / " + to_string(stage.index()) + "] Stage " + name + "\\l" + line("type", stage.typeName()) +
           group("origLayer", line("name", stage.layer())) + line("numSHAVEs", stage->shaves) +
           (offsets.empty() ? "" : group("extraAttrs", line("offsets", "[" + joined(offsets) + "]")));
}

std::string statement(const std::string& subject, const std::string& label) {
    return "    " + subject + " [\n        label=\"" + label + "\"\n    ];\n";
}

std::string nodeOf(StageRef stage) {
    return "stage_0x" + to_string(stage.index());
}

/// A host lists the ports of its injected stage after its own.
std::vector<DataRef> portsOf(StageRef stage, std::vector<DataRef> (StageRef::*side)() const) {
    std::vector<DataRef> ports = (stage.*side)();
    if (stage.injected())
        std::ranges::copy((stage.injected().*side)(), std::back_inserter(ports));
    return ports;
}

std::string edgesOf(StageRef stage, const std::map<DataRef, std::string>& nodes) {
    std::string text;
    for (const auto& [caption, side] :
         {std::pair("StageInput", &StageRef::inputs), std::pair("StageOutput", &StageRef::outputs),
          std::pair("Temp buffer", &StageRef::scratch)}) {
        int port = 0;
        for (const DataRef data : portsOf(stage, side))
            text += statement(side == &StageRef::outputs ? nodeOf(stage) + " -> " + nodes.at(data)
                                                         : nodes.at(data) + " -> " + nodeOf(stage),
                              caption + ("\\l" + line("portInd", port++)));
    }
    return stage.injected() ? text + statement(nodeOf(stage) + " -> " + nodeOf(stage.injected()), "Injected Stage\\l")
                            : text;
}

} // namespace

std::string dumpOf(const Graph& graph) {
    std::string text = "digraph ie_vpu_model_view {\n    label=\"" + labelOf(graph.info()) + "\"\n";
    std::map<DataRef, std::string> nodes;
    for (const DataRef data : graph.allData()) {
        const std::string node = "data_0x" + to_string(nodes.size());
        text += statement(nodes[data] = node, labelOf(data));
    }
    for (const StageRef stage : graph.stages())
        text += statement(nodeOf(stage), labelOf(stage));
    for (const StageRef stage : graph.stages())
        text += edgesOf(stage, nodes);
    for (const DataRef data : graph.allData())
        if (const auto& view = data->view)
            text += statement(nodes.at(data) + " -> " + nodes.at(data.parent()),
                              "DataToDataAllocation\\l" +
                                  line("mode", view->kind == View::Kind::Region ? "ROI" : "Reshape") +
                                  line("order", view->fillsParent ? "ChildWritesToParent" : "ParentWritesToChild") +
                                  group("extraAttrs", line("offset", listOf(view->offset))));
    return text + "}\n";
}

void writeDumps(const std::vector<std::shared_ptr<const Snapshot>>& snapshots, const std::filesystem::path& folder) {
    create_directories(folder);
    const std::string stem = "vpu_graph_00_net_50_v1";
    int number = 0;
    for (const auto& snapshot : snapshots)
        if (number > 0 || snapshot->pass == "initial") {
            writeFile(folder / (stem + (number < 10 ? "_0" : "_") + to_string(number) + "_" + snapshot->pass + ".dot"),
                      dumpOf(snapshot->graph));
            ++number;
        }
    writeFile(folder / (stem + ".dot"), dumpOf(snapshots.back()->graph));
}

} // namespace stagescope::test
