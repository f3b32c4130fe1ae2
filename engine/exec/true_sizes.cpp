#include "exec/true_sizes.h"

#include "blob/layout.h"
#include "core/error.h"
#include "exec/packets.h"
#include "network/math/selection.h"
#include "network/open/marks.h"
#include "stages/dynamic.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Each output whose size depends on the data, with the name of the one that holds it.
std::vector<std::pair<DataRef, std::string>> openOutputs(const Graph& graph) {
    std::map<std::string, DataRef> ports;
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        ports[port->name] = port;
    std::vector<std::pair<DataRef, std::string>> found;
    for (const auto& [name, port] : ports)
        if (const auto shape = ports.find(name + open::kShapeSuffix); shape != ports.end() &&
                                                                      shape->second->desc.type == Precision::I32 &&
                                                                      hostShape(shape->second) == Shape{port.rank()})
            found.emplace_back(port, shape->first);
    return found;
}

bool fitsInto(const Shape& shape, const Shape& room) {
    return std::ranges::equal(shape, room,
                              [](std::int64_t size, std::int64_t most) { return size >= 0 && size <= most; });
}

/// The bytes from the data's first to the end of what it lies in.
std::int64_t roomOf(DataRef data) {
    const GraphInfo& info = data.graph().info();
    const Location location = data->placement.location;
    const MemoryUse use = info.memory.value_or(MemoryUse());
    const std::int64_t size = location == Location::BSS    ? use.bss
                              : location == Location::CMX  ? std::int64_t{info.resources.cmxSlices} * kCmxSliceBytes
                              : location == Location::Blob ? use.blob
                                                           : data.root().byteSize();
    return size - data->placement.offset;
}

void setDims(StridedView& view, DataRef data, const std::vector<int>& innermostFirst) {
    view.desc.dims = DataDesc::fromSizes(view.desc.type, data.order(), innermostFirst).dims;
    // Each size must leave the next dimension its stride, and the last must end inside the memory.
    const DimValues strides = data.strides();
    std::int64_t extent = data->desc.elementSize();
    for (const Dim dim : data.order().dims()) {
        const int size = view.desc.dim(dim);
        const bool fits = size >= 0 && (size <= 1 || strides[dim] >= extent);
        extent += std::int64_t{std::max(size, 1) - 1} * strides[dim];
        require(fits && extent <= roomOf(data), "{0} is given the shape {1}, for which it has no room", data->name,
                toString(view.desc.shape()));
    }
}

std::vector<int> dimsInMemory(DataRef data, Memory& memory, int item) {
    const Shape mark = data->marks.integers(blob::kDynamicDimsMark);
    const auto location = static_cast<Location>(mark.at(0));
    std::int64_t offset = data->placement.dimsOffset;
    require(location == Location::BSS || location == Location::CMX || location == Location::Output,
            "the dims of {0} lie in {1}, where Stagescope cannot follow them", data->name, toString(location));
    if (location == Location::Output) {
        const std::vector<DataRef> ports = networkPorts(data.graph(), DataUsage::Output);
        require(mark.at(1) < std::ssize(ports), "there is no input or output {0}", mark.at(1));
        offset += offsetInPacket(ports[mark.at(1)], item);
    }
    std::vector<int> dims;
    for (int position = 0; position < data.rank(); ++position)
        dims.push_back(memory.integerAt(location, offset + position * std::int64_t{sizeof(std::int32_t)}));
    return dims;
}

std::vector<int> largestDims(DataRef data) {
    std::vector<int> dims;
    for (const Dim dim : data.order().dims())
        dims.push_back(data.dim(dim));
    dims.back() = static_cast<int>(roomOf(data) / std::max(data.strides()[data.order().at(data.rank() - 1)], 1));
    return dims;
}

} // namespace

NamedTensors atTrueSizes(NamedTensors outputs, const Graph& graph) {
    for (const auto& [port, shapeName] : openOutputs(graph)) {
        const auto given = outputs.extract(shapeName);
        if (!given || !outputs.contains(port->name))
            continue;
        const Shape shape = given.mapped().integers();
        Tensor& values = outputs[port->name];
        require(fitsInto(shape, values.shape()), "{0} is given the shape {1}, for which it has no room", port->name,
                toString(shape));
        values = math::inCorner(values, shape);
    }
    return outputs;
}

NamedTensors atLargestSizes(NamedTensors tensors, const Graph& graph) {
    for (const auto& [port, shapeName] : openOutputs(graph))
        if (const auto found = tensors.find(port->name); found != tensors.end() && !tensors.contains(shapeName) &&
                                                         fitsInto(found->second.shape(), hostShape(port))) {
            tensors[shapeName] = Tensor::fromIntegers({port.rank()}, found->second.shape(), Precision::I32);
            found->second = math::inCorner(found->second, hostShape(port));
        }
    return tensors;
}

Tensor withClearedRoom(const Tensor& values, const Tensor& shape) {
    const Shape sizes = shape.integers();
    return fitsInto(sizes, values.shape()) ? math::inCorner(math::inCorner(values, sizes), values.shape()) : values;
}

NamedTensors withClearedRoom(NamedTensors outputs, const Graph& graph) {
    for (const auto& [port, shapeName] : openOutputs(graph))
        if (outputs.contains(port->name) && outputs.contains(shapeName))
            outputs[port->name] = withClearedRoom(outputs[port->name], outputs[shapeName]);
    return outputs;
}

bool hasDimsInMemory(DataRef data) {
    return data->marks.has(blob::kDynamicDimsMark);
}

bool hasDimsInMemory(StageRef stage) {
    const auto has = [&](DataId data) { return hasDimsInMemory(stage.graph().data(data)); };
    return std::ranges::any_of(stage->inputs, has) || std::ranges::any_of(stage->outputs, has);
}

void readDims(KernelCall& call, Memory& memory, int item) {
    for (int port = 0; port < call.stage.inputCount(); ++port)
        if (const DataRef data = call.stage.input(port); hasDimsInMemory(data))
            setDims(call.inputs[port], data, dimsInMemory(data, memory, item));
    for (int port = 0; port < call.stage.outputCount(); ++port)
        if (const DataRef data = call.stage.output(port); hasDimsInMemory(data))
            setDims(call.outputs[port], data,
                    stages::returnsSizes(call.stage) ? largestDims(data) : dimsInMemory(data, memory, item));
}

void takeReturnedSizes(KernelCall& call) {
    if (!stages::returnsSizes(call.stage) || !hasDimsInMemory(call.stage.output()))
        return;
    const Shape shape = call.output(1).load().integers();
    setDims(call.outputs[0], call.stage.output(), {shape.rbegin(), shape.rend()});
}

} // namespace stagescope
