#include "compiler/optimize/less_work/scale_folding.h"

#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/pruning.h"
#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/gemm.h"
#include "stages/movement.h"
#include "stages/post_ops.h"
#include "stages/structural.h"

#include <algorithm>
#include <utility>

namespace stagescope::optimize {
namespace {

using namespace stages;

bool storeLater(StageRef stub, std::optional<Filter> filter, Edits& edits) {
    if (!filter)
        return false;
    edits.add([stub, folded = std::move(*filter)](Rewriter& edit) { store(edit, stub, folded); });
    return true;
}

/// Multiplies some of the stage's parameters by the map's one factor.
template <typename P>
bool scaleParams(StageRef stage, const Affine& map, std::initializer_list<float P::*> numbers, Edits& edits) {
    P params = stage.params<P>();
    for (const auto number : numbers)
        if (!fitsHalf(params.*number *= map.factors[0]))
            return false;
    edits.add([stage, params](Rewriter& edit) { edit.setParams(stage, params); });
    return map.isUniform() && !map.hasTerms();
}

bool foldIntoParts(StageRef concat, const Affine& map, Edits& edits) {
    const std::optional<Dim> axis = concat.params<RegionParams>().axis;
    const std::optional<Affine> spread = axis ? map.spreadOver(runOf(concat.output(), *axis)) : std::nullopt;
    int first = 0;
    return spread && std::ranges::all_of(concat.inputs(), [&](DataRef part) {
               const int count = part.dim(*axis);
               const Affine own = spread->part(std::exchange(first, first + count), count, spread->along.stride);
               return foldIntoSources(part, map.isUniform() ? map : own, edits);
           });
}

/// The other parts keep their values.
bool foldIntoWhole(StageRef split, DataRef part, const Affine& map, Edits& edits) {
    const auto& params = split.params<RegionParams>();
    if (!params.axis || !map.isUniform())
        return false;
    Affine whole = Affine{{}, {1}, {0}}.spreadOver(runOf(split.input(), *params.axis)).value();
    const int first = params.offsets.at(passes::producerPort(part))[*params.axis];
    std::fill_n(whole.factors.begin() + first, part.dim(*params.axis), map.factors[0]);
    std::fill_n(whole.terms.begin() + first, part.dim(*params.axis), map.terms[0]);
    return foldIntoSources(split.input(), whole, edits);
}

/// Intel's compiler gives a factor and a term only to the conversion of an input.
bool foldIntoConversion(StageRef convert, const Affine& map, Edits& edits) {
    ConvertParams params = convert.params<ConvertParams>();
    params.scale *= map.factors[0];
    params.bias = params.bias * map.factors[0] + map.terms[0];
    edits.add([convert, params](Rewriter& edit) { edit.setParams(convert, params); });
    return map.isUniform() && convert.input().is(DataUsage::Input) && convert.input()->desc.type != Precision::I32 &&
           fitsHalf(params.scale) && fitsHalf(params.bias);
}

bool foldIntoReader(StageRef reader, const Affine& map, Edits& edits) {
    if (isMove(reader)) {
        const std::optional<Movement> movement = Movement::of({&reader, 1});
        const std::optional<Affine> moved = movement ? map.before(movement->inverse()) : std::nullopt;
        return moved && foldIntoReaders(reader.output(), *moved, edits);
    }
    // Padding stands for a result of zero, which it would no longer be.
    if (!hasFilter(reader) || (map.hasTerms() && reader.params<WeightedParams>().window.padded()))
        return false;
    const std::optional<Affine> spread = map.spreadOver(runOf(reader.input(), Dim::C));
    return spread && storeLater(reader, withInputsScaled(Filter::of(reader), spread->factors, spread->terms), edits);
}

} // namespace

void Edits::make(Rewriter& edit) const {
    for (const DataRef data : changed_)
        edit.setSourceTensor(data, {});
    for (const auto& each : edits_)
        each(edit);
}

bool foldIntoSources(DataRef data, const Affine& map, Edits& edits) {
    const StageRef stage = data.producer();
    if (!isPrivate(data) || !isFixed(stage) || !edits.change(data))
        return false;
    if (hasFilter(stage)) {
        const std::optional<Affine> spread = map.spreadOver(runOf(data, Dim::C));
        return spread && storeLater(stage, withOutputsScaled(Filter::of(stage), spread->factors, spread->terms), edits);
    }
    if (isMove(stage)) {
        const std::optional<Movement> movement = Movement::of({&stage, 1});
        const std::optional<Affine> moved = movement ? map.before(*movement) : std::nullopt;
        return moved && foldIntoSources(stage.input(), *moved, edits);
    }
    if (stage.is(Convert))
        return foldIntoConversion(stage, map, edits);
    if (stage.is(StubConcat))
        return foldIntoParts(stage, map, edits);
    if (stage.is(Split))
        return foldIntoWhole(stage, data, map, edits);
    if (stage.is(StubMaxPool)) {
        std::optional<Affine> spread = map.spreadOver(runOf(data, Dim::C));
        if (spread)
            spread->along = runOf(stage.input(), Dim::C);
        return spread && map.isRising() && foldIntoSources(stage.input(), *spread, edits);
    }
    if (passes::isOneOf(stage, {&Relu, &LeakyRelu, &PRelu}))
        return map.isRising() && !map.hasTerms() && foldIntoSources(stage.input(), map, edits);
    if (stage.is(Clamp))
        return map.isRising() && scaleParams(stage, map, {&ClampParams::min, &ClampParams::max}, edits) &&
               foldIntoSources(stage.input(), map, edits);
    if (stage.is(Sum) && stage.params<EltwiseParams>().postOperation == EltwiseParams::PostOperation::None)
        return scaleParams(stage, map, {&EltwiseParams::coeff1, &EltwiseParams::coeff2}, edits);
    return stage.is(GEMM) && stage.inputCount() == 2 && scaleParams(stage, map, {&GemmParams::alpha}, edits);
}

bool foldIntoReaders(DataRef data, const Affine& map, Edits& edits) {
    return isReplaceable(data) && edits.change(data) && std::ranges::all_of(data.uses(), [&](Use use) {
               return use.port == 0 && foldIntoReader(use.stage, map, edits);
           });
}

} // namespace stagescope::optimize
