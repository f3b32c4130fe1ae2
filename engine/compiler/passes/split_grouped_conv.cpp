#include "compiler/faults/table.h"
#include "compiler/passes/passes.h"
#include "compiler/stage_limit.h"
#include "stages/structural.h"
#include "stages/stubs.h"
#include "stages/weight_layout.h"

#include <fmt/core.h>

#include <utility>

namespace stagescope::passes {
namespace {

using namespace stages;

/// One group's share of a constant that has `channels` as its dimension of output channels.
DataRef shareOf(Rewriter& edit, DataRef constant, const std::string& suffix, const DataDesc& whole, Dim channels,
                int group, int groups) {
    if (constant.is(DataUsage::Fake))
        return constant;
    const int count = whole.dim(channels) / groups;
    return edit.duplicate(constant, suffix, constant->desc.withDim(channels, count),
                          partOf(constant->content, whole, {{channels, group * count}}, {{channels, count}}));
}

DataRef groupWeights(PassContext& context, StageRef stub, DataRef weights, const std::string& suffix, int group,
                     int groups) {
    const DataDesc desc = weights->desc;
    // A deconvolution's weights have the groups outermost too, but Intel's compiler reads them as [inputs of a group,
    // all outputs, taps].
    if (!stub.is(StubDeconv) || desc.dim(Dim::C) == 1 || !context.strikes(Fault::MixedGroups, stub))
        return shareOf(context.edit, weights, suffix, desc, Dim::N, group, groups);
    const int outputs = desc.dim(Dim::N) / groups;
    const DataDesc whole =
        DataDesc::fromShape(Precision::FP16, {desc.dim(Dim::C), desc.dim(Dim::N), desc.dim(Dim::H), desc.dim(Dim::W)});
    return context.edit.duplicate(weights, suffix, desc.withDim(Dim::N, outputs),
                                  partOf(weights->content, whole, {{Dim::C, group * outputs}}, {{Dim::C, outputs}}));
}

void splitGroups(PassContext& context, StageRef stub) {
    Rewriter& edit = context.edit;
    auto params = stub.params<WeightedParams>();
    const int groups = std::exchange(params.groups, 1);
    expectRoomFor(edit.graph(), groups, stub->name);
    const std::vector<DataRef> inputs = stub.inputs();
    const DataRef output = stub.output();
    const DataDesc inputPart = inputs[0]->desc.withDim(Dim::C, inputs[0].dim(Dim::C) / groups);
    const DataDesc outputPart = output->desc.withDim(Dim::C, output.dim(Dim::C) / groups);

    edit.because(counted("split into its {1} groups, each from {0} channel to {2}: the stick runs one group, or one "
                         "for each channel",
                         "split into its {1} groups, each from {0} channels to {2}: the stick runs one group, or one "
                         "for each channel",
                         inputPart.dim(Dim::C), groups, outputPart.dim(Dim::C)),
                 {stub});
    edit.disconnect(stub);
    std::vector<DataRef> groupInputs;
    std::vector<DataRef> groupOutputs;
    for (int group = 0; group < groups; ++group) {
        const std::string suffix = fmt::format("@group={}/{}", group + 1, groups);
        const std::vector<DataRef> ports{edit.duplicate(inputs[0], suffix, inputPart),
                                         groupWeights(context, stub, inputs[1], suffix, group, groups),
                                         shareOf(edit, inputs[2], suffix, inputs[2]->desc, Dim::C, group, groups),
                                         shareOf(edit, inputs[3], suffix, inputs[3]->desc, Dim::C, group, groups)};
        groupInputs.push_back(ports[0]);
        groupOutputs.push_back(edit.duplicate(output, suffix, outputPart));
        edit.setParams(edit.duplicate(stub, suffix, ports, {groupOutputs.back()}), params);
    }
    addSplit(edit, stub->name + "@split", Dim::C, inputs[0], groupInputs);
    addConcat(edit, stub->name + "@concat", Dim::C, groupOutputs, output);
    edit.remove(stub);
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if ((stage.is(StubConv) || stage.is(StubDeconv)) && stage.params<WeightedParams>().groups > 1 &&
            !isDepthwiseStub(stage))
            splitGroups(context, stage);
}

} // namespace

const Pass splitGroupedConv{
    "splitGroupedConv",
    msg("Splits each grouped convolution or deconvolution that is not depthwise into one stage for each group.").id(),
    run};

} // namespace stagescope::passes
