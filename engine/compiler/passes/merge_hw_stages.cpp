#include "compiler/faults/refusal.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/passes.h"
#include "core/half.h"
#include "network/network.h"
#include "stages/post_ops.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace stagescope::passes {
namespace {

using namespace stages;

bool nearZero(float value) {
    return std::abs(value) <= std::numeric_limits<float>::epsilon();
}

/// The tail that does `next`'s work, if the engine has one for this stub.
std::optional<HardwareTail> activationTail(StageRef stub, StageRef next) {
    if (next.is(Relu))
        return HardwareTail{.withRelu = true, .a1 = 1};
    if (!stub.is(StubConv))
        return std::nullopt;
    if (next.is(Clamp) && nearZero(next.params<ClampParams>().min))
        return HardwareTail{.withClamp = true, .clampMax = next.params<ClampParams>().max};
    if (next.is(LeakyRelu)) {
        // The engine's factors are whole numbers, so the slope must be the inverse of one.
        const float slope = next.params<ReluParams>().negativeSlope;
        if (!nearZero(slope) && nearZero(std::ceil(1 / slope) - 1 / slope))
            return HardwareTail{true, slope, 1, static_cast<int>(1 / slope), slope};
    }
    return std::nullopt;
}

/// The scales also hold the slope of a leaky ReLU, and must stay normal numbers.
bool losesScales(StageRef stub, const HardwareTail& tail) {
    if (tail.reluScale == 1 || !stub.input(3).is(DataUsage::Const))
        return false;
    return std::ranges::any_of(stub.input(3)->content.values().floats(),
                               [&](float scale) { return std::fabs(scale * tail.reluScale) < kHalfMinNormal; });
}

bool hasEvenPlane(DataRef data) {
    return data.dim(Dim::W) % 2 == 0 && data.dim(Dim::H) % 2 == 0;
}

bool isSquare(const Window& window, int kernel, int stride, int pad) {
    return window.kernelX == kernel && window.kernelY == kernel && window.strideX == stride && window.padLeft == pad &&
           window.padRight == pad && window.padTop == pad && window.padBottom == pad;
}

bool canPool(StageRef stub, StageRef next) {
    return stub.is(StubConv) && hw::wantsHardware(next) && isSquare(stub.params<WeightedParams>().window, 3, 1, 1) &&
           isSquare(next.params<PoolParams>().window, 2, 2, 0) && hasEvenPlane(stub.input()) &&
           hasEvenPlane(stub.output()) && hasEvenPlane(next.output());
}

void swallow(Rewriter& edit, StageRef stub, StageRef next) {
    const DataRef output = next.output();
    edit.absorb(stub, next);
    edit.remove(next);
    edit.setOutput(stub, 0, output);
}

void run(PassContext& context) {
    Rewriter& edit = context.edit;
    for (const StageRef stub : context.graph.stages()) {
        if (!hw::wantsHardware(stub))
            continue;
        StageRef next = soleSuccessor(stub, {&Relu, &LeakyRelu, &Clamp});
        auto tail = next ? activationTail(stub, next) : std::nullopt;
        if (tail && context.network->hasWeights && losesScales(stub, *tail) &&
            !context.strikes(Fault::LostFactor, stub))
            tail.reset();
        // A deconvolution that is left runs on the SHAVEs.
        if (tail && (!stub.is(StubDeconv) || context.strikes(Fault::LostActivation, stub))) {
            edit.because(msg("the hardware engine applies {0} to its results at no cost", next.typeName()),
                         {stub, next});
            hw::changeParams(edit, stub, [&](auto& params) { params.tail = *tail; });
            swallow(edit, stub, next);
        }
        next = soleSuccessor(stub, {&StubMaxPool});
        if (context.options.mergePoolIntoConvolution && next && canPool(stub, next)) {
            if (stub.input().dim(Dim::N, 1) > 1)
                refuseAsIntel(context, Fault::PooledBatch, stub);
            edit.because(msg("the hardware engine can follow a 3x3 convolution with a 2x2 max pooling in one job"),
                         {stub, next});
            hw::changeParams(edit, stub, [&](auto& params) { params.tail.pool = next.params<PoolParams>().window; });
            swallow(edit, stub, next);
        }
    }
}

} // namespace

const Pass mergeHwStages{"mergeHwStages", "Merges a ReLU, a Clamp or a max pooling into the hardware stage before it.",
                         run, withHardware};

} // namespace stagescope::passes
