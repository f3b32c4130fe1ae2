#include "compiler/passes/passes.h"
#include "core/error.h"
#include "core/text.h"
#include "network/network.h"
#include "stages/structural.h"
#include "stages/stubs.h"

namespace stagescope::passes {
namespace {

using namespace stages;

/// By the layer's name.
std::map<std::string, std::int64_t> requestedWidths(const Network& network) {
    std::map<std::string, std::int64_t> widths;
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (const std::int64_t width = parseInteger(layer.attributes.text("alt_width", "")).value_or(0); width > 0)
            widths[layer.name] = width;
    }
    return widths;
}

bool isPointwiseOnHardware(StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    return params.tryHardware && params.window.kernelX == 1 && params.window.kernelY == 1 &&
           stub.input().order() == DimsOrder::NCHW && stub.output().order() == DimsOrder::NCHW;
}

void reshapeAround(Rewriter& edit, StageRef stub, std::int64_t width) {
    const DataRef input = stub.input();
    const DataRef output = stub.output();
    const int pixels = input.dim(Dim::W) * input.dim(Dim::H);
    require(pixels % width == 0 && pixels == output.dim(Dim::W) * output.dim(Dim::H),
            "layer {0} has alt_width {1}, but its input and its output cannot both be cut into such rows", stub.layer(),
            width);
    const auto refolded = [&](DataRef data) {
        return data->desc.withDim(Dim::W, static_cast<int>(width)).withDim(Dim::H, static_cast<int>(pixels / width));
    };

    edit.because(msg("its alt_width asks for rows of {0} instead of {1}", width, input.dim(Dim::W)), {stub});
    edit.setInput(stub, 0, edit.duplicate(input, "@input-data-after-reshape", refolded(input)));
    edit.setOutput(stub, 0, edit.duplicate(output, "@output-data-before-reshape", refolded(output)));
    addReshape(edit, stub->name + "@copy-reinterpret-input-data", input, stub.input());
    addReshape(edit, stub->name + "@copy-reinterpret-output-data", stub.output(), output);
}

void run(PassContext& context) {
    const auto widths = requestedWidths(*context.network);
    for (const StageRef stub : context.graph.stagesOf(StubConv))
        if (const auto width = widths.find(stub->origin->loweredName);
            width != widths.end() && isPointwiseOnHardware(stub))
            reshapeAround(context.edit, stub, width->second);
}

} // namespace

const Pass reshapeBeforeConvTiling{
    "reshapeBeforeConvTiling",
    msg("Gives a 1x1 convolution the row length in its alt_width attribute, with which it may tile better.").id(), run,
    [](const CompileOptions& options) { return options.hardware && options.customReshape; }};

} // namespace stagescope::passes
