#include "analysis/trusted_values.h"

#include "analysis/boxes.h"
#include "exec/batches.h"
#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "network/math/nans.h"
#include "network/math/selection.h"
#include "stages/dynamic.h"
#include "stages/loop.h"
#include "stages/movement.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace stagescope {
namespace {

/// The batch is usually the first axis, but a layer may have moved it.
Tensor sliceOfBatch(const Tensor& batch, const Shape& itemShape, int item, int items) {
    std::int64_t outer = 1;
    if (batch.shape().size() == itemShape.size())
        for (std::size_t axis = 0; axis < itemShape.size() && batch.shape()[axis] == itemShape[axis]; ++axis)
            outer *= itemShape[axis];
    Tensor slice = Tensor::uninitialized(batch.precision(), itemShape);
    const std::size_t run = slice.byteSize() / outer;
    for (std::int64_t index = 0; index < outer; ++index)
        std::memcpy(slice.bytes() + index * run, batch.bytes() + (index * items + item) * run, run);
    return slice;
}

/// The values, with those of `patch` wherever they are NaN.
Tensor patched(const Tensor& values, const Tensor& patch) {
    Tensor result = values.converted(Precision::FP32).clone();
    const Tensor fill = patch.converted(Precision::FP32);
    std::ranges::transform(result.values<float>(), fill.values<float>(), result.values<float>().begin(),
                           [](float value, float other) { return std::isnan(value) ? other : value; });
    return result;
}

} // namespace

NamedTensors referenceTensors(Runners& runners, const NamedTensors& inputs, const Progress& progress,
                              const std::function<bool(DataRef)>& isWanted) {
    const Graph& graph = runners.graph();
    NamedTensors tensors = inputs;
    if (runners.network()) {
        std::set<std::string> wanted;
        for (const DataRef data : graph.allData())
            if (!data.is(DataUsage::Const) && (!isWanted || isWanted(data)))
                wanted.insert(sourceTensorOf(data));
        RunRequest request{.inputs = inputs};
        request.onTensor = [&](const std::string& name, const Tensor& values) {
            if (wanted.contains(name))
                tensors[name] = values;
        };
        for (const auto& [name, values] : atLargestSizes(runners.runReference(request, progress), graph))
            tensors[name] = values;
    }
    for (const auto& [name, values] : runners.request().expected)
        tensors[name] = values;
    for (const DataRef data : graph.allData())
        if (const auto found = data->shapeEdge ? tensors.find(sourceTensorOf(data)) : tensors.end();
            found != tensors.end() && std::ssize(found->second.shape()) == data.rank())
            found->second = math::inCorner(found->second, data->desc.shape());
    for (auto& [name, values] : tensors)
        values = values.converted(Precision::FP32);
    return tensors;
}

TrustedValues::TrustedValues(Runners& runners, NamedTensors reference)
    : runners_(runners), graph_(runners.graph()), reference_(std::move(reference)) {
    const Graph& graph = graph_;
    counterparts_ = findCounterparts(graph, [&](DataRef data) {
        const auto found = reference_.find(sourceTensorOf(data));
        const std::int64_t size = data->desc.elementCount();
        return found != reference_.end() && size > 0 &&
               (std::ssize(found->second) == size || std::ssize(found->second) == size * graph.info().batch);
    });
    // A loop comes back to its stages.
    if (!std::ranges::all_of(graph.stages(), runsAlone))
        return;
    std::map<std::string, int> lastReader;
    for (const auto& [id, counterpart] : counterparts_) {
        const DataRef data = graph.data(id);
        int& last = lastReader[counterpart.tensor];
        last = std::max(last,
                        data.producer() && !data.is(DataUsage::Output) ? data.producer().index() : graph.stageCount());
        for (const StageRef reader : data.consumers())
            last = std::max(last, reader.index());
    }
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        lastReader.erase(port->name);
    for (const auto& [tensor, last] : lastReader)
        lastNeeded_.emplace(last, tensor);
}

TrustedValues::Step TrustedValues::follow(const KernelCall& call, int item) {
    const StageRef stage = call.stage;
    Step step;
    for (int port = 0; port < stage.inputCount(); ++port)
        step.inputs.push_back(inputValues(call, port, item));
    std::vector<Tensor> computed;
    for (int port = 0; port < stage.outputCount(); ++port) {
        const DataRef output = stage.output(port);
        Tensor& values = step.outputs.emplace_back();
        if (counterparts_.contains(output.id())) {
            values = valuesOf(output, item);
        } else if (runsAlone(stage) && call.outputs[port]) {
            if (computed.empty())
                computed = runners_.runExactly(stage, step.inputs);
            values = computed_[{output.id(), item}] = computed[port];
        }
    }
    forgetAfter(stage, item);
    return step;
}

void TrustedValues::forgetAfter(StageRef stage, int item) {
    for (const DataRef input : stage.inputs())
        if (!input.is(DataUsage::Output) &&
            std::ranges::none_of(input.consumers(), [&](StageRef other) { return other.index() > stage.index(); }))
            computed_.erase({input.id(), item});
    if (item + 1 < graph_.info().batch)
        return;
    for (auto [entry, end] = lastNeeded_.equal_range(stage.index()); entry != end; ++entry)
        reference_.erase(entry->second);
}

Tensor TrustedValues::valuesOf(DataRef data, int item) const {
    if (const auto found = counterparts_.find(data.id()); found != counterparts_.end())
        return cutOut(found->second, data, itemOfTensor(found->second, item));
    const auto found = computed_.find({data.id(), item});
    return found == computed_.end() ? Tensor() : found->second;
}

Tensor TrustedValues::outputValues(DataRef port) const {
    if (const auto found = reference_.find(port->name); found != reference_.end())
        return asTheDeviceLists(found->second, port);
    std::vector<Tensor> items;
    for (int item = 0; item < itemCount(port); ++item) {
        const Tensor values = valuesOf(port, item);
        if (!values)
            return {};
        items.push_back(values.reshaped({std::ssize(values)}));
    }
    return stacked(items).reshaped(hostShape(port));
}

std::string TrustedValues::sourceOf(DataRef data) const {
    const auto found = counterparts_.find(data.id());
    return found == counterparts_.end() ? std::string() : found->second.tensor;
}

Tensor TrustedValues::itemOfTensor(const Counterpart& counterpart, int item) const {
    const Tensor& tensor = reference_.at(counterpart.tensor);
    const DataRef whole = graph_.data(counterpart.whole);
    if (std::ssize(tensor) == whole->desc.elementCount())
        return tensor;
    if (holdsBoxes(whole))
        return boxesOfImage(tensor, item, whole->desc.elementCount());
    // The user gets the items one after another, wherever the network has its batch.
    if (whole.is(DataUsage::Output))
        return itemOf(tensor, item, graph_.info().batch);
    return sliceOfBatch(tensor, whole->desc.shape(), item, graph_.info().batch);
}

Tensor TrustedValues::inputValues(const KernelCall& call, int port, int item) const {
    const DataRef input = call.stage.input(port);
    if (input.is(DataUsage::Const) || !call.inputs[port])
        return {};
    const Tensor values = valuesOf(input, item);
    if (!values)
        return call.inputs[port].load();
    return !onlyMoves(call.stage) && hasGaps(values) ? patched(values, call.inputs[port].load()) : values;
}

Tensor asTheDeviceLists(const Tensor& reference, DataRef port) {
    if (!holdsBoxes(port) || itemCount(port) == 1)
        return reference;
    std::vector<Tensor> lists;
    for (int item = 0; item < itemCount(port); ++item)
        lists.push_back(boxesOfImage(reference, item, port->desc.elementCount()));
    return stacked(lists).reshaped(hostShape(port));
}

bool hasGaps(const Tensor& values) {
    return values.precision() == Precision::FP32 && math::hasNan(values);
}

bool onlyMoves(StageRef stage) {
    return stage.category() == StageCategory::Special || stage.is(stages::Copy) || stage.is(stages::Permute);
}

bool runsAlone(StageRef stage) {
    // Alone, a stage works on the largest sizes.
    const auto isOpen = [](DataRef data) { return data->shapeEdge.has_value(); };
    const bool needsTrueSizes =
        stages::returnsSizes(stage) ? std::ranges::any_of(stage.inputs(), isOpen) : hasDimsInMemory(stage);
    return !stage.is(stages::LoopStart) && !stage.is(stages::LoopEnd) && !needsTrueSizes;
}

bool hasFinished(const KernelCall& call) {
    return !call.stage.is(stages::LoopEnd) || call.iteration + 1 >= call.stage.params<stages::LoopParams>().iterations;
}

} // namespace stagescope
