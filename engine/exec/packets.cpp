#include "exec/packets.h"

#include "core/error.h"
#include "core/text.h"
#include "exec/batches.h"
#include "exec/memory.h"
#include "exec/true_sizes.h"
#include "graph/unbatched.h"

namespace stagescope {
namespace {

std::string wantedInputs(const Graph& graph) {
    std::vector<std::string> wanted;
    for (const DataRef port : networkPorts(graph, DataUsage::Input))
        wanted.push_back(port->name + " (" + toString(hostShape(port)) + ")");
    return joined(wanted);
}

PortView viewInPacket(std::span<std::byte> packet) {
    return [packet](DataRef port, int item) { return viewInArena(port, packet, offsetInPacket(port, item)); };
}

const MemoryUse& memoryOf(const Graph& graph) {
    require(graph.info().memory.has_value(), "the graph has not been given its places in memory yet");
    return *graph.info().memory;
}

} // namespace

std::vector<DataRef> networkPorts(const Graph& graph, DataUsage usage) {
    std::vector<DataRef> ports = graph.dataOf(usage);
    std::erase_if(ports, [](DataRef data) { return data->view.has_value(); });
    return ports;
}

int itemCount(DataRef port) {
    return port->marks.has(kUnbatchedMark) ? 1 : std::max(1, port.graph().info().batch);
}

Shape hostShape(DataRef port) {
    Shape shape = port->desc.shape();
    shape.at(0) *= itemCount(port);
    return shape;
}

std::int64_t offsetInPacket(DataRef port, int item) {
    return port->placement.packetOffset + std::int64_t{port.byteSize()} * (item % itemCount(port));
}

void storeInputs(const Graph& graph, const NamedTensors& inputs, const PortView& view) {
    for (const DataRef port : networkPorts(graph, DataUsage::Input)) {
        const auto given = inputs.find(port->name);
        if (given == inputs.end())
            throw InputError(msg("input {0} is missing; the network wants {1}", port->name, wantedInputs(graph)));
        if (std::ssize(given->second) != elementCount(hostShape(port)))
            throw InputError(msg("input {0} has the shape {1}; the network wants {2}", port->name,
                                 toString(given->second.shape()), wantedInputs(graph)));
        for (int item = 0; item < itemCount(port); ++item)
            view(port, item).store(itemOf(given->second, item, itemCount(port)));
    }
}

NamedTensors loadOutputs(const Graph& graph, const PortView& view) {
    NamedTensors outputs;
    for (const DataRef port : networkPorts(graph, DataUsage::Output)) {
        std::vector<Tensor> items;
        for (int item = 0; item < itemCount(port); ++item)
            items.push_back(view(port, item).loadExact());
        outputs[port->name] = stacked(items);
    }
    return withClearedRoom(std::move(outputs), graph);
}

std::vector<std::byte> packInputs(const Graph& graph, const NamedTensors& inputs) {
    std::vector<std::byte> packet(std::max(0, memoryOf(graph).input));
    storeInputs(graph, inputs, viewInPacket(packet));
    return packet;
}

NamedTensors unpackOutputs(const Graph& graph, std::span<const std::byte> packet) {
    require<DeviceError>(std::ssize(packet) >= memoryOf(graph).output,
                         "the device returned {0} bytes, but the outputs take {1}", packet.size(),
                         memoryOf(graph).output);
    return loadOutputs(graph, viewInPacket({const_cast<std::byte*>(packet.data()), packet.size()}));
}

} // namespace stagescope
