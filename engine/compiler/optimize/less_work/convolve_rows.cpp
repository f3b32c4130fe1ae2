#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/less_work/moves.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/stub_times.h"
#include "stages/structural.h"

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// Fewer rows do not pay for the two transpositions.
constexpr int kLeastRows = 4;

void convolve(PassContext& context, ConvolutionTimes& times, StageRef stub) {
    const std::vector<DataRef> inputs = stub.inputs();
    const DataRef output = stub.output();
    const std::int64_t rows = inputs[0].dim(Dim::N), outputs = output.dim(Dim::C);
    const std::int64_t length = inputs[0]->desc.elementCount() / rows;
    const auto imageOf = [](std::int64_t channels, std::int64_t width) {
        return DataDesc::fromShape(Precision::FP16, {1, channels, 1, width});
    };

    const double before = static_cast<double>(rows) * times.of(ConvolutionSize{imageOf(length, 1), output.dim(Dim::C)});
    const double after = times.of(ConvolutionSize{imageOf(length, rows), output.dim(Dim::C)});
    if (!worthIt(before, after))
        return;

    Rewriter& edit = context.edit;
    edit.because(msg("one 1x1 convolution takes all {1} rows of {0}, and loads the weights once", stub->name, rows),
                 {stub});
    context.decisions.record(stub.layer(), before - after);
    edit.remove(stub);
    const DataRef image = edit.duplicate(inputs[0], "@columns", imageOf(length, rows));
    const DataRef result = edit.duplicate(output, "@columns", imageOf(outputs, rows));
    const DataRef weights =
        edit.duplicate(inputs[1], "@columns", DataDesc::fromShape(Precision::FP16, {outputs, length, 1, 1}));
    addRoute(edit, stub->name + "@to-columns", inputs[0], image, {{1, rows, 1, length}, {0, 3, 2, 1}});
    edit.addStage(StubConv, stub->name, {image, weights, inputs[2], inputs[3]}, {result}, stub->params);
    addRoute(edit, stub->name + "@to-rows", result, output, {{1, outputs, 1, rows}, {0, 3, 2, 1}});
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    for (const StageRef stub : context.graph.stagesOf(StubFullyConnected))
        if (hasFilter(stub) && stub.params<WeightedParams>().tryHardware && !stub.input().is(DataUsage::Const) &&
            stub.input().dim(Dim::N) >= kLeastRows && stub.input().dim(Dim::N) == stub.output().dim(Dim::N))
            convolve(context, times, stub);
}

} // namespace

const Pass convolveRows{"convolveRows",
                        msg("Turns a fully connected stage with several rows into one 1x1 convolution.").id(), run,
                        whenOptimizingHardware};

} // namespace stagescope::passes
