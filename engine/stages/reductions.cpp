#include "stages/reductions.h"

#include "core/error.h"
#include "graph/rewriter.h"
#include "stages/answers.h"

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

constexpr StageType reduction(std::string_view name, int code, Scaling scaling) {
    StageType type{{name, code}};
    type.initialCheck = checkTypes;
    type.orders = keepOutputOrder;
    type.finalLayout = turnAxesIntoPositions;
    type.shaves = ShaveNeed::CanBeLimited;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    type.blankParams = blank<ReduceParams>;
    return type;
}

} // namespace

void ReduceParams::describe(Fields& fields) {
    fields.flag("keepDims", keepDims);
    axesArePositions = axesArePositions || fields.reading();
}

constexpr StageType ReduceAnd = reduction("ReduceAnd", 93, Scaling::Blocks);
constexpr StageType ReduceMin = reduction("ReduceMin", 105, Scaling::Passes);
constexpr StageType ReduceMax = reduction("ReduceMax", 112, Scaling::Passes);
constexpr StageType ReduceSum = reduction("ReduceSum", 113, Scaling::Passes);
constexpr StageType ReduceMean = reduction("ReduceMean", 114, Scaling::Passes);

StageRef addReduce(Rewriter& edit, const StageType& type, std::string name, DataRef input, DataRef axes, DataRef output,
                   bool keepDims) {
    return edit.addStage(type, std::move(name), {input, axes}, {output}, ReduceParams{keepDims});
}

} // namespace stagescope::stages
