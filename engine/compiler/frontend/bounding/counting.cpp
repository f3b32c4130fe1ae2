#include "compiler/frontend/bounding/bounding.h"
#include "compiler/frontend/bounding/corners.h"
#include "core/half.h"
#include "network/views/suppression.h"

#include <algorithm>

// The layers at which open sizes start. Their stages leave the rest of their output as it was.
namespace stagescope::bounding {
namespace {

using building::attribute;

/// Publishes the stage's second output, and gives the count.
Size countOf(Corners& corners, const open::OpenCall& call, Term found, std::int64_t axis) {
    const std::string name = open::countName(call.layer);
    corners.publish("shape of " + name, found.sibling(1));
    return Size::counted(name, found.size(axis));
}

/// The stage of an earlier layer that counts the same, or null.
Term earlierStage(Corners& corners, const open::OpenCall& call) {
    const Term shape = corners.find("shape of " + open::countName(call.layer));
    return shape ? shape.sibling(0) : Term();
}

/// The next FP16 number on that side, so that no rounding moves a threshold across a value that equals it.
float halfTowards(float threshold, int side) {
    const float exact = std::clamp(threshold, -kHalfMax, kHalfMax);
    Half bits = toHalf(exact);
    if (static_cast<float>(side) * (exact - toFloat(bits)) > 0)
        bits = static_cast<Half>(bits + (exact > 0 ? side : -side));
    return toFloat(bits);
}

Term towards(Term threshold, int side) {
    if (!threshold.isConstant())
        return threshold;
    return threshold.number(halfTowards(threshold.data().floats().at(0), side)).reshaped({1});
}

void roundOverlapUp(rewrites::Editor& edit, Value suppression) {
    const Value limit = suppression.input(3);
    if (!limit || !limit.isConstant())
        return;
    const float exact = limit.data().floats().at(0);
    if (toFloat(toHalf(exact)) >= exact)
        return;
    edit.because(msg("FP16 would lower the overlap that {0} allows, so it is rounded up", suppression.name()),
                 suppression);
    const Tensor raised = Tensor::fromFloats(limit.shape(), {halfTowards(exact, 1)}).converted(limit.precision());
    edit.setInput(suppression, 3, edit.constant(raised));
}

Term addSuppression(Corners& corners, const open::OpenCall& call, Term scores) {
    legalize::Spelling& spelling = corners.spelling;
    const layers::SuppressionView view(call);
    require(view.mostPerClass > 0, "it keeps no box, and the stick cannot give a tensor that has no elements");
    const auto threshold = [&](int input) {
        return (call.has(input) ? spelling.input(input).converted(scores.precision()) : scores.number(0)).reshaped({1});
    };
    // Boxes that are not there get a score below every threshold.
    constexpr double kLowestThreshold = -65000;
    Term boxes = corners.fitted(spelling.input(0), 1, scores.size(2));
    boxes = corners.filled(boxes, 1, call.sizes(1)[2], boxes.number(0));
    return boxes.then("StaticShapeNMS",
                      {corners.filled(scores, call.sizes(1), lowestOf(scores)), scores.list({view.mostPerClass}),
                       towards(threshold(3), 1), towards(threshold(4), -1).with("Maximum", kLowestThreshold)},
                      {{"box_encoding", view.centred ? "center" : "corner"}}, kLegacyOpset);
}

} // namespace

void boundNonZero(Corners& corners, const open::OpenCall& call) {
    Term found = earlierStage(corners, call);
    if (!found)
        found =
            corners.filled(corners.spelling.input(), call.sizes(), 0).then("StaticShapeNonZero", {}, {}, kLegacyOpset);
    corners.spelling.replaceBy(corners.filled(found, 1, countOf(corners, call, found, 1), found.number(0)));
}

void boundSuppression(Corners& corners, const open::OpenCall& call) {
    const layers::SuppressionView view(call);
    const Term scores = corners.spelling.input(1);
    Term found = earlierStage(corners, call);
    if (!found)
        found = addSuppression(corners, call, scores);
    const Size count = countOf(corners, call, found, 0);
    Term rows = corners.filled(found, 0, count, found.number(0));
    const auto scoresOfRows = [&] { return scores.then("GatherND", {rows}, {}, 5); };
    if (view.sorted && scores.size(0) * scores.size(1) > 1) {
        const Term best = corners.filled(scoresOfRows(), {count}, lowestOf(scores))
                              .then("TopK", {rows.list({rows.size(0)}).reshaped({})},
                                    {attribute("axis", 0), {"mode", "max"}, {"sort", "value"}});
        rows = rows.gathered(0, best.sibling(1));
    }
    if (view.fixedRows)
        return corners.spelling.replaceBy(corners.filled(rows, {count}, -1).sliced(0, {0, *view.fixedRows}));
    const Term scored =
        building::concatenated({rows.sliced(1, {0, 2}).converted(scores.precision()), scoresOfRows().unsqueezed(1)}, 1);
    corners.spelling.replaceBy(Terms{rows, scored, corners.number(count)});
}

} // namespace stagescope::bounding

void stagescope::rewrites::roundOverlapsUp(Editor& edit) {
    edit.sweep({{"NonMaxSuppression", bounding::roundOverlapUp, kAlsoOpen}});
}
