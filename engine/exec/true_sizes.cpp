#include "exec/true_sizes.h"

#include "core/error.h"
#include "exec/batches.h"
#include "exec/packets.h"
#include "network/math/selection.h"
#include "network/open/marks.h"
#include "stages/dynamic.h"
#include "stages/loop.h"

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

/// The sizes that a holder's values give the data. Throws CompileError if it has no room for them.
DimValues trueDims(DataRef data, const Tensor& held, ShapeEdge::Notation notation) {
    const Shape sizes = held.integers();
    const std::vector<Dim> dims = notation == ShapeEdge::Notation::Device ? data.order().dims() : data->desc.axes();
    DataDesc desc = data->desc;
    for (std::size_t index = 0; index < std::min(dims.size(), sizes.size()); ++index)
        desc.dims.set(dims[index], static_cast<int>(sizes[index]));
    require(sizes.size() == dims.size() && fitsInto(desc.shape(), data->desc.shape()),
            "{0} is given the shape {1}, for which it has no room", data->name, toString(desc.shape()));
    return desc.dims;
}

bool isCounted(StageRef stage, int output) {
    return output == 0 && stages::returnsSizes(stage);
}

void readAllDims(KernelCall& call, Memory& memory, int item) {
    const auto read = [&](DataRef data, StridedView& view) {
        if (data->shapeEdge)
            view.desc.dims = trueDims(data, memory.view(data.shapeHolder(), item).load(), data->shapeEdge->notation);
    };
    // A view reads nothing, so the shape of what it lies in may not be in memory at that time.
    for (int port = 0; port < call.stage.inputCount() && call.stage.category() != StageCategory::Special; ++port)
        read(call.stage.input(port), call.inputs[port]);
    for (int port = 0; port < call.stage.outputCount(); ++port)
        if (!isCounted(call.stage, port))
            read(call.stage.output(port), call.outputs[port]);
}

/// Copies the first corner, which has the sizes `dims`.
void copyCorner(const StridedView& from, const StridedView& to, const DimValues& dims) {
    if (const StridedView source = from.region({}, dims); source.desc.elementCount() > 0)
        copyElements(source, to.region({}, dims));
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
    for (const auto& [port, shapeName] : openOutputs(graph)) {
        // Intel's compiler gives the output of a loop a number that the network does not have.
        if (!tensors.contains(port->name) && tensors.contains(port->sourceTensor))
            tensors[port->name] = tensors.extract(port->sourceTensor).mapped();
        if (const auto found = tensors.find(port->name); found != tensors.end() && !tensors.contains(shapeName) &&
                                                         fitsInto(found->second.shape(), hostShape(port))) {
            tensors[shapeName] = Tensor::fromIntegers({port.rank()}, found->second.shape(), Precision::I32);
            found->second = math::inCorner(found->second, hostShape(port));
        }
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

Tensor withClearedRoom(const Tensor& values, DataRef data, const Tensor& held) {
    const int items = static_cast<int>(values.size() / data->desc.elementCount());
    std::vector<Tensor> cleared;
    for (int item = 0; item < items; ++item) {
        const DimValues dims = trueDims(data, itemOf(held, item, items), data->shapeEdge->notation);
        const Tensor own = itemOf(values, item, items).reshaped(data->desc.shape());
        const Shape shape = DataDesc{data->desc.type, data.order(), dims}.shape();
        cleared.push_back(math::inCorner(math::inCorner(own, shape), own.shape()));
    }
    return stacked(cleared);
}

bool hasDimsInMemory(StageRef stage) {
    const auto has = [&](DataId data) { return stage.graph().data(data)->shapeEdge.has_value(); };
    return std::ranges::any_of(stage->inputs, has) || std::ranges::any_of(stage->outputs, has);
}

void readDims(KernelCall& call, Memory& memory, int item) {
    // A special stage stands for views, which lie where they would at the largest sizes.
    if (call.stage.category() != StageCategory::Special)
        readAllDims(call, memory, item);
}

void takeReturnedSizes(KernelCall& call) {
    if (isCounted(call.stage, 0) && call.stage.output()->shapeEdge)
        call.outputs[0].desc.dims = trueDims(call.stage.output(), call.output(1).load(), ShapeEdge::Notation::Network);
}

void showAtLargestSizes(KernelCall call, Memory& memory, int item,
                        const std::function<void(const KernelCall&, int)>& observer) {
    readAllDims(call, memory, item);
    KernelCall shown = call;
    std::vector<Tensor> buffers;
    const auto widen = [&](DataRef data, StridedView& view) {
        if (!data->shapeEdge || !view)
            return;
        const StridedView found = view;
        const DataDesc largest = data->desc.withType(view.desc.type);
        view = StridedView::of(buffers.emplace_back(largest.type, largest.shape()), largest);
        copyCorner(found, view, found.desc.dims);
    };
    for (int port = 0; port < call.stage.inputCount(); ++port)
        widen(call.stage.input(port), shown.inputs[port]);
    for (int port = 0; port < call.stage.outputCount(); ++port)
        widen(call.stage.output(port), shown.outputs[port]);
    // The last turn that a loop takes stands for the last that it could.
    if (call.stage.is(stages::LoopEnd))
        if (const auto& loop = call.stage.params<stages::LoopParams>();
            loop.counted && call.iteration + 1 == call.output().desc.dim(*loop.counted))
            shown.iteration = loop.iterations - 1;
    observer(shown, item);
    takeReturnedSizes(call);
    for (int port = 0; port < call.stage.outputCount(); ++port)
        if (const StridedView& own = call.outputs[port]; own.bytes != shown.outputs[port].bytes)
            copyCorner(shown.outputs[port], own, own.desc.dims);
}

} // namespace stagescope
