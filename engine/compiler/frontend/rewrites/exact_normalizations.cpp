#include "compiler/frontend/rewrites/exact_forms.h"
#include "core/half.h"
#include "core/text.h"
#include "network/math/attention.h"
#include "network/math/axes.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites {
namespace {

Value normalizedRows(Editor& edit, Value rows, const Attributes& attributes) {
    return edit.revisit(edit.add("MVN", {rows, edit.integers({rows.rank() - 1})}, attributes, 6));
}

void spellOutGroups(Editor& edit, Value value) {
    const std::int64_t rows = value.shape()[0] * value.attributes().integer("num_groups");
    edit.because(msg("{0} becomes an MVN over each group, and a factor and a term for each channel", value.name()),
                 value);
    const Attributes attributes{
        {"eps", value.attributes().text("epsilon")}, {"eps_mode", "inside_sqrt"}, {"normalize_variance", "true"}};
    const Value groups = edit.reshape(value.input(), {1, rows, 1, elementCount(value.shape()) / rows});
    const Value normal = edit.reshape(normalizedRows(edit, groups, attributes), value.shape());
    const Shape channels = perChannelShape(value.shape()[1], value.rank());
    const Value scaled = edit.add("Multiply", {normal, edit.reshape(value.input(1), channels)});
    edit.replace(value, edit.add("Add", {scaled, edit.reshape(value.input(2), channels)}));
}

/// The stage works over the last axes of a tensor of rank 3 or 4, but not over the batch.
void moveNormalizedAxesLast(Editor& edit, Value mvn) {
    if (!mvn.input(1).isConstant())
        return;
    const std::vector<bool> chosen = math::axisFlags(mvn.input(1).integers(), mvn.rank());
    if (std::is_sorted(chosen.begin(), chosen.end()) && (mvn.rank() == 3 || (mvn.rank() == 4 && !chosen[0])))
        return;
    Shape order = math::axisRange(0, mvn.rank());
    std::stable_partition(order.begin(), order.end(), [&](std::int64_t axis) { return !chosen[axis]; });
    std::int64_t length = 1;
    Shape back(order.size());
    for (std::int64_t axis = 0; axis < mvn.rank(); ++axis) {
        length *= chosen[axis] ? mvn.shape()[axis] : 1;
        back[order[axis]] = axis;
    }
    edit.because(msg("the device normalises only rows of images, so {0} takes its values as such", mvn.name()), mvn);
    const bool moves = !std::ranges::is_sorted(order);
    const Value moved = moves ? edit.transpose(mvn.input(), order) : mvn.input();
    const Value rows = edit.reshape(moved, {1, 1, elementCount(mvn.shape()) / length, length});
    const Value normal = edit.reshape(normalizedRows(edit, rows, mvn.attributes()), moved.shape());
    edit.replace(mvn, moves ? edit.transpose(normal, back) : normal);
}

/// The stage divides by the deviation d plus epsilon. Dividing by sqrt(1 + epsilon / d²) as well gives what was asked
/// for. d is the mean of x times its normalised self, which needs no square that FP16 could not hold.
void moveEpsilonInside(Editor& edit, Value mvn) {
    // Up to this, the stage alone is within 2% for deviations above 0.05, and far cheaper.
    constexpr float kHarmlessEpsilon = 1e-4F;
    Attributes attributes = mvn.attributes();
    const float epsilon = attributes.real("eps", 0);
    if (epsilon <= kHarmlessEpsilon || !mvn.input(1).isConstant() || !attributes.flag("normalize_variance", true) ||
        !equalsIgnoringCase(attributes.text("eps_mode", ""), "inside_sqrt"))
        return;
    edit.because(msg("the device adds epsilon outside the root, so the result of {0} is corrected", mvn.name()), mvn);
    attributes.set("eps", kHalfMinNormal);
    attributes.set("eps_mode", "outside_sqrt");
    const Value normal = edit.add("MVN", mvn.inputs(), attributes, 6);
    attributes.set("normalize_variance", false);
    const Value product = edit.add("Multiply", {edit.add("MVN", mvn.inputs(), attributes, 6), normal});
    const Value deviation = edit.add("ReduceMean", {product, mvn.input(1)}, {{"keep_dims", "true"}});
    const Value inverse = withNumber(edit, "Power", withNumber(edit, "Add", deviation, kHalfMinNormal), -1);
    const Value ratio = withNumber(edit, "Power", withNumber(edit, "Multiply", inverse, std::sqrt(epsilon)), 2);
    edit.replace(mvn,
                 edit.add("Multiply", {normal, withNumber(edit, "Power", withNumber(edit, "Add", ratio, 1), -0.5F)}));
}

/// What is added to the scores; null if nothing is.
Value maskOf(Editor& edit, Value attention, const Shape& scores) {
    // Far enough down to leave no weight, with room for a negative score.
    constexpr float kHidden = -kHalfMax / 2;
    const Precision type = attention.precision();
    Value mask = attention.input(3);
    if (attention.attributes().flag("causal", false))
        mask = edit.constant(math::causalMask(scores[scores.size() - 2], scores.back()));
    if (!mask || mask.rank() == 0)
        return {};
    if (isFloating(mask.precision()))
        return mask;
    const Value shown = edit.add("Convert", {mask}, {{"destination_type", std::string(toString(type))}});
    return withNumber(edit, "Multiply", withNumber(edit, "Add", shown, -1), -kHidden);
}

void spellOutAttention(Editor& edit, Value attention) {
    const Value query = attention.input(0);
    explainDecomposition(edit, attention);
    const Value scale = attention.input(4)
                            ? attention.input(4)
                            : edit.scalar(1 / std::sqrt(static_cast<float>(query.shape().back())), query.precision());
    Value scores =
        edit.add("MatMul", {edit.add("Multiply", {query, scale}), attention.input(1)}, {{"transpose_b", "true"}});
    if (const Value mask = maskOf(edit, attention, scores.shape()))
        scores = edit.add("Add", {scores, mask});
    const Value weights = edit.add("SoftMax", {scores}, {{"axis", std::to_string(scores.rank() - 1)}});
    edit.replace(attention, edit.add("MatMul", {weights, attention.input(2)}));
}

void spellOutAbsoluteSum(Editor& edit, Value value) {
    explainDecomposition(edit, value);
    edit.replace(value, edit.add("ReduceSum", {edit.add("Abs", {value.input()}), value.input(1)}, value.attributes()));
}

} // namespace

void spellOutNormalizations(Editor& edit) {
    edit.sweep({
        {"GroupNormalization", spellOutGroups},
        {"MVN", moveNormalizedAxesLast},
        {"MVN", moveEpsilonInside},
        {"ScaledDotProductAttention", spellOutAttention},
        {"ReduceL1", spellOutAbsoluteSum},
    });
}

} // namespace stagescope::rewrites
