#include "analysis/counterparts.h"

#include "analysis/metrics.h"
#include "stages/movement.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope {
namespace {

/// In the IR's axis order, whatever the order in memory.
std::vector<Dim> innermostFirst(const DataDesc& desc) {
    std::vector<Dim> axes = desc.axes();
    std::ranges::reverse(axes);
    return axes;
}

DimValues denseSteps(const DataDesc& desc) {
    DimValues steps;
    int step = 1;
    for (const Dim axis : innermostFirst(desc)) {
        steps.set(axis, step);
        step *= desc.dim(axis);
    }
    return steps;
}

bool isDense(const Counterpart& part, const DataDesc& desc) {
    const DimValues dense = denseSteps(desc);
    return part.sizes == desc.dims && std::ranges::all_of(desc.axes(), [&](Dim axis) {
               return desc.dim(axis) == 1 || part.steps[axis] == dense[axis];
           });
}

/// The counterpart of `data`, whose first element lies at `sign * origin` in the data that `part` belongs to.
std::optional<Counterpart> shifted(Counterpart part, DataRef data, const DimValues& origin, int sign) {
    if (part.sizes.keys() != data->desc.dims.keys())
        return std::nullopt;
    for (const Dim dim : part.sizes.keys()) {
        const int first = part.offset.get(dim, 0) - sign * origin.get(dim, 0);
        const int from = std::max(first, 0);
        const int to = std::min(first + part.sizes[dim], data.dim(dim));
        if (from >= to)
            return std::nullopt;
        part.start += std::int64_t{from - first} * part.steps[dim];
        part.offset.set(dim, from);
        part.sizes.set(dim, to - from);
    }
    return part;
}

Counterpart unpermuted(const Counterpart& part, const DimValues& sources) {
    Counterpart result{.tensor = part.tensor, .whole = part.whole, .start = part.start};
    for (const Dim dim : part.sizes.keys()) {
        const auto source = static_cast<Dim>(sources[dim]);
        result.offset.set(source, part.offset.get(dim, 0));
        result.sizes.set(source, part.sizes[dim]);
        result.steps.set(source, part.steps[dim]);
    }
    return result;
}

bool keepsValues(StageRef stage) {
    if (!stage.is(stages::Convert))
        return stage.is(stages::Copy);
    const auto& params = stage.params<stages::ConvertParams>();
    return params.scale == 1 && params.bias == 0 && isFloating(stage.input()->desc.type) &&
           isFloating(stage.output()->desc.type);
}

/// What an input of a stage with one output must be, if the stage only moves elements.
std::optional<Counterpart> ofInput(StageRef stage, int port, Counterpart part) {
    const DataRef input = stage.input(port);
    if (stage.is(stages::StubConcat) || stage.is(stages::Expand))
        return shifted(part, input, stage.params<stages::RegionParams>().offsets.at(port), 1);
    if (port > 0)
        return std::nullopt;
    if (stage.is(stages::Crop) || stage.is(stages::Split))
        return shifted(part, input, stage.params<stages::RegionParams>().offsets.at(0), -1);
    if (stage.is(stages::Permute))
        return shifted(unpermuted(part, stage.params<stages::PermuteParams>().sources), input, {}, 1);
    if (keepsValues(stage) && input->desc.dims == stage.output()->desc.dims)
        return part;
    if (!stage.is(stages::Reshape) || !isDense(part, stage.output()->desc) ||
        input->desc.elementCount() != stage.output()->desc.elementCount())
        return std::nullopt;
    return Counterpart{part.tensor, part.whole, {}, input->desc.dims, part.start, denseSteps(input->desc)};
}

} // namespace

const std::string& sourceTensorOf(DataRef data) {
    return data.is(DataUsage::Input) || data.is(DataUsage::Output) ? data->name : data->sourceTensor;
}

Counterparts findCounterparts(const Graph& graph, const std::function<bool(DataRef)>& known) {
    Counterparts found;
    for (const DataRef data : graph.allData())
        if (!data.is(DataUsage::Const) && known(data))
            found[data.id()] = {sourceTensorOf(data), data.id(), {}, data->desc.dims, 0, denseSteps(data->desc)};
    std::vector<StageRef> stages = graph.stages();
    std::ranges::reverse(stages);
    for (const StageRef stage : stages) {
        const auto output = stage.outputCount() == 1 ? found.find(stage->outputs[0]) : found.end();
        for (int port = 0; output != found.end() && port < stage.inputCount(); ++port) {
            const DataRef input = stage.input(port);
            if (!input.is(DataUsage::Intermediate) || found.contains(input.id()))
                continue;
            // What lies outside the box is junk only if nothing else reads it.
            const auto part = ofInput(stage, port, output->second);
            if (part && (part->sizes == input->desc.dims || input.useCount() == 1))
                found[input.id()] = *part;
        }
    }
    return found;
}

Tensor cutOut(const Counterpart& counterpart, DataRef data, const Tensor& tensor) {
    const Shape shape = data->desc.shape();
    if (isDense(counterpart, data->desc) && std::ssize(tensor) == elementCount(shape))
        return tensor.reshaped(shape);
    const DataDesc desc{Precision::FP32, DimsOrder::fromDims(innermostFirst(data->desc)), data->desc.dims};
    StridedView source{const_cast<std::byte*>(tensor.bytes()) + counterpart.start * desc.elementSize(),
                       {desc.type, desc.order, counterpart.sizes},
                       {}};
    for (const Dim dim : desc.order.dims())
        source.strides.set(dim, counterpart.steps[dim] * desc.elementSize());
    Tensor values = Tensor::uninitialized(desc.type, shape);
    if (counterpart.sizes != desc.dims)
        std::ranges::fill(values.values<float>(), kUnknown);
    copyElements(source, StridedView::of(values, desc).region(counterpart.offset, counterpart.sizes));
    return values;
}

} // namespace stagescope
