#include "compiler/scaling/weights.h"

#include "core/half.h"
#include "stages/eltwise.h"
#include "stages/movement.h"
#include "stages/normalization.h"
#include "stages/post_ops.h"
#include "stages/stubs.h"
#include "stages/volumes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope::scaling {
namespace {

using namespace stages;

/// What a channel is worth is only estimated, so more must be lost of it than of a whole constant.
constexpr double kMostLostOfAChannel = 0.02;
/// Weights below this belong to a channel that died in training.
constexpr double kDead = 0x1p-24;
/// Among fewer weights of a full matrix, all may be small by chance.
constexpr std::int64_t kFewestToTell = 4;
/// How many stages a channel is followed through.
constexpr int kReach = 8;

/// Gives `note` the place of each value from which the rule for constants takes more than its rounding, and the square
/// of the error. Returns whether there is one.
template <typename Note>
bool forEachError(const Tensor& values, float factor, Note note) {
    bool isAny = false;
    const std::span<const float> numbers = values.values<float>();
    const float least = kHalfMinNormal / factor, most = kHalfMax / factor;
    for (std::int64_t index = 0; index < std::ssize(numbers); ++index)
        if (const float size = std::fabs(numbers[index]);
            (size < least && size != 0) || (size > most && std::isfinite(size))) {
            const double error = toFloat(toConstantHalf(numbers[index] * factor)) / factor - numbers[index];
            note(index, error * error);
            isAny = true;
        }
    return isAny;
}

/// The energy of each channel, and that of its error.
struct Channels {
    std::vector<double> whole, lost;
    /// The channels that are damaged, if each is as important as any other.
    bool anyIsDamaged = false;

    Channels(std::vector<double> wholes, std::vector<double> losses, std::int64_t weightsEach, bool channelWise)
        : whole(std::move(wholes)), lost(std::move(losses)) {
        for (std::size_t channel = 0; channel < whole.size() && (channelWise || weightsEach >= kFewestToTell);
             ++channel)
            anyIsDamaged |= whole[channel] > kDead * kDead * static_cast<double>(weightsEach) &&
                            lost[channel] > kMostLostOfAChannel * kMostLostOfAChannel * whole[channel];
    }

    double loss() const {
        const double total = std::reduce(whole.begin(), whole.end());
        return total > 0 ? std::sqrt(std::reduce(lost.begin(), lost.end()) / total) : 0;
    }
    bool areDamaged() const { return loss() > kMostLostOfAChannel; }

    void weigh(const std::vector<double>& energies) {
        for (std::size_t channel = 0; channel < whole.size(); ++channel) {
            whole[channel] *= energies.at(channel);
            lost[channel] *= energies.at(channel);
        }
    }
};

/// Whether a channel that is small among the stage's inputs is so among its outputs.
bool keepsChannels(StageRef stage) {
    const bool alone = stage.is(Relu) || stage.is(LeakyRelu) || stage.is(PRelu) || stage.is(Clamp) || stage.is(Power) ||
                       stage.is(Swish) || stage.is(HSwish) || stage.is(Mish) || stage.is(Gelu) || stage.is(Tanh) ||
                       stage.is(StubMaxPool) || stage.is(StubAvgPool) || stage.is(Convert) || stage.is(Copy);
    return alone && stage.input().dim(Dim::C, 1) == stage.output().dim(Dim::C, 1);
}

bool levelsChannels(StageRef stage) {
    return stage.is(MVN) && stage.params<MvnParams>().normalizeVariance && !stage.params<MvnParams>().acrossChannels;
}

bool mattersLater(DataRef data, const Channels& channels, const ExactConstants& exact, int reach) {
    if (data.is(DataUsage::Output) && channels.anyIsDamaged)
        return true;
    return reach > 0 && std::ranges::any_of(data.uses(), [&](const Use& use) {
               const StageRef stage = use.stage;
               if (const auto wiring = Wiring::of(stage); wiring && use.port == 0) {
                   Channels weighed = channels;
                   weighed.weigh(energiesOf(exact.of(stage, 1), *wiring).byInput);
                   return weighed.areDamaged() ||
                          (wiring->isChannelWise() && mattersLater(stage.output(), weighed, exact, reach - 1));
               }
               return (levelsChannels(stage) && channels.anyIsDamaged) ||
                      (keepsChannels(stage) && mattersLater(stage.output(), channels, exact, reach - 1));
           });
}

/// Of the network's inputs nothing is known: each channel may be in units of its own.
bool mattersByInput(DataRef data, Channels channels, const ExactConstants& exact) {
    for (int step = 0; step < kReach && data.producer(); ++step) {
        const StageRef stage = data.producer();
        if (const auto wiring = Wiring::of(stage)) {
            channels.weigh(energiesOf(exact.of(stage, 1), *wiring).byOutput);
            if (channels.areDamaged() || !wiring->isChannelWise())
                return channels.areDamaged();
        } else if (!keepsChannels(stage)) {
            return false;
        }
        data = stage.input();
    }
    return data.is(DataUsage::Input) && channels.anyIsDamaged;
}

} // namespace

std::optional<Wiring> Wiring::of(StageRef stage) {
    const bool isStub = stage.is(StubConv) || stage.is(StubDeconv) || stage.is(StubFullyConnected);
    const bool isChannelWise = stage.is(Scale) || stage.is(ScaleShift) || stage.is(Prod);
    if ((!isStub && !isChannelWise && !stage.is(ConvND)) || !stage.input(1).is(DataUsage::Const) ||
        stage.input(1)->desc.type != Precision::FP16)
        return std::nullopt;
    Wiring wiring{stage.input().dim(Dim::C, 1), stage.output().dim(Dim::C, 1)};
    wiring.groups = isStub ? stage.params<WeightedParams>().groups : isChannelWise ? wiring.outputs : 1;
    wiring.transposed = stage.is(StubDeconv);
    const std::int64_t count = stage.input(1)->desc.elementCount();
    if (count == 0 || wiring.inputs == 0 || wiring.outputs == 0 || (isChannelWise && !wiring.isChannelWise()) ||
        count % wiring.pairs() != 0 || (isChannelWise && count != wiring.pairs()))
        return std::nullopt;
    // A product broadcasts its constant from the last axis on.
    if (stage.is(Prod) && stage.output().rank() > 2 &&
        (stage.input(1).rank() != stage.output().rank() || stage.input(1).dim(Dim::C) != count))
        return std::nullopt;
    if (stage.is(Prod) && stage.output().rank() == 2 && stage.input(1).dim(Dim::C) != count)
        return std::nullopt;
    wiring.taps = count / wiring.pairs();
    return wiring;
}

Wiring::Channels Wiring::channelsOf(std::int64_t pair) const {
    const std::int64_t inner = (transposed ? outputs : inputs) / groups;
    const std::int64_t outer = pair / inner;
    const std::int64_t partner = outer / ((transposed ? inputs : outputs) / groups) * inner + pair % inner;
    return transposed ? Channels{outer, partner} : Channels{partner, outer};
}

Energies energiesOf(const Tensor& weights, const Wiring& wiring) {
    Energies energies{std::vector<double>(wiring.inputs), std::vector<double>(wiring.outputs)};
    const std::int64_t run = (wiring.transposed ? wiring.outputs : wiring.inputs) / wiring.groups;
    const float* value = weights.values<float>().data();
    for (std::int64_t pair = 0; pair < wiring.pairs(); pair += run) {
        const auto [input, output] = wiring.channelsOf(pair);
        double* inner = wiring.transposed ? &energies.byOutput[output] : &energies.byInput[input];
        double total = 0;
        for (std::int64_t index = 0; index < run; ++index) {
            double squares = 0;
            for (std::int64_t tap = 0; tap < wiring.taps; ++tap, ++value)
                squares += static_cast<double>(*value) * *value;
            inner[index] += squares;
            total += squares;
        }
        (wiring.transposed ? energies.byInput[input] : energies.byOutput[output]) += total;
    }
    return energies;
}

double lossOf(const Tensor& values) {
    double lost = 0;
    if (!forEachError(values, 1, [&](std::int64_t, double square) { lost += square; }))
        return 0;
    return std::sqrt(lost / static_cast<double>(values.size())) / rootMeanSquareOf(values);
}

double lossOf(StageRef stage, const Wiring& wiring, const Tensor& weights, float factor, const ExactConstants& exact) {
    Energies lost{std::vector<double>(wiring.inputs), std::vector<double>(wiring.outputs)};
    const auto note = [&](std::int64_t index, double square) {
        const auto [input, output] = wiring.channelsOf(index / wiring.taps);
        lost.byInput[input] += square;
        lost.byOutput[output] += square;
    };
    if (!forEachError(weights, factor, note))
        return 0;
    const Energies whole = energiesOf(weights, wiring);
    const std::int64_t count = std::ssize(weights);
    const Channels outputs(whole.byOutput, lost.byOutput, count / wiring.outputs, wiring.isChannelWise());
    const Channels inputs(whole.byInput, lost.byInput, count / wiring.inputs, wiring.isChannelWise());
    const bool losesAChannel = (outputs.anyIsDamaged && mattersLater(stage.output(), outputs, exact, kReach)) ||
                               (inputs.anyIsDamaged && mattersByInput(stage.input(), inputs, exact));
    return losesAChannel ? 1 : outputs.loss();
}

} // namespace stagescope::scaling
