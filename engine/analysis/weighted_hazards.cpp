#include "analysis/weighted_hazards.h"

#include "analysis/hazards.h"
#include "stages/stubs.h"

namespace stagescope {
namespace {

using namespace stages;

/// A mistake of Intel's compiler, which ours repeats so that the bytes are the same.
struct Mistake {
    std::string_view pass;
    const StageType& type;
    const char* kind;
    bool (*strikes)(StageRef, const WeightedParams&);
    /// Takes the layer's name.
    const char* consequence;
    Message (*remedy)(StageRef);
};

const Mistake kMistakes[] = {
    {"splitGroupedConv", StubDeconv, "grouped-deconvolution",
     [](StageRef stub, const WeightedParams& params) {
         return params.groups > 1 && stub.input().dim(Dim::C) > params.groups;
     },
     msg("{0} is a deconvolution with several input channels in each group, whose weights the compiler mixes up").id(),
     [](StageRef) { return msg("Split its input, deconvolve each group with a layer of its own, and concatenate."); }},
    {"splitLargeKernelConv", StubConv, "halved-kernel",
     [](StageRef stub, const WeightedParams& params) {
         const bool linear = stub.input(2).is(DataUsage::Fake) && !params.tail.withRelu && !params.tail.withClamp;
         return params.tryHardware && params.window.kernelX > kMaxHardwareKernel && (!linear || params.window.padded());
     },
     msg("{0} has a 16x1 kernel, which the compiler halves; each half then applies the biases, the padding and the "
         "activation of the whole")
         .id(),
     keepOffHardware},
    {"swConvAdaptation", StubDeconv, "lost-activation",
     [](StageRef, const WeightedParams& params) { return params.tail.withRelu; },
     msg("the compiler merges the ReLU after {0} into it for the hardware engine, then runs it on the SHAVEs without "
         "the ReLU")
         .id(),
     [](StageRef) { return msg("Replace the ReLU by a Clamp from 0 to 65504, or compile with --no-hw."); }},
    {"swConvAdaptation", StubDeconv, "dilated-deconvolution",
     [](StageRef, const WeightedParams& params) {
         const Window& window = params.window;
         return (window.dilationX > 1 && window.kernelX > 1) || (window.dilationY > 1 && window.kernelY > 1);
     },
     msg("{0} is a dilated deconvolution, but the blob has no place for its dilation").id(),
     [](StageRef) { return msg("Give it a larger kernel with zeros between the weights, and no dilation."); }},
};

} // namespace

void addWeightedHazards(std::vector<Finding>& findings, const Snapshot& before, const std::string& pass) {
    for (const Mistake& mistake : kMistakes) {
        if (mistake.pass != pass)
            continue;
        std::set<std::string> layers;
        for (const StageRef stub : before.graph.stagesOf(mistake.type))
            if (mistake.strikes(stub, stub.params<WeightedParams>()) && layers.insert(stub.layer()).second)
                findings.push_back({Severity::Warning,
                                    mistake.kind,
                                    stub.layer(),
                                    Message(mistake.consequence, {Message::literal(stub.layer())}),
                                    mistake.remedy(stub),
                                    {stub.id()},
                                    before.pass});
    }
}

} // namespace stagescope
