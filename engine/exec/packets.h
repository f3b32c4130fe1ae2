#pragma once

#include "stages/kernel.h"

// The host sends the device one packet that holds all inputs, and gets one back that holds all outputs. Each port
// starts at its Placement::packetOffset, and the items of a batch follow one another from there.
namespace stagescope {

/// The inputs or the outputs that the host sees: data of that usage which is not a view.
std::vector<DataRef> networkPorts(const Graph& graph, DataUsage usage);
/// How many items of the port a packet holds: the graph's batch, or 1 for an output with the mark "unbatched".
int itemCount(DataRef port);
/// The port's shape in the IR's axis order, with the batch put back.
Shape hostShape(DataRef port);
/// Where one item of the port starts in its packet.
std::int64_t offsetInPacket(DataRef port, int item);

/// Where one item of a port lies.
using PortView = std::function<StridedView(DataRef port, int item)>;
/// These move whole batches between tensors and wherever the ports lie, under the rules of the next two functions.
void storeInputs(const Graph& graph, const NamedTensors& inputs, const PortView& view);
NamedTensors loadOutputs(const Graph& graph, const PortView& view);

/// Converts the inputs to the ports' types and orders. Throws InputError, listing what the network wants, if one is
/// missing or has another size.
std::vector<std::byte> packInputs(const Graph& graph, const NamedTensors& inputs);
/// By name, each in its port's type and hostShape(). Throws DeviceError if the packet is too short.
NamedTensors unpackOutputs(const Graph& graph, std::span<const std::byte> packet);

} // namespace stagescope
