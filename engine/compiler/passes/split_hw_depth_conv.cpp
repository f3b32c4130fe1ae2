#include "compiler/hw/constants.h"
#include "compiler/hw/depthwise.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/passes.h"
#include "compiler/stage_limit.h"
#include "core/arithmetic.h"
#include "core/half.h"
#include "stages/structural.h"

#include <fmt/core.h>

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

/// The weights of a full convolution in which each output has only its own channel's kernel.
Content onDiagonal(const Content& kernels, const hw::ChannelGroup& group, std::int64_t area) {
    return Content::deferred([=] {
        Tensor weights(Precision::FP16, {group.outputs, group.inputs, area});
        for (std::int64_t channel = 0; channel < group.outputs; ++channel)
            std::ranges::copy(kernels.values().values<Half>().subspan(channel * area, area),
                              weights.values<Half>().begin() +
                                  (channel * (group.inputs + 1) + group.firstOutput - group.firstInput) * area);
        return weights;
    });
}

/// The weights, biases and scales of a group.
using Constants = std::array<DataRef, 3>;

Constants constantsOf(Rewriter& edit, const std::vector<DataRef>& ports, const Window& window,
                      const std::string& suffix, const hw::ChannelGroup& group) {
    const int first = group.firstOutput, count = group.outputs;
    const std::int64_t area = std::int64_t{window.kernelX} * window.kernelY;
    const DataDesc desc = DataDesc::fromShape(Precision::FP16, {count, group.inputs, window.kernelY, window.kernelX});
    const DataRef weights = edit.duplicate(
        ports[1], suffix, desc, onDiagonal(hw::window(ports[1]->content, first * area, count * area), group, area));
    edit.marks(weights).set(hw::kDepthwiseWeights, true);
    return {weights, hw::channelValues(edit, ports[2], suffix, first, count),
            hw::channelValues(edit, ports[3], suffix, first, count)};
}

/// By the layer's weights, the size of the groups, and whether that was chosen.
using SharedConstants = std::map<std::tuple<DataId, int, bool>, std::vector<Constants>>;

void split(Rewriter& edit, StageRef stub, SharedConstants& shared) {
    WeightedParams params = stub.params<WeightedParams>();
    params.groups = 1;
    const std::vector<DataRef> ports = stub.inputs();
    const DataRef output = stub.output();
    const int channels = output.dim(Dim::C);
    const bool chosen = stub->marks.has(hw::kGroupSize);
    const int size =
        chosen ? static_cast<int>(stub->marks.integer(hw::kGroupSize)) : hw::usualGroupSize(ports[0], params.window);
    expectRoomFor(edit.graph(), divideUp(channels, size), stub->name);
    const std::vector<hw::ChannelGroup> groups = hw::channelGroups(channels, size, chosen);
    edit.because(msg("the hardware engine has no depthwise convolution, so {0} channels become full convolutions of up "
                     "to {1}, whose other weights are zero",
                     channels, size),
                 {stub});
    edit.setParams(stub, params);
    std::vector<Constants>& constants = shared[{ports[1].id(), size, chosen}];
    // Intel's compiler gives each stub its own. Only a layer of one channel can show that.
    if (channels == 1)
        constants.clear();
    if (groups.size() == 1) {
        if (constants.empty())
            constants = {constantsOf(edit, ports, params.window, "", groups[0])};
        for (int port = 1; port <= std::ssize(constants[0]); ++port)
            edit.setInput(stub, port, constants[0][port - 1]);
        return;
    }

    edit.remove(stub);
    std::vector<DataRef> inputs, outputs;
    std::vector<DimValues> offsets;
    for (std::size_t part = 0; part < groups.size(); ++part) {
        const std::string suffix = fmt::format("@tile={}/{}", part + 1, groups.size());
        inputs.push_back(edit.duplicate(ports[0], suffix, ports[0]->desc.withDim(Dim::C, groups[part].inputs)));
        outputs.push_back(edit.duplicate(output, suffix, output->desc.withDim(Dim::C, groups[part].outputs)));
        offsets.push_back({{Dim::C, groups[part].firstInput}});
        if (part == constants.size())
            constants.push_back(constantsOf(edit, ports, params.window, suffix, groups[part]));
        const auto [weights, biases, scales] = constants[part];
        edit.duplicate(stub, suffix, {inputs.back(), weights, biases, scales}, {outputs.back()});
    }
    if (chosen)
        addSplit(edit, stub->name + "@split", offsets, ports[0], inputs);
    else
        addSplit(edit, stub->name + "@split", Dim::C, ports[0], inputs);
    addConcat(edit, stub->name + "@concat", Dim::C, outputs, output);
}

void run(PassContext& context) {
    SharedConstants shared;
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        const int groups = stub.params<WeightedParams>().groups;
        if (hw::wantsHardware(stub) && stub.input().dim(Dim::C) == groups && stub.output().dim(Dim::C) == groups)
            split(context.edit, stub, shared);
    }
}

} // namespace

const Pass splitHwDepthConv{
    "splitHwDepthConv",
    "Turns a depthwise convolution into full ones over groups of channels, which the hardware engine can run.", run,
    withHardware};

} // namespace stagescope::passes
