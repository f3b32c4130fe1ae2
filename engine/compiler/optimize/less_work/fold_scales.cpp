#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/less_work/scale_folding.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "core/half.h"
#include "stages/eltwise.h"
#include "stages/movement.h"
#include "stages/post_ops.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

void recordRemoval(PassContext& context, StageRef stage) {
    context.decisions.record(stage.layer(), timeOf(stage, context.resources));
    context.edit.remove(stage);
}

double lengthOf(const std::vector<float>& values) {
    double squares = 0;
    for (const double value : values)
        squares += value * value;
    return std::sqrt(squares);
}

bool comesFromPort(DataRef data) {
    while (isOneOf(data.producer(), {&Convert, &Reshape, &Permute}))
        data = data.producer().input();
    return data.is(DataUsage::Input);
}

void foldBackwards(PassContext& context, StageRef stage, const AffineStage& affine) {
    Edits edits;
    if (!foldIntoSources(affine.input, affine.map, edits))
        return;
    const StageRef source = affine.input.producer();
    const DataRef output = stage.output();
    context.edit.because(msg("the stages before {0} apply its factors and terms at no cost", stage->name), {stage});
    edits.make(context.edit);
    context.edit.absorb(source, stage);
    recordRemoval(context, stage);
    context.edit.setOutput(source, producerPort(affine.input), output);
}

void foldForwards(PassContext& context, StageRef stage, const AffineStage& affine) {
    // Large terms take a mean away, and without them the engine's sums would be mostly that mean.
    constexpr double kLargestShift = 2;
    const Affine& map = affine.map;
    const double shift = lengthOf(map.terms) / lengthOf(map.factors);
    Edits edits;
    if (shift > kLargestShift || (map.hasTerms() && std::isnan(shift) && comesFromPort(affine.input)) ||
        !foldIntoReaders(stage.output(), map, edits))
        return;
    context.edit.because(msg("the weights after {0} apply its factors and terms at no cost", stage->name), {stage});
    edits.make(context.edit);
    context.edit.redirectUses(stage.output(), affine.input);
    recordRemoval(context, stage);
}

/// The share of the readers' sums that comes through those channels, if all inputs are of one size.
bool areNegligible(const std::vector<std::size_t>& channels, const Affine& map, DataRef result) {
    constexpr double kMostShare = 0.0005;
    return std::ranges::all_of(result.consumers(), [&](StageRef reader) {
        if (!hasFilter(reader))
            return false;
        std::vector<double> energies = Filter::of(reader).inputEnergies();
        double all = 0, theirs = 0;
        for (std::size_t channel = 0; channel < energies.size(); ++channel)
            all += energies[channel] *= std::pow(map.factors[channel], 2);
        for (const std::size_t channel : channels)
            theirs += energies[channel];
        return theirs <= kMostShare * kMostShare * all;
    });
}

/// relu(s x + t) is s relu(x + t / s) if s is positive, and one stage adds a bias and rectifies.
void foldPastRelu(PassContext& context, StageRef stage, const AffineStage& affine) {
    const StageRef relu = soleSuccessor(stage, {&Relu, &LeakyRelu});
    const std::optional<Affine> map = affine.map.spreadOver(runOf(affine.input, Dim::C));
    if (!relu || !map || stage.is(Bias))
        return;
    Affine later{map->along, map->factors, std::vector<float>(map->along.size)};
    std::vector<float> biases(map->along.size);
    std::vector<std::size_t> dead;
    for (std::size_t channel = 0; channel < biases.size(); ++channel) {
        const float factor = map->factors[channel], term = map->terms[channel];
        if (factor < kHalfMinNormal || std::fabs(term) > factor * kHalfMax / 4) {
            dead.push_back(channel);
            later.factors[channel] = 0;
            later.terms[channel] = term > 0 ? term : term * relu.params<ReluParams>().negativeSlope;
        } else {
            biases[channel] = term != 0 ? term / factor : 0;
        }
    }
    // Training leaves channels that do nothing. In a port, a small factor rather stands for a large unit.
    Edits edits;
    if ((!dead.empty() && (comesFromPort(affine.input) || !areNegligible(dead, *map, relu.output()))) ||
        !foldIntoReaders(relu.output(), later, edits))
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("the factors of {0} pass through {1} into the weights after it", stage->name, relu->name),
                 {stage});
    edits.make(edit);
    const DataRef output = stage.output();
    recordRemoval(context, stage);
    if (allAre(biases, 0)) {
        edit.setInput(relu, 0, affine.input);
    } else {
        edit.setSourceTensor(output, {});
        addBias(edit, stage->name, affine.input, addList(edit, stage->name + "@folded-biases", biases), output);
    }
}

void foldIntoSum(PassContext& context, StageRef stage, const AffineStage& affine) {
    const StageRef sum = soleSuccessor(stage, {&Sum});
    if (!isFixed(sum) || !affine.map.isUniform() || affine.map.hasTerms())
        return;
    const int port = stage.output().uses()[0].port;
    EltwiseParams params = sum.params<EltwiseParams>();
    if (!fitsHalf((port == 0 ? params.coeff1 : params.coeff2) *= affine.map.factors[0]))
        return;
    context.edit.because(msg("{0} multiplies its inputs itself, and does not need {1}", sum->name, stage->name),
                         {sum, stage});
    context.edit.setParams(sum, params);
    context.edit.setInput(sum, port, affine.input);
    context.edit.absorb(sum, stage);
    recordRemoval(context, stage);
}

/// A ScaleShift takes the innermost index too, if it sees its input as a matrix.
void mergeWithEarlier(PassContext& context, StageRef stage, const AffineStage& affine) {
    const StageRef first = affine.input.producer();
    const std::optional<AffineStage> earlier = isPrivate(affine.input) ? affineOf(first) : std::nullopt;
    const std::optional<Affine> map = earlier ? earlier->map.then(affine.map) : std::nullopt;
    if (!map || !std::ranges::all_of(map->factors, fitsHalf) || !fitsHalf(static_cast<float>(lengthOf(map->terms))))
        return;
    const DataRef input = earlier->input, output = stage.output();
    const std::optional<Affine> byChannel = map->spreadOver(runOf(input, Dim::C));
    if (!byChannel && map->along.stride != 1)
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("one stage applies the factors and terms of {0} and {1}", first->name, stage->name),
                 {stage, first});
    edit.remove(stage);
    recordRemoval(context, first);
    const auto addScaleShift = [&](const Affine& values, DataRef from, DataRef to) {
        edit.addStage(ScaleShift, stage->name,
                      {from, addList(edit, stage->name + "@folded-factors", values.factors),
                       addList(edit, stage->name + "@folded-terms", values.terms)},
                      {to});
    };
    if (map->isUniform()) {
        addPower(edit, stage->name, input, output, {.scale = map->factors[0], .shift = map->terms[0]});
    } else if (byChannel) {
        addScaleShift(*byChannel, input, output);
    } else {
        const std::int64_t length = map->along.size;
        const DataDesc matrix = DataDesc::fromShape(Precision::FP16, {input->desc.elementCount() / length, length});
        const DataRef from = edit.duplicate(input, "@rows", matrix), to = edit.duplicate(output, "@rows", matrix);
        addReshape(edit, from->name, input, from);
        addScaleShift(*map, from, to);
        addReshape(edit, to->name, to, output);
    }
}

void run(PassContext& context) {
    using Fold = void (*)(PassContext&, StageRef, const AffineStage&);
    // Going forwards, the last of a run of such stages must be the first.
    for (const Fold fold : {foldBackwards, foldForwards, mergeWithEarlier, foldPastRelu, foldIntoSum}) {
        std::vector<StageRef> stages = context.graph.stages();
        if (fold == foldForwards)
            std::ranges::reverse(stages);
        for (const StageRef stage : stages)
            if (const std::optional<AffineStage> affine = affineOf(stage)) {
                context.progress.checkpoint();
                fold(context, stage, *affine);
            }
    }
}

} // namespace

const Pass foldScales{
    "foldScales",
    msg("Moves constant factors and terms into the weights before or after them, or into each other.").id(), run,
    whenOptimizing};

} // namespace stagescope::passes
