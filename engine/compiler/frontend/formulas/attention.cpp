#include "network/math/attention.h"
#include "compiler/frontend/formulas/rules.h"

#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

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
    const Value shown = converted(edit, mask, type);
    return withNumber(edit, "Multiply", withNumber(edit, "Add", shown, -1), -kHidden);
}

} // namespace

void spellOutAttention(Editor& edit, Value attention) {
    if (edit.strikes(Fault::MissingLayer, attention))
        return;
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

} // namespace stagescope::rewrites::formulas
