#include "compiler/scaling/small_constants.h"

#include "compiler/faults/table.h"
#include "compiler/scaling/weights.h"
#include "core/half.h"
#include "stages/eltwise.h"
#include "stages/gemm.h"
#include "stages/normalization.h"
#include "stages/post_ops.h"
#include "stages/stubs.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::scaling {
namespace {

using namespace stages;

/// No input that FP16 holds makes anything that it holds out of smaller factors.
constexpr int kLargestExponent = 60;

/// A subnormal number below this has hardly any digits.
constexpr float kLeastKept = 0x1p-21F;

struct Loss {
    StageRef stage;
    int port = 0;
    Tensor values;
};

/// Brings a length to between 1/4 and 1/2, so that the results are no larger than the inputs.
int exponentFor(double length) {
    return length > 0 ? std::clamp(-2 - std::ilogb(length), -kLargestExponent, kLargestExponent) : 0;
}

/// Values that are too large are brought just inside FP16.
int commonExponent(const Tensor& values, double length) {
    const float largest = largestOf(values);
    return largest > kHalfMax ? kLargestShift - 1 - std::ilogb(largest) : std::max(0, exponentFor(length));
}

/// Its name is none that ExactConstants knows.
DataRef addSubstitute(Rewriter& edit, StageRef stage, int port, const std::string& role, const Tensor& values) {
    return edit.addConstant(stage->name + role + std::to_string(port), stage.input(port)->desc, values);
}

void store(Rewriter& edit, const Loss& loss, const Tensor& values) {
    edit.setInput(loss.stage, loss.port, addSubstitute(edit, loss.stage, loss.port, "@kept-input=", values));
}

/// Gives the stage new data to write, so that others can follow it.
DataRef divert(Rewriter& edit, StageRef stage) {
    const DataRef scaled = edit.duplicate(stage.output(), "@scaled-up");
    edit.setOutput(stage, 0, scaled);
    return scaled;
}

/// Biases are added once the factor is out again, since they need not be small. Null if there are none.
DataRef takeBiases(Rewriter& edit, StageRef stage, const ExactConstants& exact) {
    if (stage.inputCount() < 3 || stage.input(2).is(DataUsage::Fake))
        return {};
    const DataRef biases = addSubstitute(edit, stage, 2, "@kept-input=", toHalfTimes(exact.of(stage, 2), 1));
    edit.setInput(
        stage, 2,
        stage->params.is<WeightedParams>()
            ? edit.addFake()
            : addSubstitute(edit, stage, 2, "@zeros=", Tensor(Precision::FP16, stage.input(2)->desc.shape())));
    return biases;
}

/// All channels share one power of two. Those that are still small then get another.
void scaleWeights(Rewriter& edit, const Loss& loss, const Wiring& wiring, const ExactConstants& exact) {
    constexpr int kWorthItsOwn = 6;
    const StageRef stage = loss.stage;
    const std::vector<double> energies = energiesOf(loss.values, wiring).byOutput;
    const int common = commonExponent(loss.values, std::sqrt(std::ranges::max(energies)));
    std::vector<int> own;
    for (const double energy : energies) {
        const int lacking = energy > 0 ? exponentFor(std::sqrt(energy)) - common : 0;
        own.push_back(lacking >= kWorthItsOwn ? std::min(lacking, kLargestShift) : 0);
    }
    const int most = std::ranges::max(own);
    Tensor scaled = loss.values.clone();
    for (std::int64_t pair = 0; pair < wiring.pairs(); ++pair)
        for (float& value : scaled.values<float>().subspan(pair * wiring.taps, wiring.taps))
            value = std::ldexp(value, common + own[wiring.channelsOf(pair).output]);
    if (common == 0 && most == 0) {
        edit.because(msg("the smallest weights of {0} are kept as subnormal numbers", stage.layer()), {stage});
        return store(edit, loss, toHalfTimes(scaled, 1));
    }

    edit.because(msg("FP16 would lose weights of {0}, so they are stored times up to 2^{1}, and the result is divided "
                     "again",
                     stage.layer(), common + most),
                 {stage});
    store(edit, loss, toHalfTimes(scaled, 1));
    const DataRef biases = takeBiases(edit, stage, exact);
    const DataRef output = stage.output();
    DataRef value = divert(edit, stage);
    if (!biases && most == 0)
        return addShift(edit, stage->name + "@scale-back", value, output, -common);
    const int early = std::abs(common) + most > kLargestShift ? common : 0;
    if (early != 0) {
        const DataRef shifted = edit.duplicate(output, "@scaled-back");
        addShift(edit, stage->name + "@shift-back", std::exchange(value, shifted), shifted, -early);
    }
    std::vector<float> factors;
    for (const int exponent : own)
        factors.push_back(std::ldexp(1.0F, early - common - exponent));
    std::vector inputs{value, edit.addConstant(stage->name + "@scale-back",
                                               DataDesc::fromShape(Precision::FP16, {wiring.outputs}),
                                               toHalfTimes(Tensor::fromFloats({wiring.outputs}, factors), 1))};
    if (biases)
        inputs.push_back(biases);
    edit.addStage(biases ? ScaleShift : Scale, stage->name + "@scale-back", inputs, {output});
}

/// The power of the constant to which the stage's result is proportional, or 0 if there is none.
int degreeOf(StageRef stage, int port) {
    if (stage.is(Div))
        return port == 0 ? 1 : -1;
    const bool scales = (stage.is(Scale) || stage.is(Normalize)) && port == 1;
    return scales || stage.is(Prod) || (stage.is(GEMM) && stage.inputCount() == 2) ? 1 : 0;
}

void scaleWhole(Rewriter& edit, const Loss& loss) {
    const StageRef stage = loss.stage;
    const int degree = degreeOf(stage, loss.port);
    const double terms = stage.is(GEMM) ? std::ranges::max(stage.input(loss.port)->desc.shape()) : 1;
    const int exponent = degree == 0 ? 0 : std::max(0, exponentFor(largestOf(loss.values) * std::sqrt(terms)));
    if (exponent == 0) {
        edit.because(msg("the smallest constants of {0} are kept as subnormal numbers", stage.layer()), {stage});
        return store(edit, loss, toHalfTimes(loss.values, 1));
    }
    edit.because(msg("FP16 would lose a constant of {0}, so it is stored times 2^{1}, and the result is corrected",
                     stage.layer(), exponent),
                 {stage});
    store(edit, loss, toHalfTimes(loss.values, std::ldexp(1.0F, exponent)));
    const DataRef output = stage.output();
    addShift(edit, stage->name + "@scale-back", divert(edit, stage), output, -degree * exponent);
}

/// A constant that is no factor can only be kept as subnormal numbers. That is of use unless it is a mere term beside
/// larger ones, and a huge one is a mask, which does its work as it is.
bool canBeKept(StageRef stage, int port, const Tensor& values) {
    const float largest = largestOf(values);
    const bool isTerm = port == 2 && typeOf(stage).scaling == Scaling::Absorbs;
    return largest <= kHalfMax &&
           (degreeOf(stage, port) != 0 || (largest >= kLeastKept && !isTerm && !stage.is(PRelu)));
}

/// Whether the constant has a factor for each of some features, which may be in units of their own, and loses more of
/// them than are small by chance.
bool losesFeatures(StageRef stage, int port, const Tensor& values) {
    constexpr std::int64_t kOneIn = 16;
    const auto isDamaged = [](float factor) {
        return std::fabs(factor) >= kLeastKept && std::fabs(toFloat(toConstantHalf(factor)) / factor - 1) > 0.02F;
    };
    return degreeOf(stage, port) != 0 && std::ranges::max(stage.input(port)->desc.shape()) == std::ssize(values) &&
           kOneIn * std::ranges::count_if(values.values<float>(), isDamaged) >= std::ssize(values);
}

double shareLost(StageRef stage, int port, const Tensor& values, const ExactConstants& exact) {
    if (const auto wiring = port == 1 ? Wiring::of(stage) : std::nullopt) {
        const bool isMask = stage.is(Prod) && largestOf(values) > kHalfMax;
        return isMask ? 0 : lossOf(stage, *wiring, values, 1, exact);
    }
    if (!canBeKept(stage, port, values))
        return 0;
    return losesFeatures(stage, port, values) ? 1 : lossOf(values);
}

/// None, unless together they do harm.
std::vector<Loss> lossesOf(const Graph& graph, const ExactConstants& exact, const Progress& progress) {
    std::vector<Loss> losses;
    double together = 0;
    for (const StageRef stage : graph.stages())
        for (int port = 0; port < stage.inputCount(); ++port) {
            progress.checkpoint();
            const Tensor* values = stage.input(port).is(DataUsage::Const) ? exact.wider(stage, port) : nullptr;
            if (const double share = values != nullptr ? shareLost(stage, port, *values, exact) : 0;
                share > kCountedLoss) {
                losses.push_back({stage, port, *values});
                together = std::hypot(together, share);
            }
        }
    return together > kHarmfulLossOfNetwork ? losses : std::vector<Loss>();
}

} // namespace

void keepSmallConstants(PassContext& context) {
    if (!context.network->hasWeights)
        return;
    const ExactConstants exact(*context.network);
    for (const Loss& loss : lossesOf(context.graph, exact, context.progress)) {
        if (context.strikes(Fault::LostConstant, loss.stage))
            continue;
        if (const auto wiring = loss.port == 1 ? Wiring::of(loss.stage) : std::nullopt)
            scaleWeights(context.edit, loss, *wiring, exact);
        else
            scaleWhole(context.edit, loss);
    }
}

} // namespace stagescope::scaling
