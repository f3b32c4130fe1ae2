#include "compiler/scaling/rescaler.h"

#include "compiler/scaling/crossing.h"
#include "stages/gemm.h"
#include "stages/normalization.h"
#include "stages/post_ops.h"
#include "stages/resizing.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>
#include <utility>

namespace stagescope::scaling {
namespace {

using namespace stages;

// A level is the exponent of a tensor's largest stored value. Between these it has room on both sides.
constexpr int kLowestLevel = -4;
constexpr int kHighestLevel = 13;
constexpr int kMiddleLevel = (kLowestLevel + kHighestLevel) / 2;
/// The exponent of the root mean square below which weights begin to lose digits.
constexpr int kLowestWeights = -11;

/// Whether a tensor may move from one level to another: into the room, or at least towards it.
bool mayMove(int from, int to) {
    return to >= std::min(from, kLowestLevel) && to <= std::max(from, kHighestLevel);
}

class Rescaler {
public:
    Rescaler(Rewriter& edit, const Plan& plan, const ExactConstants& exact, StageRef stage)
        : edit_(edit), plan_(plan), exact_(exact), stage_(stage) {}

    void run() {
        switch (crossingOf(stage_)) {
        case Crossing::Blocks:
            return share(0, 0);
        case Crossing::Passes:
            return pass(sharedExponent(stage_.outputs()));
        case Crossing::Absorbs:
            return stage_.is(Power) ? raise() : absorb();
        case Crossing::Multiplies:
            return multiply(1);
        case Crossing::Divides:
            return multiply(-1);
        case Crossing::Squares:
            return square();
        case Crossing::Cancels:
            return cancel(sharedExponent({}));
        }
    }

private:
    template <typename P, typename Change>
    void change(Change how) {
        if (!stage_->params.is<P>())
            return;
        P params = stage_.params<P>();
        how(params);
        edit_.setParams(stage_, params);
    }

    int levelOf(DataRef data) const {
        return plan_.peakOf(data) > 0 ? std::ilogb(plan_.peakOf(data)) + plan_.exponentOf(data) : kMiddleLevel;
    }

    int levelOf(int port) const {
        if (!stage_.input(port).is(DataUsage::Const))
            return levelOf(stage_.input(port));
        const float largest = largestOf(exact_.of(stage_, port));
        return largest > 0 ? std::ilogb(largest) : kMiddleLevel;
    }

    /// That of the largest tensor, at which all fit; or a higher one that they fit at too.
    int sharedExponent(std::vector<DataRef> tensors) const {
        for (int port = 0; port < stage_.inputCount(); ++port)
            if (carriesValues(stage_, port) && isActivation(stage_.input(port)))
                tensors.push_back(stage_.input(port));
        if (tensors.empty())
            return 0;
        const DataRef largest = *std::ranges::max_element(
            tensors, {}, [&](DataRef data) { return std::pair(plan_.peakOf(data), -plan_.exponentOf(data)); });
        int exponent = plan_.exponentOf(largest);
        for (const DataRef data : tensors)
            if (const int own = plan_.exponentOf(data);
                own > std::max(exponent, 0) && levelOf(largest) - plan_.exponentOf(largest) + own <= kHighestLevel)
                exponent = own;
        return exponent;
    }

    void share(int inputs, int outputs) {
        for (int port = 0; port < stage_.inputCount(); ++port)
            feed(port, carriesValues(stage_, port) ? inputs : 0);
        for (int port = 0; port < stage_.outputCount(); ++port)
            deliver(port, stage_.output(port)->desc.type == Precision::FP16 ? outputs : 0);
    }

    void pass(int exponent) {
        share(exponent, exponent);
        if (exponent == 0)
            return;
        // A limit that is none stays so.
        const auto scale = [&](float& limit) { limit = std::clamp(std::ldexp(limit, exponent), -FLT_MAX, FLT_MAX); };
        change<ClampParams>([&](ClampParams& params) { scale(params.min), scale(params.max); });
        change<SwishParams>([&](SwishParams& params) { params.beta = std::ldexp(params.beta, -exponent); });
        change<PadParams>([&](PadParams& params) { scale(params.value); });
    }

    void cancel(int exponent) {
        share(exponent, 0);
        if (exponent == 0)
            return;
        change<MvnParams>([&](MvnParams& params) { params.epsilon = std::ldexp(params.epsilon, exponent); });
        change<NormalizeParams>(
            [&](NormalizeParams& params) { params.epsilon = std::ldexp(params.epsilon, 2 * exponent); });
        change<GrnParams>([&](GrnParams& params) { params.bias = std::ldexp(params.bias, 2 * exponent); });
        if (stage_.is(Log)) {
            const DataRef output = stage_.output();
            edit_.setOutput(stage_, 0, edit_.duplicate(output, "@rescaled"));
            addPower(edit_, stage_->name + "@rescale-output=0", stage_.output(), output,
                     {.shift = static_cast<float>(-exponent * std::numbers::ln2)});
        }
    }

    /// The inputs go to half the output's exponent, unless they are far larger than their difference.
    void square() {
        const int wanted = plan_.exponentOf(stage_.output()) / 2;
        int exponent = wanted;
        for (const int port : {0, 1})
            exponent = std::min(exponent, kHighestLevel + 1 - levelOf(port) + plan_.exponentOf(stage_.input(port)));
        share(exponent, 2 * exponent);
    }

    /// Input 1 multiplies and input 2 is added. What the weights cannot take, the input does.
    void absorb() {
        const int before = plan_.exponentOf(stage_.input());
        const int after = plan_.exponentOf(stage_.output());
        int shift = after - before;
        if (const Tensor weights = exact_.of(stage_, 1); largestOf(weights) > 0)
            shift = std::clamp(shift, std::min(0, kLowestWeights - std::ilogb(rootMeanSquareOf(weights))),
                               std::max(0, kHighestLevel - std::ilogb(largestOf(weights))));
        // The input takes no more than it has room for; the output has the rest taken out.
        const int level = levelOf(stage_.input());
        const int moved =
            std::clamp(level + after - before - shift, std::min(level, kLowestLevel), std::max(level, kHighestLevel)) -
            level;
        if (after - before - shift < moved)
            shift = after - before - moved;
        feed(0, before + moved);
        feed(1, shift);
        if (stage_.inputCount() > 2)
            feed(2, before + moved + shift);
        deliver(0, before + moved + shift);
    }

    /// (scale x + shift) ^ power. The base has to fit FP16 too.
    void raise() {
        const int before = plan_.exponentOf(stage_.input());
        const int after = plan_.exponentOf(stage_.output());
        const float power = stage_.params<PowerParams>().power;
        const auto scaleBase = [&](double exponent) {
            change<PowerParams>([&](PowerParams& params) {
                params.scale = static_cast<float>(params.scale * std::exp2(exponent - before));
                params.shift = static_cast<float>(params.shift * std::exp2(exponent));
            });
        };
        const int level = levelOf(stage_.input());
        const double wanted = after / static_cast<double>(power);
        if (std::fabs(power) >= 1 ? power > 0 || before == 0
                                  : mayMove(level, level - before + static_cast<int>(wanted)))
            return scaleBase(wanted);
        const auto natural = static_cast<int>(std::lround(static_cast<float>(before) * power));
        const int outputLevel = levelOf(stage_.output());
        if (!mayMove(outputLevel, outputLevel - after + natural))
            return scaleBase(wanted);
        scaleBase(natural / static_cast<double>(power));
        deliver(0, natural);
    }

    /// `degree` is the power of input 1. One port takes what is lacking if it can, a constant by preference, and
    /// otherwise the inputs share it.
    void multiply(int degree) {
        std::array exponents{plan_.exponentOf(stage_.input(0)), plan_.exponentOf(stage_.input(1))};
        std::array levels{levelOf(0), levelOf(1)};
        const std::array degrees{1, degree};
        int lacking = plan_.exponentOf(stage_.output()) - exponents[0] - degree * exponents[1];
        const int first = stage_.input(1).is(DataUsage::Const) ? 1 : 0;
        for (const int port : {first, 1 - first})
            if (mayMove(levels[port], levels[port] + degrees[port] * lacking))
                exponents[port] += degrees[port] * std::exchange(lacking, 0);
        const int outputLevel = levelOf(stage_.output());
        for (const int step = lacking < 0 ? -1 : 1; !mayMove(outputLevel, outputLevel - lacking); lacking -= step) {
            const auto room = [&](int port) { return step * degrees[port] * (kMiddleLevel - levels[port]); };
            const int port = room(0) >= room(1) ? 0 : 1;
            exponents[port] += step * degrees[port];
            levels[port] += step * degrees[port];
        }
        feed(0, exponents[0]);
        feed(1, exponents[1]);
        const int product = exponents[0] + degree * exponents[1];
        if (stage_.is(GEMM) && stage_.inputCount() > 2)
            feed(2, product);
        deliver(0, product);
    }

    void feed(int port, int exponent) {
        const DataRef input = stage_.input(port);
        const int shift = exponent - plan_.exponentOf(input);
        if (shift == 0 || input.is(DataUsage::Fake))
            return;
        if (input.is(DataUsage::Const))
            return edit_.setInput(stage_, port,
                                  edit_.addConstant(stage_->name + "@rescaled-input=" + std::to_string(port),
                                                    input->desc,
                                                    toHalfTimes(exact_.of(stage_, port), std::ldexp(1.0F, shift))));
        edit_.setInput(stage_, port, twinAt(input, exponent));
        addShift(edit_, stage_->name + "@rescale-input=" + std::to_string(port), input, stage_.input(port), shift);
    }

    void deliver(int port, int exponent) {
        const DataRef output = stage_.output(port);
        const int shift = plan_.exponentOf(output) - exponent;
        if (shift == 0)
            return;
        edit_.setOutput(stage_, port, twinAt(output, exponent));
        addShift(edit_, stage_->name + "@rescale-output=" + std::to_string(port), stage_.output(port), output, shift);
    }

    DataRef twinAt(DataRef data, int exponent) {
        const DataRef twin = edit_.duplicate(data, "@rescaled");
        if (exponent == 0)
            edit_.setSourceTensor(twin, data->sourceTensor);
        return twin;
    }

    Rewriter& edit_;
    const Plan& plan_;
    const ExactConstants& exact_;
    StageRef stage_;
};

} // namespace

void rescaleStage(Rewriter& edit, const Plan& plan, const ExactConstants& exact, StageRef stage) {
    Rescaler(edit, plan, exact, stage).run();
}

} // namespace stagescope::scaling
