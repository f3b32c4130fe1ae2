#include "analysis/lineage.h"

#include "analysis/trusted_values.h"

#include <algorithm>

namespace stagescope {
namespace {

/// By name, so that layers which are not yet lowered count too.
bool isOneOf(StageRef stage, std::initializer_list<std::string_view> types) {
    return std::ranges::count(types, stage.typeName()) > 0;
}

bool picks(StageRef stage) {
    return isOneOf(stage, {"TopK", "Gather", "GatherND", "GatherElements", "ReduceMax", "Max", "MaxPool"});
}

bool isPlainArithmetic(StageRef stage) {
    return isOneOf(stage, {"Sum",        "Prod",   "Div",       "Max",        "Min",       "Power",    "Scale",
                           "ScaleShift", "Bias",   "Clamp",     "Relu",       "Floor",     "Ceiling",  "Round",
                           "Floor_mod",  "Select", "ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin"});
}

bool isInteger(DataRef data) {
    return !isFloating(data->desc.type) && data->desc.elementSize() > 1;
}

} // namespace

Lineage::Lineage(const Graph& graph) : traits_(graph.dataIdLimit()) {
    const auto note = [&](DataRef data, Traits traits) {
        if (isInteger(data))
            traits = {.counted = true, .indexed = true, .ranked = traits.ranked};
        traits_[static_cast<std::size_t>(data.id())] = traits;
    };
    for (const DataRef input : graph.dataOf(DataUsage::Input))
        note(input, {});
    for (const StageRef stage : graph.stages())
        for (const DataRef output : stage.outputs())
            note(output, traitsAfter(stage));
}

Lineage::Traits Lineage::traitsAfter(StageRef stage) const {
    const std::vector<DataRef> inputs = variableInputs(stage);
    std::vector<DataRef> values = inputs;
    std::erase_if(values, isInteger);
    const auto any = [&](const std::vector<DataRef>& list, bool Traits::*trait) {
        return std::ranges::any_of(list, [&](DataRef data) { return of(data).*trait; });
    };
    const auto all = [&](const std::vector<DataRef>& list, bool Traits::*trait) {
        return !list.empty() && std::ranges::all_of(list, [&](DataRef data) { return of(data).*trait; });
    };
    const bool passes = rearranges(stage) || picks(stage);
    const bool multiplies = isOneOf(stage, {"Prod", "Multiply"}) && values.size() > 1;
    const bool scores =
        isOneOf(stage, {"Sigmoid", "SoftMax"}) || ((passes || multiplies) && all(values, &Traits::scores));
    return {.scores = scores,
            .squashed = scores || isOneOf(stage, {"DetectionOutput"}) || (passes && any(values, &Traits::squashed)),
            .counted = (rearranges(stage) || isPlainArithmetic(stage)) && all(inputs, &Traits::counted),
            .indexed = any(inputs, &Traits::indexed),
            .ranked = isOneOf(stage, {"TopK"}) || any(inputs, &Traits::ranked)};
}

bool rearranges(StageRef stage) {
    return runsAlone(stage) &&
           (onlyMoves(stage) || isOneOf(stage, {"Convert", "Concat", "Reshape", "Transpose", "Permute", "Squeeze",
                                                "Unsqueeze", "Flatten", "StridedSlice", "Tile", "Result"}));
}

std::vector<DataRef> variableInputs(StageRef stage) {
    std::vector<DataRef> inputs = stage.inputs();
    std::erase_if(inputs, [](DataRef data) { return data.is(DataUsage::Const) || data.is(DataUsage::Fake); });
    return inputs;
}

std::vector<DataRef> ancestorsOf(DataRef data) {
    std::set<DataRef> seen;
    for (std::vector<DataRef> pending{data}; !pending.empty();) {
        const DataRef next = pending.back();
        pending.pop_back();
        if (next.producer() && seen.insert(next).second)
            std::ranges::copy(next.producer().inputs(), std::back_inserter(pending));
    }
    std::vector<DataRef> ancestors(seen.begin(), seen.end());
    std::ranges::stable_sort(ancestors, {}, [](DataRef each) { return each.producer().index(); });
    return ancestors;
}

const std::string& layerOrName(StageRef stage) {
    return stage.layer().empty() ? stage->name : stage.layer();
}

} // namespace stagescope
