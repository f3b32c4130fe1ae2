#include "compiler/faults/table.h"
#include "compiler/hw/constants.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/passes.h"
#include "compiler/scaling/plan.h"
#include "compiler/scaling/weights.h"
#include "core/text.h"
#include "stages/movement.h"
#include "stages/post_ops.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::passes {
namespace {

using namespace stages;

constexpr int kExponentBias = 15;

/// Calls `work` on runs so short that 16 bits hold the sum of their exponents: narrow sums are vectorised best.
template <typename Work>
void forEachRun(const Tensor& weights, Work work) {
    constexpr std::size_t kRun = 2048;
    const std::span<const Half> all = weights.values<Half>();
    for (std::size_t start = 0; start < all.size(); start += kRun)
        work(all.subspan(start, std::min(kRun, all.size() - start)));
}

/// How many times the weights can be doubled before their mean exponent is zero, or the largest overflows.
int headroom(const Tensor& weights) {
    std::int64_t sum = 0;
    std::int64_t normals = 0;
    int largest = 0;
    forEachRun(weights, [&](std::span<const Half> run) {
        std::uint16_t ownSum = 0, ownNormals = 0;
        std::int16_t ownLargest = 0;
        for (const Half weight : run) {
            const auto field = static_cast<std::int16_t>(hw::exponentField(weight));
            ownSum += field;
            ownNormals += field != 0 ? 1 : 0;
            ownLargest = std::max(ownLargest, field);
        }
        sum += ownSum;
        normals += ownNormals;
        largest = std::max<int>(largest, ownLargest);
    });
    const std::int64_t mean = normals > 0 ? (sum - normals * kExponentBias) / normals : -kExponentBias;
    return std::min(static_cast<int>(-mean), 2 * kExponentBias - largest);
}

/// Whether the stage divides a network input by more than ten, as preprocessing of pixels does.
bool shrinksInput(StageRef stage) {
    constexpr float kLeastFactor = 0.1F;
    if (!stage.is(Convert) && !stage.is(Power) && !stage.is(ScaleShift))
        return false;
    const StageRef before = stage.input().producer();
    if (!(before && before.is(Convert) ? before : stage).input().is(DataUsage::Input))
        return false;
    if (stage.is(ScaleShift))
        return stage.input(1).is(DataUsage::Const) &&
               std::ranges::any_of(stage.input(1)->content.values().floats(),
                                   [](float factor) { return factor < kLeastFactor; });
    return (stage.is(Power) ? stage.params<PowerParams>().scale : stage.params<ConvertParams>().scale) < kLeastFactor;
}

/// Picks the power of two for each layer in turn. The first layer decides how careful to be with all.
class FactorChooser {
public:
    explicit FactorChooser(bool inputsMayBeLarge) : inputsMayBeLarge_(inputsMayBeLarge) {}

    float next(StageRef stub) {
        const DataRef weights = stub.input(1);
        int shift = headroom(weights->content.values());
        if (std::exchange(first_, false)) {
            // Large weights on raw pixels suggest large sums throughout the network.
            if (shift < 4 && inputsMayBeLarge_ && weights.dim(Dim::C) > 1)
                reserve_ = 5;
            if (shift > 10)
                shift -= 8;
        }
        const std::string type = lowercase(stub->origin->loweredType);
        if (type == "convolution" || type == "deconvolution")
            shift = std::min(shift, 8);
        else if (type == "fullyconnected")
            shift = std::min(shift, 9);
        return static_cast<float>(1 << std::max(0, shift - reserve_));
    }

private:
    bool inputsMayBeLarge_;
    bool first_ = true;
    int reserve_ = 0;
};

/// The factor, halved until the constant has room for it.
float withinRoomOf(DataRef constant, float factor) {
    const float largest = constant.is(DataUsage::Const) ? scaling::largestOf(constant->content.values()) : 0;
    while (factor > 1 && largest * factor > kHalfMax)
        factor /= 2;
    return factor;
}

/// The scale that takes the factor out again will also hold the slope of a leaky ReLU, if that is the inverse of a
/// whole number.
float withinRoomOfSlope(StageRef stub, float factor) {
    const StageRef leaky = soleSuccessor(stub, {&LeakyRelu});
    const float inverse = leaky ? std::fabs(1 / leaky.params<ReluParams>().negativeSlope) : 1;
    while (factor > 1 && inverse == std::ceil(inverse) && inverse * factor > 1 / kHalfMinNormal)
        factor /= 2;
    return factor;
}

/// Whether the weights are subnormal even with the factor, which Intel's multiplication does not keep, and matter.
bool losesWeights(StageRef stub, float factor, const scaling::ExactConstants& exact) {
    const Tensor& weights = stub.input(1)->content.values();
    const Half least = toHalf(kHalfMinNormal / factor);
    const auto smallOnes = static_cast<Half>(std::max(least - 1, 0));
    std::int64_t small = 0;
    forEachRun(weights, [&](std::span<const Half> run) {
        std::uint16_t own = 0;
        for (const Half weight : run)
            own += static_cast<Half>((weight & 0x7fff) - 1) < smallOnes ? 1 : 0;
        small += own;
    });
    const auto wiring = scaling::Wiring::of(stub);
    // A channel is damaged only if a good part of its weights are.
    return wiring && 8 * small * std::max(wiring->inputs, wiring->outputs) >= std::ssize(weights) &&
           scaling::lossOf(stub, *wiring, weights.converted(Precision::FP32), factor, exact) > scaling::kHarmfulLoss;
}

Content times(const Content& content, float factor, bool keepsSubnormals) {
    if (!keepsSubnormals)
        return hw::scaled(content, factor);
    return Content::deferred([content, factor] { return scaling::toHalfTimes(content.values(), factor); });
}

void scale(Rewriter& edit, StageRef stub, float factor, bool keepsSubnormals) {
    edit.because(msg("weights and biases are multiplied by {0}, and the result divided again, so that small products "
                     "keep their precision in the hardware engine",
                     factor),
                 {stub});
    for (const int port : {1, 2})
        if (const DataRef values = stub.input(port); values.is(DataUsage::Const))
            edit.setInput(
                stub, port,
                edit.duplicate(values, "@scaled", std::nullopt, times(values->content, factor, keepsSubnormals)));
    const int channels = stub.output().dim(Dim::C);
    edit.setInput(
        stub, 3,
        edit.addConstant(stub->name + "@scales", hw::vectorDesc(channels), hw::repeated(1 / factor, channels)));
    WeightedParams params = stub.params<WeightedParams>();
    params.scaleFactor = factor;
    edit.setParams(stub, std::move(params));
}

void run(PassContext& context) {
    const std::vector<StageRef> all = context.graph.stages();
    FactorChooser chooser(context.options.checkPreprocessingInsideModel && std::ranges::none_of(all, shrinksInput));
    const scaling::ExactConstants exact(*context.network);
    for (const StageRef stub : all) {
        if (!hw::wantsHardware(stub) || hw::isPool(stub) || !stub.input(1).is(DataUsage::Const))
            continue;
        const float given = stub->marks.real(hw::kGivenScale, 0);
        float factor = given != 0 ? given : chooser.next(stub);
        const bool isMeasured = stub->marks.has(scaling::kSumsAllow);
        if (isMeasured)
            factor = withinRoomOf(stub.input(1), stub->marks.real(scaling::kSumsAllow));
        const auto corrects = [&](Fault fault) {
            return isMeasured || (context.network->hasWeights && !context.strikes(fault, stub));
        };
        if (const float less = withinRoomOf(stub.input(2), factor); less != factor && corrects(Fault::LostConstant))
            factor = less;
        if (const float less = withinRoomOfSlope(stub, factor); less != factor && corrects(Fault::LostFactor))
            factor = less;
        if (factor != 1)
            scale(context.edit, stub, factor,
                  isMeasured || (losesWeights(stub, factor, exact) && corrects(Fault::LostConstant)));
    }
}

} // namespace

const Pass analyzeWeightableLayers{
    "analyzeWeightableLayers",
    "Scales small weights up by a power of two for the hardware engine, and the results down again.", run,
    [](const CompileOptions& options) { return options.hardware && options.analyzeWeights; }};

} // namespace stagescope::passes
