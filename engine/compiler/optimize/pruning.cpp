#include "compiler/optimize/pruning.h"

#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/loop.h"

#include <algorithm>

namespace stagescope::optimize {
namespace {

bool hasFixedSizes(DataRef data) {
    return !data->shapeEdge && data->shaped.empty() && data->desc.elementCount() > 0;
}

bool isLoopEdge(StageRef stage) {
    return passes::isOneOf(stage, {&stages::LoopStart, &stages::LoopEnd});
}

} // namespace

bool isFixed(StageRef stage) {
    return stage && stage->awaited.empty() && stage->waiting.empty() &&
           std::ranges::all_of(stage.inputs(), hasFixedSizes) && std::ranges::all_of(stage.outputs(), hasFixedSizes);
}

bool isPrivate(DataRef data) {
    return data.is(DataUsage::Intermediate) && data.useCount() == 1 && hasFixedSizes(data);
}

bool isUnread(DataRef data) {
    return data.is(DataUsage::Intermediate) && data.useCount() == 0;
}

bool isReplaceable(DataRef data) {
    return data.is(DataUsage::Intermediate) && hasFixedSizes(data) &&
           std::ranges::none_of(data.consumers(), isLoopEdge);
}

double prune(const PassContext& context, StageRef stage) {
    double microseconds = timeOf(stage, context.resources);
    const std::vector<DataRef> inputs = stage.inputs();
    context.edit.remove(stage);
    for (const DataRef input : inputs)
        if (const StageRef source = input.producer();
            isFixed(source) && !isLoopEdge(source) && std::ranges::all_of(source.outputs(), isUnread))
            microseconds += prune(context, source);
    return microseconds;
}

} // namespace stagescope::optimize
