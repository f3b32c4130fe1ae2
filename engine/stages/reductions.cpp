#include "stages/reductions.h"

#include "graph/rewriter.h"
#include "network/math/reduction.h"
#include "stages/definition.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

using enum Precision;

void checkTypes(StageRef stage) {
    const Precision type = stage.input()->desc.type == I32 ? I32 : FP16;
    expectPorts(stage, {{type}, {I32}}, {{type}});
    const DataRef axes = stage.input(1);
    require(axes.is(DataUsage::Const) && axes.rank() == 1 && axes->desc.elementCount() <= stage.input().rank(),
            "its axes must be a constant list of at most {0} numbers", stage.input().rank());
}

void keepOutputOrder(StageRef stage, PortValues<DimsOrder>& orders) {
    orders.outputs.at(0) = stage.output().order();
}

std::vector<Dim> reducedDims(const ReduceParams& params, const DataDesc& input, const Tensor& list) {
    const int rank = input.rank();
    std::vector<Dim> dims;
    for (const std::int64_t entry : list.integers()) {
        require(entry >= -rank && entry < rank, "a tensor of rank {0} has no axis {1}", rank, entry);
        const int index = static_cast<int>((entry + rank) % rank);
        dims.push_back(params.axesArePositions ? input.order.at(index) : dimOfAxis(index, rank));
    }
    return dims;
}

void turnAxesIntoPositions(Rewriter& edit, StageRef stage) {
    const DataRef axes = stage.input(1);
    ReduceParams params = stage.params<ReduceParams>();
    std::vector<std::int64_t> positions;
    for (const Dim dim : reducedDims(params, stage.input()->desc, axes->content.values()))
        positions.push_back(stage.input().order().position(dim));
    std::ranges::sort(positions);
    edit.setInput(stage, 1, edit.duplicate(axes, "", {}, Tensor::fromIntegers(axes->desc.shape(), positions, I32)));
    params.axesArePositions = true;
    edit.setParams(stage, params);
}

template <math::Reduction Operation>
void reduce(const KernelCall& call) {
    const DataDesc& desc = call.input().desc;
    math::Axes axes;
    for (const Dim dim : reducedDims(call.stage.params<ReduceParams>(), desc, call.input(1).load()))
        axes.push_back(axisOf(desc, dim));
    call.output().store(math::reduce(Operation, call.input().load(), axes));
}

template <math::Reduction Operation>
constexpr StageType reduction(std::string_view name, int code, Scaling scaling) {
    StageType type = shaveStage<ReduceParams>(name, code, reduce<Operation>);
    type.cost = perInput<Unit::Reduced>;
    type.initialCheck = checkTypes;
    type.orders = keepOutputOrder;
    type.finalLayout = turnAxesIntoPositions;
    type.shaves = ShaveNeed::CanBeLimited;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    return type;
}

void checkTopK(StageRef stage) {
    const auto& params = stage.params<TopKParams>();
    std::vector<Accepted> outputs;
    if (params.withValues)
        outputs.push_back({FP16});
    if (params.withIndices)
        outputs.push_back({I32});
    expectPorts(stage, {{FP16}, {I32}}, outputs);
}

void runTopK(const KernelCall& call) {
    const auto& params = call.stage.params<TopKParams>();
    const std::vector<std::int64_t> count = call.input(1).load().integers();
    require(!count.empty(), "its input k is empty");
    expectSize(call.output(), params.axis, count[0]);
    using enum math::TopK::Order;
    const math::TopKResult best = math::topK(
        call.input().load(), {axisOf(call.input().desc, params.axis), count[0], params.mode == TopKParams::Mode::Max,
                              params.sort == TopKParams::Sort::Index ? ByIndex : ByValue});
    if (params.withValues)
        call.output().store(best.values);
    if (params.withIndices)
        call.output(params.withValues ? 1 : 0).store(best.indices);
}

} // namespace

void ReduceParams::describe(Fields& fields) {
    fields.flag("keepDims", keepDims);
    axesArePositions = axesArePositions || fields.reading();
}

void TopKParams::describe(Fields& fields) {
    fields.position("axis", axis, fields.stage().input().order());
    fields.enumeration("mode", mode, kModeNames);
    fields.enumeration("sort", sort, kSortNames);
    fields.flag("withValues", withValues);
    fields.flag("withIndices", withIndices);
}

constinit const StageType ReduceAnd = reduction<math::Reduction::And>("ReduceAnd", 93, Scaling::Blocks);
constinit const StageType ReduceMin = reduction<math::Reduction::Minimum>("ReduceMin", 105, Scaling::Passes);
constinit const StageType ReduceMax = reduction<math::Reduction::Maximum>("ReduceMax", 112, Scaling::Passes);
constinit const StageType ReduceSum = reduction<math::Reduction::Sum>("ReduceSum", 113, Scaling::Passes);
constinit const StageType ReduceMean = reduction<math::Reduction::Mean>("ReduceMean", 114, Scaling::Passes);

constinit const StageType TopK = [] {
    StageType type = shaveStage<TopKParams>("TopK", 104, runTopK);
    type.cost = perInput<Unit::Searched>;
    type.initialCheck = checkTopK;
    type.orders = outputsFollowInput;
    type.shaves = ShaveNeed::CanBeLimited;
    type.buffers = kBuffersInTurn<2, 2>;
    return type;
}();

StageRef addReduce(Rewriter& edit, const StageType& type, std::string name, DataRef input, DataRef axes, DataRef output,
                   bool keepDims) {
    return edit.addStage(type, std::move(name), {input, axes}, {output}, ReduceParams{keepDims});
}

} // namespace stagescope::stages
