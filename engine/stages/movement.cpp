#include "stages/movement.h"

#include "core/error.h"
#include "graph/rewriter.h"
#include "stages/answers.h"
#include "stages/cost/costs.h"
#include "stages/kernel.h"
#include "stages/view_loops.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

void permute(const KernelCall& call) {
    const DimValues& sources = call.stage.params<PermuteParams>().sources;
    const StridedView& input = call.input();
    StridedView renamed{input.bytes, {input.desc.type, call.output().desc.order, {}}, {}};
    DimValues taken;
    for (const Dim dim : sources.keys()) {
        const auto source = static_cast<Dim>(sources[dim]);
        renamed.desc.dims.set(dim, input.desc.dim(source));
        renamed.strides.set(dim, input.strides[source]);
        // Stepping twice along one dimension would lead out of the input.
        require(!taken.has(source) || input.desc.dim(source) == 1, "it takes the dimension {0} twice",
                toString(source));
        taken.set(source, 1);
    }
    copyElements(renamed, call.output());
}

void checkConversion(StageRef stage) {
    using enum Precision;
    constexpr std::array<std::pair<Precision, Precision>, 6> kConversions{
        {{U8, FP16}, {FP32, FP16}, {I32, FP16}, {FP16, FP32}, {FP16, I32}, {I32, U8}}};
    const std::pair conversion{stage.input()->desc.type, stage.output()->desc.type};
    require(std::ranges::count(kConversions, conversion) > 0, "the device cannot convert {0} to {1}",
            deviceTypeName(conversion.first), deviceTypeName(conversion.second));
}

void convert(const KernelCall& call) {
    const auto& params = call.stage.params<ConvertParams>();
    const bool rescales = params.scale != 1 || params.bias != 0;
    Tensor values = rescales || overlap(extentOf(call.input()), extentOf(call.output())) ? call.input().load()
                                                                                         : borrow(call.input());
    if (rescales) {
        values = values.converted(Precision::FP32);
        for (float& value : values.values<float>())
            value = value * params.scale + params.bias;
    }
    call.output().store(values);
}

/// Rows that stay whole are only moved.
void permuteCost(StageRef stage, Work& work) {
    const bool keepsRows = stage->params.is<PermuteParams>() && sourcePositions(stage).at(0) == 0;
    const DataRef output = stage.output();
    const double row = keepsRows ? output.dim(output.order().at(0)) : 1;
    onShaves(stage, work, Unit::Permuted, elementsOf(output) / row);
}

} // namespace

void PermuteParams::describe(Fields& fields) {
    const StageRef stage = fields.stage();
    std::vector<int> positions = fields.reading() ? std::vector<int>() : sourcePositions(stage);
    positions.resize(kMaxRank, -1);
    for (int position = 0; position < kMaxRank; ++position)
        fields.word("order[" + std::to_string(position) + "]", positions[position]);
    if (fields.reading()) {
        outputOrder = stage.output().order();
        sources = sourcesAt(positions, stage.input().order(), *outputOrder);
    }
}

void ConvertParams::describe(Fields& fields) {
    fields.real("scale", scale);
    fields.real("bias", bias);
    fields.flag("convertFromDetOutput", fromDetectionOutput);
    fields.flag("haveBatch", haveBatch);
}

constinit const StageType Copy = [] {
    StageType type{{"Copy", 19, StageCategory::Dma}};
    type.initialCheck = oneToOne;
    type.orders = outputsFollowInput;
    type.strides = [](StageRef, PortValues<StrideRules>& strides) {
        strides.inputs[0] = strides.outputs[0] = StrideRules::any();
    };
    type.shaves = ShaveNeed::NotNeeded;
    type.scaling = Scaling::Passes;
    type.buffers = kInputsThenOutputs;
    type.kernel = [](const KernelCall& call) { copyElements(call.input(), call.output()); };
    type.cost = copyCost;
    return type;
}();

constinit const StageType Permute = [] {
    StageType type{{"Permute", 34}};
    type.initialCheck = oneToOne;
    type.orders = [](StageRef stage, PortValues<DimsOrder>& orders) {
        orders.outputs[0] = stage.params<PermuteParams>().outputOrder.value_or(stage.input().order());
    };
    type.shaves = ShaveNeed::CanBeLimited;
    type.scaling = Scaling::Passes;
    type.buffers = kInputsThenOutputs;
    type.blankParams = blank<PermuteParams>;
    type.kernel = permute;
    type.cost = permuteCost;
    return type;
}();

constinit const StageType Convert = [] {
    StageType type{{"Convert", 111}};
    type.finalCheck = checkConversion;
    // A network output has the order that the user asked for, so there the input must follow.
    type.orders = [](StageRef stage, PortValues<DimsOrder>& orders) {
        if (stage.output().is(DataUsage::Output))
            orders.inputs[0] = stage.output().order();
        else
            outputsFollowInput(stage, orders);
    };
    type.strides = [](StageRef, PortValues<StrideRules>& strides) {
        strides.inputs[0] = strides.outputs[0] = StrideRules::compact().with(1, StrideRule::Any);
    };
    type.buffers = kInputsThenOutputs;
    type.blankParams = blank<ConvertParams>;
    type.kernel = convert;
    type.cost = perOutput<Unit::Converted>;
    return type;
}();

StageRef addCopy(Rewriter& edit, std::string name, DataRef input, DataRef output) {
    return edit.addStage(Copy, std::move(name), {input}, {output});
}

StageRef addPermute(Rewriter& edit, std::string name, DataRef input, DataRef output, const DimValues& sources) {
    return edit.addStage(Permute, std::move(name), {input}, {output}, PermuteParams{sources});
}

StageRef addReorder(Rewriter& edit, std::string name, DataRef input, DataRef output) {
    DimValues sources;
    for (const Dim dim : output.order().dims())
        sources.set(dim, static_cast<int>(dim));
    return edit.addStage(Permute, std::move(name), {input}, {output}, PermuteParams{sources, output.order()});
}

StageRef addConvert(Rewriter& edit, std::string name, DataRef input, DataRef output, const ConvertParams& params) {
    return edit.addStage(Convert, std::move(name), {input}, {output}, params);
}

std::vector<int> sourcePositions(StageRef permute) {
    const DimValues& sources = permute.params<PermuteParams>().sources;
    std::vector<int> positions;
    for (const Dim dim : permute.output().order().dims())
        positions.push_back(permute.input().order().position(static_cast<Dim>(sources[dim])));
    return positions;
}

DimValues sourcesAt(const std::vector<int>& positions, DimsOrder input, DimsOrder output) {
    DimValues sources;
    for (int position = 0; position < output.rank(); ++position) {
        const int source = positions.at(position);
        require(source >= 0 && source < input.rank(), "a tensor of rank {0} has no position {1}", input.rank(), source);
        sources.set(output.at(position), static_cast<int>(input.at(source)));
    }
    return sources;
}

bool isReorder(StageRef stage) {
    if (!stage.is(Permute))
        return false;
    const DimValues& sources = stage.params<PermuteParams>().sources;
    return std::ranges::all_of(sources.keys(), [&](Dim dim) { return sources[dim] == static_cast<int>(dim); });
}

} // namespace stagescope::stages
