#include "compiler/optimize/less_work/affine.h"

#include "compiler/optimize/pruning.h"
#include "compiler/passes/editing.h"
#include "core/half.h"
#include "network/math/axes.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"

#include <algorithm>
#include <cmath>

namespace stagescope::optimize {
namespace {

using namespace stages;

std::optional<AffineStage> simplified(DataRef input, Affine map) {
    const auto isInfinite = [](float value) { return std::isinf(value); };
    if (std::ranges::any_of(map.factors, isInfinite) || std::ranges::any_of(map.terms, isInfinite) ||
        input.is(DataUsage::Const))
        return std::nullopt;
    if (map.isUniform() || (allAre(map.factors, map.factors[0]) && allAre(map.terms, map.terms[0])))
        map = {{}, {map.factors[0]}, {map.terms[0]}};
    return AffineStage{input, std::move(map)};
}

std::optional<AffineStage> affineOfPostOp(StageRef stage) {
    const Run channels = runOf(stage.input(), Dim::C);
    Affine map{channels, std::vector<float>(channels.size, 1), std::vector<float>(channels.size, 0)};
    for (int port = 1; port < stage.inputCount(); ++port) {
        const DataRef list = stage.input(port);
        if (!list.is(DataUsage::Const) || list->desc.elementCount() < channels.size)
            return std::nullopt;
        std::vector<float>& values = port == 2 || stage.is(Bias) ? map.terms : map.factors;
        values = list->content.values().floats();
        values.resize(channels.size);
    }
    return simplified(stage.input(), std::move(map));
}

std::optional<AffineStage> affineOfEltwise(StageRef stage) {
    const auto& params = stage.params<EltwiseParams>();
    const bool isFirst = stage.input(0).is(DataUsage::Const);
    const DataRef constant = stage.input(isFirst ? 0 : 1), input = stage.input(isFirst ? 1 : 0);
    const Shape shape = input->desc.shape();
    if (!constant.is(DataUsage::Const) || params.postOperation != EltwiseParams::PostOperation::None ||
        shape != stage.output()->desc.shape() || constant.rank() > input.rank())
        return std::nullopt;
    const Shape sizes = math::withRank(constant->desc.shape(), shape.size());
    const auto longest = std::ranges::max_element(sizes);
    if (*longest != constant->desc.elementCount())
        return std::nullopt;
    const Run along{*longest, elementCount(math::subShape(shape, longest - sizes.begin() + 1))};
    std::vector<float> values = constant->content.values().floats();
    if (stage.is(Prod))
        return simplified(input, {along, values, std::vector<float>(along.size, 0)});
    for (float& value : values)
        value *= isFirst ? params.coeff1 : params.coeff2;
    return simplified(input, {along, std::vector<float>(along.size, isFirst ? params.coeff2 : params.coeff1), values});
}

} // namespace

bool Affine::hasTerms() const {
    return !allAre(terms, 0);
}

bool Affine::isRising() const {
    return std::ranges::none_of(factors, [](float factor) { return factor <= 0; });
}

std::optional<Affine> Affine::spreadOver(Run wanted) const {
    if (!isUniform() &&
        (along.stride % wanted.stride != 0 || wanted.size * wanted.stride % (along.size * along.stride) != 0))
        return std::nullopt;
    Affine result{wanted};
    for (std::int64_t step = 0; step < wanted.size; ++step) {
        const std::int64_t index = step * wanted.stride / along.stride % along.size;
        result.factors.push_back(factors[index]);
        result.terms.push_back(terms[index]);
    }
    return result;
}

std::optional<Affine> Affine::before(const Movement& movement) const {
    const std::optional<Run> source = movement.sourceOf(along);
    return source ? std::optional(Affine{*source, factors, terms}) : std::nullopt;
}

Affine Affine::part(int first, int count, std::int64_t stride) const {
    return {{count, stride},
            {factors.begin() + first, factors.begin() + first + count},
            {terms.begin() + first, terms.begin() + first + count}};
}

std::optional<Affine> Affine::then(const Affine& next) const {
    const Run common = along.size >= next.along.size ? along : next.along;
    std::optional<Affine> result = spreadOver(common);
    const std::optional<Affine> later = next.spreadOver(common);
    if (!result || !later)
        return std::nullopt;
    for (std::int64_t index = 0; index < common.size; ++index) {
        float& term = result->terms[index];
        result->factors[index] *= later->factors[index];
        term = (term != 0 ? term * later->factors[index] : 0) + later->terms[index];
    }
    return result;
}

std::optional<AffineStage> affineOf(StageRef stage) {
    if (!passes::isOneOf(stage, {&Power, &Scale, &Bias, &ScaleShift, &Sum, &Prod}) || !isFixed(stage) ||
        stage.output()->desc.type != Precision::FP16)
        return std::nullopt;
    if (!stage.is(Power))
        return isEltwise(stage) ? affineOfEltwise(stage) : affineOfPostOp(stage);
    const auto& params = stage.params<PowerParams>();
    return params.power == 1 ? simplified(stage.input(), {{}, {params.scale}, {params.shift}}) : std::nullopt;
}

bool allAre(const std::vector<float>& values, float value) {
    return std::ranges::count(values, value) == std::ssize(values);
}

bool fitsHalf(float value) {
    return value == 0 || !(std::fabs(value) < kHalfMinNormal || std::fabs(value) > kHalfMax);
}

DataRef addList(Rewriter& edit, std::string name, const std::vector<float>& values) {
    const Shape shape{std::ssize(values)};
    return edit.addConstant(std::move(name), DataDesc::fromShape(Precision::FP16, shape),
                            Tensor::fromFloats(shape, values).converted(Precision::FP16));
}

} // namespace stagescope::optimize
