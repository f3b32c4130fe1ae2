#include "stages/structural.h"

#include "core/require_counted.h"
#include "graph/rewriter.h"
#include "stages/answers.h"
#include "stages/kernel.h"
#include "stages/refold.h"
#include "stages/stride_wishes.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

void sharedStrides(StageRef stage, PortValues<StrideRules>& strides) {
    strides = StrideWishes().of(stage);
}

/// The order that most inputs have. A tie goes to planar channels, and then to the order that appears last.
void majorityOrder(StageRef stage, PortValues<DimsOrder>& orders) {
    std::vector<std::pair<DimsOrder, int>> votes;
    for (const DataRef input : stage.inputs()) {
        const auto found = std::ranges::find(votes, input.order(), &std::pair<DimsOrder, int>::first);
        ++(found != votes.end() ? *found : votes.emplace_back(input.order(), 0)).second;
    }
    const auto standing = [](const std::pair<DimsOrder, int>& vote) {
        const int channels = vote.first.rank() >= 3 ? vote.first.position(Dim::C) : 0;
        return std::tuple(vote.second, channels == 2, channels == 3);
    };
    const DimsOrder winner = std::ranges::max_element(votes.rbegin(), votes.rend(), {}, standing)->first;
    std::ranges::fill(orders.inputs, winner);
    orders.outputs[0] = winner;
}

void assemble(const KernelCall& call) {
    const auto& offsets = call.stage.params<RegionParams>().offsets;
    for (int port = 0; port < std::ssize(offsets); ++port)
        copyElements(call.input(port), call.output().region(offsets[port], call.input(port).desc.dims));
}

void divide(const KernelCall& call) {
    const auto& offsets = call.stage.params<RegionParams>().offsets;
    for (int port = 0; port < std::ssize(offsets); ++port)
        copyElements(call.input().region(offsets[port], call.output(port).desc.dims), call.output(port));
}

constexpr std::string_view kKeepsRows = "keeps-rows";

void reshapedStrides(StageRef stage, PortValues<StrideRules>& strides) {
    allCompact(stage, strides);
    if (!isRefold(stage))
        return;
    // A lone item may lie among more channels.
    const bool isLone = stage.input().dim(Dim::N, 1) == 1 && stage.output().dim(Dim::N, 1) == 1;
    strides.inputs[0] = strides.outputs[0] =
        StrideRules::compact().with(1, StrideRule::Aligned).with(3, isLone ? StrideRule::Any : StrideRule::Compact);
}

void checkReshape(StageRef stage) {
    oneToOne(stage);
    const int before = stage.input()->desc.elementCount();
    const int after = stage.output()->desc.elementCount();
    requireCounted(before == after, "it turns {0} element into {1}", "it turns {0} elements into {1}", before, after);
}

constexpr StageType special(std::string_view name, decltype(StageType::orders) orders,
                            decltype(StageType::strides) strides, decltype(StageType::kernel) kernel,
                            decltype(StageType::initialCheck) check = allLikeInput) {
    StageType type{{name, -1, StageCategory::Special}};
    type.initialCheck = check;
    type.orders = orders;
    type.strides = strides;
    type.shaves = ShaveNeed::NotNeeded;
    type.scaling = Scaling::Passes;
    type.kernel = kernel;
    return type;
}

RegionParams endToEnd(Dim axis, const std::vector<DataRef>& parts) {
    RegionParams params{.axis = axis};
    int offset = 0;
    for (const DataRef part : parts) {
        params.offsets.push_back({{axis, offset}});
        offset += part.dim(axis);
    }
    return params;
}

} // namespace

void RegionParams::describe(Fields& fields) {
    if (axis)
        fields.note("axis", toString(*axis));
    for (std::size_t index = 0; index < offsets.size(); ++index)
        fields.note("offset[" + std::to_string(index) + "]", offsets[index].empty() ? "0" : toString(offsets[index]));
}

constinit const StageType StubConcat = special("StubConcat", majorityOrder, sharedStrides, assemble);
constinit const StageType Expand = special("Expand", outputsFollowInput, sharedStrides, assemble);
constinit const StageType Split = special("Split", outputsFollowInput, sharedStrides, divide);
constinit const StageType Crop = special("Crop", outputsFollowInput, sharedStrides, divide);
constinit const StageType Reshape = special(
    "Reshape", allInIrOrder, reshapedStrides,
    [](const KernelCall& call) { call.output().store(call.input().loadExact()); }, checkReshape);

StageRef addConcat(Rewriter& edit, std::string name, Dim axis, const std::vector<DataRef>& inputs, DataRef output) {
    return edit.addStage(StubConcat, std::move(name), inputs, {output}, endToEnd(axis, inputs));
}

StageRef addConcat(Rewriter& edit, std::string name, std::vector<DimValues> offsets, const std::vector<DataRef>& inputs,
                   DataRef output) {
    return edit.addStage(StubConcat, std::move(name), inputs, {output}, RegionParams{std::move(offsets)});
}

StageRef addSplit(Rewriter& edit, std::string name, Dim axis, DataRef input, const std::vector<DataRef>& outputs) {
    return edit.addStage(Split, std::move(name), {input}, outputs, endToEnd(axis, outputs));
}

StageRef addSplit(Rewriter& edit, std::string name, std::vector<DimValues> offsets, DataRef input,
                  const std::vector<DataRef>& outputs) {
    return edit.addStage(Split, std::move(name), {input}, outputs, RegionParams{std::move(offsets)});
}

StageRef addExpand(Rewriter& edit, std::string name, DataRef input, DataRef output, const DimValues& offset) {
    return edit.addStage(Expand, std::move(name), {input}, {output}, RegionParams{{offset}});
}

StageRef addCrop(Rewriter& edit, std::string name, DataRef input, DataRef output, const DimValues& offset) {
    return edit.addStage(Crop, std::move(name), {input}, {output}, RegionParams{{offset}});
}

StageRef addReshape(Rewriter& edit, std::string name, DataRef input, DataRef output) {
    return edit.addStage(Reshape, std::move(name), {input}, {output});
}

StageRef addRefold(Rewriter& edit, std::string name, DataRef input, DataRef output) {
    const StageRef stage = addReshape(edit, std::move(name), input, output);
    edit.marks(stage).set(kKeepsRows, true);
    return stage;
}

bool isRefold(StageRef stage) {
    return stage.is(Reshape) && stage->marks.has(kKeepsRows);
}

} // namespace stagescope::stages
