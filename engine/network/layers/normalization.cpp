#include "network/math/normalization.h"
#include "core/require_counted.h"
#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/attention.h"
#include "network/math/elementwise.h"
#include "network/math/gemm.h"

#include <cmath>

namespace stagescope::layers {
namespace {

using math::Epsilon;

math::Axes axesFrom(std::int64_t first, const Call& call) {
    return math::axisRange(first, std::ssize(call.shape()));
}

Outputs alongAxis(const Call& call) {
    call.size(0, call.attributes.integer("axis", 1));
    return call.shape();
}

Values softmax(const Call& call) {
    return math::softmax(call.input(), call.attributes.integer("axis", 1));
}

Values logSoftmax(const Call& call) {
    return math::logSoftmax(call.input(), call.attributes.integer("axis", 1));
}

Values lrn(const Call& call) {
    const Attributes& attributes = call.attributes;
    return math::lrn(call.input(), {call.integers(1), attributes.integer("size"), attributes.real("alpha"),
                                    attributes.real("beta"), attributes.real("bias")});
}

Values legacyLrn(const Call& call) {
    const Attributes& attributes = call.attributes;
    const bool across = call.choice("region", {"across", "same", "within"}) == 0;
    return math::lrn(call.input(), {across ? math::Axes{1} : axesFrom(2, call), attributes.integer("local-size"),
                                    attributes.real("alpha"), attributes.real("beta"), attributes.real("k", 1)});
}

Values mvn(const Call& call) {
    const Attributes& attributes = call.attributes;
    math::Axes axes = call.has(1) ? call.integers(1) : attributes.integers("reduction_axes");
    if (axes.empty() && !call.has(1))
        axes = axesFrom(attributes.flag("across_channels", false) ? 1 : 2, call);
    const bool inside = call.choice("eps_mode", {"inside_sqrt", "outside_sqrt"}) == 0;
    return math::mvn(call.input(), axes, attributes.flag("normalize_variance", true), attributes.real("eps", 0),
                     inside ? Epsilon::InsideRoot : Epsilon::OutsideRoot);
}

Values grn(const Call& call) {
    return math::normalizeL2(call.input(), {1}, call.attributes.real("bias", 0));
}

Values normalizeL2(const Call& call) {
    const bool added = call.choice("eps_mode", {"add", "max"}) == 0;
    return math::normalizeL2(call.input(), call.integers(1), call.attributes.real("eps"),
                             added ? Epsilon::InsideRoot : Epsilon::Floor);
}

Values normalize(const Call& call) {
    const math::Axes axes = call.attributes.flag("across_spatial", false) ? axesFrom(1, call) : math::Axes{1};
    return math::scaleShift(math::normalizeL2(call.input(), axes, call.attributes.real("eps", 0)),
                            call.blob("weights", 1), {});
}

Tensor standardized(const Tensor& input, const Tensor& mean, const Tensor& variance, float epsilon) {
    require(mean && variance, "it has no weights");
    return math::scaleShift(math::scaleShift(input, {}, math::unary(math::Unary::Negative, mean)),
                            math::power(variance, 1, epsilon, -0.5F), {});
}

/// Some writers of opset 1 put gamma and beta before the data.
int batchNormData(const Call& call) {
    return call.shape(2).size() > 1 ? 2 : 0;
}

Outputs batchNormShape(const Call& call) {
    call.size(batchNormData(call), 1); // refuses data without channels
    return call.shape(batchNormData(call));
}

Values batchNorm(const Call& call) {
    const int data = batchNormData(call);
    const int gamma = data == 0 ? 1 : 0;
    return math::scaleShift(
        standardized(call.input(data), call.input(3), call.input(4), call.attributes.real("epsilon")),
        call.input(gamma), call.input(gamma + 1));
}

Values legacyBatchNorm(const Call& call) {
    return standardized(call.input(), call.blob("biases", 2), call.blob("weights", 1), call.attributes.real("epsilon"));
}

Outputs groupsShape(const Call& call) {
    const std::int64_t groups = call.attributes.integer("num_groups");
    requireCounted(groups > 0 && call.size(0, 1) % groups == 0, "{0} channel cannot be put in {1} groups",
                   "{0} channels cannot be put in {1} groups", call.size(0, 1), groups);
    return call.shape();
}

Values groupNorm(const Call& call) {
    const std::int64_t rows = elementCount({call.size(0, 0), call.attributes.integer("num_groups")});
    const Tensor groups = call.input().reshaped({rows, elementCount(call.shape()) / std::max<std::int64_t>(rows, 1)});
    const Tensor normal = math::mvn(groups, {1}, true, call.attributes.real("epsilon"), Epsilon::InsideRoot);
    return math::scaleShift(normal.reshaped(call.shape()), call.input(1), call.input(2));
}

Outputs attentionShape(const Call& call) {
    return math::gemmShape(math::gemmShape(call.shape(0), call.shape(1), {.transposeB = true}), call.shape(2), {});
}

/// A mask without axes only holds the place before the scale.
Values attention(const Call& call) {
    Tensor mask = call.has(3) && !call.shape(3).empty() ? call.input(3) : Tensor();
    if (call.attributes.flag("causal", false))
        mask = math::causalMask(call.size(0, -2), call.size(1, -2));
    return math::attention(call.input(0), call.input(1), call.input(2), mask,
                           call.has(4) ? call.real(4) : 1 / std::sqrt(static_cast<float>(call.size(0, -1))));
}

bool hasLaterAxis(const Call& call) {
    return avoidsFirstAxis(call, {call.attributes.integer("axis", 1)});
}

bool hasLaterAxes(const Call& call) {
    return avoidsFirstAxis(call, call.has(1) ? call.integers(1) : call.attributes.integers("reduction_axes"));
}

bool attendsWithinItems(const Call& call) {
    return call.outputShape().size() > 2 && elementByElement(call);
}

} // namespace

Family normalizationLayers() {
    using enum Dialect;
    return {
        inBands(elementBands, {"BatchNormalization", Legacy, sameShape, legacyBatchNorm, onlyDataVaries, "epsilon"}),
        inBands(elementBands, {"BatchNormInference", Opset, batchNormShape, batchNorm, onlyDataVaries, "epsilon"}),
        {"GRN", Both, sameShape, grn, onlyDataVaries, "bias"},
        {"GroupNormalization", Opset, groupsShape, groupNorm, onlyDataVaries, "num_groups epsilon"},
        inBands(bandsAcrossAxis, {"LogSoftmax", Both, alongAxis, logSoftmax, hasLaterAxis, "axis"}),
        costly({"LRN", Opset, sameShape, lrn, hasLaterAxes, "size alpha beta bias"}),
        {"MVN", Both, sameShape, mvn, hasLaterAxes, "across_channels reduction_axes normalize_variance eps eps_mode"},
        {"Norm", Legacy, sameShape, legacyLrn, onlyDataVaries, "region local-size alpha beta k"},
        {"Normalize", Legacy, sameShape, normalize, onlyDataVaries, "across_spatial channel_shared eps"},
        {"NormalizeL2", Opset, sameShape, normalizeL2, hasLaterAxes, "eps eps_mode"},
        {"ScaledDotProductAttention", Opset, attentionShape, attention, attendsWithinItems, "causal"},
        inBands(bandsAcrossAxis, {"SoftMax", Both, alongAxis, softmax, hasLaterAxis, "axis"}),
    };
}

} // namespace stagescope::layers
