#include "compiler/faults/refusal.h"
#include "compiler/passes/depth_planes.h"
#include "compiler/passes/passes.h"
#include "compiler/stage_limit.h"
#include "core/error.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"
#include "stages/volumes.h"
#include "stages/weight_layout.h"

#include <fmt/core.h>

namespace stagescope::passes {
namespace {

using namespace stages;

/// One plane of the kernel over one plane of the input.
struct Term {
    int outputPlane, tap;
    std::string label;
    DataRef result;
};

/// Adds the stages that sum up each output plane, and lists the terms that they need.
std::vector<Term> sumTerms(PassContext& context, StageRef stage, const InputPlanes& inputs,
                           const std::vector<DataRef>& outputs) {
    Rewriter& edit = context.edit;
    const std::string name = stage->name;
    const auto& params = stage.params<VolumeParams>();
    std::vector<Term> terms;
    for (int plane = 0; plane < std::ssize(outputs); ++plane) {
        // The convolution of each term is made later.
        expectRoomFor(edit.graph(), std::ssize(terms), name);
        DataRef total;
        for (int tap = 0; tap < params.kernelZ; ++tap) {
            if (!inputs.has(params.inputPlane(plane, tap)))
                continue;
            const std::string suffix = fmt::format("@kernel_depth={}/{}", tap + 1, params.kernelZ);
            const std::string label =
                fmt::format("(d={}/{},k={}/{})", plane + 1, outputs.size(), tap + 1, params.kernelZ);
            const DataRef term = edit.duplicate(outputs[plane], suffix);
            terms.push_back({plane, tap, label, term});
            total =
                total ? addSum(edit, name + "@sum" + label, total, term, edit.duplicate(term, "@sum")).output() : term;
        }
        if (!total) {
            refuseAsIntel(context, Fault::EmptyPlane, stage);
            const DataDesc desc = outputs[plane]->desc;
            total = edit.addConstant(outputs[plane]->name + "@zeros", desc, Tensor(desc.type, desc.shape()));
        }
        finishPlane(edit, name, total, outputs[plane]);
    }
    return terms;
}

DataRef kernelPlane(Rewriter& edit, DataRef weights, const Term& term) {
    const DataDesc whole = weights->desc;
    const Shape shape{whole.dim(Dim::N), whole.dim(Dim::C), whole.dim(Dim::H), whole.dim(Dim::W)};
    // Intel's names number these by the output plane that first needs them.
    return edit.duplicate(weights, fmt::format("@kernel_depth={}/{}", term.outputPlane + 1, whole.dim(Dim::D)),
                          DataDesc::fromShape(Precision::FP16, shape),
                          partOf(weights->content, whole, {{Dim::D, term.tap}}, {{Dim::D, 1}}));
}

void split(PassContext& context, StageRef stage) {
    Rewriter& edit = context.edit;
    const auto& params = stage.params<VolumeParams>();
    const std::vector<DataRef> ports = stage.inputs();
    const DataRef output = stage.output();
    const std::string name = stage->name;
    require(output.order() == DimsOrder::NCDHW, "stage {0} needs its input and its output in the same order", name);

    edit.because(
        counted("its {0} output plane is a sum of up to {1} two-dimensional convolutions, which the hardware can run",
                "each of its {0} output planes is a sum of up to {1} two-dimensional convolutions, which the hardware "
                "can run",
                output.dim(Dim::D), params.kernelZ),
        {stage});
    edit.remove(stage);
    const DataRef sums = edit.duplicate(output, "@pre_biased");
    addBias(edit, name + "@bias", sums, ports[2], output);

    InputPlanes inputs(edit, ports[0]);
    std::vector<DataRef> kernels(params.kernelZ);
    const WeightedParams planar{
        .window = params.plane, .tryHardware = params.softwareReason.empty(), .softwareReason = params.softwareReason};
    for (const Term& term : sumTerms(context, stage, inputs, stackPlanes(edit, name, sums))) {
        const DataRef input = inputs.at(params.inputPlane(term.outputPlane, term.tap));
        if (!kernels[term.tap])
            kernels[term.tap] = kernelPlane(edit, ports[1], term);
        edit.addStage(StubConv, name + "@conv2d" + term.label,
                      {input, kernels[term.tap], edit.addFake(), edit.addFake()}, {term.result}, planar);
    }
    inputs.cut(name);
}

/// A layer that sees only padding has no planes to convolve.
bool meetsInput(StageRef stage) {
    const auto& params = stage.params<VolumeParams>();
    for (int plane = 0; plane < stage.output().dim(Dim::D); ++plane)
        for (int tap = 0; tap < params.kernelZ; ++tap)
            if (const int depth = params.inputPlane(plane, tap); depth >= 0 && depth < stage.input().dim(Dim::D))
                return true;
    return false;
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stagesOf(ConvND))
        if (stage.input().order() == DimsOrder::NCDHW && meetsInput(stage))
            split(context, stage);
}

} // namespace

const Pass splitConv3DInto2D{
    "splitConv3DInto2D", msg("Turns each three-dimensional convolution into sums of two-dimensional ones.").id(), run};

} // namespace stagescope::passes
