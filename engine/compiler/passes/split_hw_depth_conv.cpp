#include "compiler/hw/constants.h"
#include "compiler/hw/depthwise.h"
#include "compiler/hw/limits.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/passes.h"
#include "compiler/stage_limit.h"
#include "core/arithmetic.h"
#include "core/half.h"
#include "stages/structural.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace stagescope::passes {
namespace {

using namespace stages;

/// The channels for each part that make the parts cheapest in sum. All of them, if no smaller number fits the engine.
int cheapestPartSize(DataRef input, const Window& window) {
    const int channels = input.dim(Dim::C);
    int best = channels;
    std::int64_t bestCost = std::numeric_limits<std::int64_t>::max();
    for (int size = 1; size < channels && size <= hw::kMaxChannels; ++size) {
        const auto plan = hw::planChannels(
            {input.dim(Dim::W), input.dim(Dim::H), size, window.kernelX, window.kernelY, window.strideX}, size);
        if (!plan)
            continue;
        if (const std::int64_t cost = std::int64_t{plan->cost} * divideUp(channels, size); cost < bestCost) {
            best = size;
            bestCost = cost;
        }
    }
    return best;
}

/// The weights of a full convolution in which each output has only its own channel's kernel.
Content onDiagonal(const Content& kernels, std::int64_t channels, std::int64_t area) {
    return Content::deferred([=] {
        Tensor weights(Precision::FP16, {channels, channels, area});
        for (std::int64_t channel = 0; channel < channels; ++channel)
            std::ranges::copy(kernels.values().values<Half>().subspan(channel * area, area),
                              weights.values<Half>().begin() + channel * (channels + 1) * area);
        return weights;
    });
}

/// The weights, biases and scales for `count` channels from `first` on.
std::array<DataRef, 3> constantsOf(Rewriter& edit, const std::vector<DataRef>& ports, const Window& window,
                                   const std::string& suffix, int first, int count) {
    const std::int64_t area = std::int64_t{window.kernelX} * window.kernelY;
    const DataDesc desc = DataDesc::fromShape(Precision::FP16, {count, count, window.kernelY, window.kernelX});
    const DataRef weights = edit.duplicate(
        ports[1], suffix, desc, onDiagonal(hw::window(ports[1]->content, first * area, count * area), count, area));
    edit.marks(weights).set(hw::kDepthwiseWeights, true);
    return {weights, hw::channelValues(edit, ports[2], suffix, first, count),
            hw::channelValues(edit, ports[3], suffix, first, count)};
}

void split(Rewriter& edit, StageRef stub) {
    WeightedParams params = stub.params<WeightedParams>();
    params.groups = 1;
    const std::vector<DataRef> ports = stub.inputs();
    const DataRef output = stub.output();
    const int channels = output.dim(Dim::C);
    const int size = cheapestPartSize(ports[0], params.window);
    const int parts = divideUp(channels, size);
    expectRoomFor(edit.graph(), parts, stub->name);
    edit.because(msg("the hardware engine has no depthwise convolution, so {0} channels become full convolutions of up "
                     "to {1}, whose other weights are zero",
                     channels, size),
                 {stub});
    edit.setParams(stub, params);
    if (parts == 1) {
        const auto constants = constantsOf(edit, ports, params.window, "", 0, channels);
        for (int port = 1; port <= std::ssize(constants); ++port)
            edit.setInput(stub, port, constants[port - 1]);
        return;
    }

    edit.remove(stub);
    std::vector<DataRef> inputs;
    std::vector<DataRef> outputs;
    for (int part = 0; part < parts; ++part) {
        const std::string suffix = fmt::format("@tile={}/{}", part + 1, parts);
        const int count = std::min(size, channels - part * size);
        inputs.push_back(edit.duplicate(ports[0], suffix, ports[0]->desc.withDim(Dim::C, count)));
        outputs.push_back(edit.duplicate(output, suffix, output->desc.withDim(Dim::C, count)));
        const auto [weights, biases, scales] = constantsOf(edit, ports, params.window, suffix, part * size, count);
        edit.duplicate(stub, suffix, {inputs.back(), weights, biases, scales}, {outputs.back()});
    }
    addSplit(edit, stub->name + "@split", Dim::C, ports[0], inputs);
    addConcat(edit, stub->name + "@concat", Dim::C, outputs, output);
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        const int groups = stub.params<WeightedParams>().groups;
        if (hw::wantsHardware(stub) && stub.input().dim(Dim::C) == groups && stub.output().dim(Dim::C) == groups)
            split(context.edit, stub);
    }
}

} // namespace

const Pass splitHwDepthConv{
    "splitHwDepthConv",
    "Turns a depthwise convolution into full ones over groups of channels, which the hardware engine can run.", run,
    withHardware};

} // namespace stagescope::passes
