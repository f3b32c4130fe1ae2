#include "network/math/indexing.h"
#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/legalize/combining_scatter.h"
#include "compiler/frontend/legalize/rules.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

/// Whether the indices are places that a layer has found, and so are not negative.
bool areNeverNegative(Value indices) {
    while (indices.is("Convert", "Reshape", "Squeeze", "Unsqueeze", "Transpose", "StridedSlice", "Gather", "Tile",
                      "Broadcast"))
        indices = indices.input();
    // Before opset 5, a suppression fills its last rows with -1.
    const bool counts = indices.is("NonZero") || (indices.is("NonMaxSuppression") && indices.layer().opset >= 5);
    return indices.port().index == 0 ? counts : indices.is("TopK");
}

/// Before that opset, an index that is computed may not be negative.
bool mayCountFromEnd(Value value, int firstOpset, int input = 1) {
    const Value indices = value.input(input);
    if (indices.isConstant())
        return std::ranges::any_of(indices.integers(), [](std::int64_t index) { return index < 0; });
    return value.layer().opset >= firstOpset && !areNeverNegative(indices);
}

/// `sizes` has that of the indexed axis, or one for each place along the last axis of the indices.
Term countedFromStart(Term indices, const Shape& sizes) {
    const Term size =
        indices.table({std::ssize(sizes)}, [&](std::int64_t axis) { return static_cast<double>(sizes[axis]); });
    return selected(indices.with("GreaterEqual", 0), indices, indices + size).reshaped(indices.shape());
}

void countFromStart(Editor& edit, Value value, const Shape& sizes, int firstOpset, int input = 1) {
    // The indices that legalisation makes are never negative.
    if (edit.isNew(value) || !mayCountFromEnd(value, firstOpset, input) ||
        (value.layer().opset < 8 && strikes(edit, Fault::NegativeIndex, value)))
        return;
    Spelling spelling(edit, value, msg("the device does not count the indices of {0} from the end", value.name()));
    edit.setInput(value, input, spelling.valueOf(countedFromStart(spelling.input(input), sizes)));
}

/// Each item's slices follow those of the item before, along one axis.
void gatherByItem(Editor& edit, Value gather, std::int64_t axis, std::int64_t batchAxes) {
    Spelling spelling(
        edit, gather,
        msg("the device's Gather has no batch axes, so {0} takes them as one with its own", gather.name()));
    const Term x = spelling.input();
    const math::AroundAxis around(x.shape(), axis);
    const std::int64_t items = elementCount(math::subShape(x.shape(), 0, batchAxes)), between = around.outer / items;
    Term indices = spelling.input(1).reshaped({items, spelling.input(1).count() / items});
    if (mayCountFromEnd(gather, 8))
        indices = countedFromStart(indices, {around.size});
    const Term starts =
        indices.table({items, 1}, [&](std::int64_t item) { return static_cast<double>(item * around.size); });
    const Term lined = x.reshaped({items, between, around.size, around.inner}).swapped(0, 1);
    const Term found = lined.reshaped({between, items * around.size, around.inner})
                           .gathered(1, (indices + starts).reshaped({indices.count()}));
    spelling.replaceBy(found.reshaped({between, items, indices.size(1), around.inner}).swapped(0, 1));
}

void legalizeGather(Editor& edit, Value gather) {
    if (gather.input(2) && !gather.input(2).isConstant())
        return;
    const Shape& shape = gather.input().shape();
    const auto axis = static_cast<std::int64_t>(math::axisIndex(
        gather.input(2) ? gather.input(2).integers().at(0) : gather.attributes().integer("axis", 0), shape.size()));
    const std::int64_t batchAxes = gather.attributes().integer("batch_dims", 0);
    if (batchAxes == 0)
        countFromStart(edit, gather, {shape[axis]}, 8);
    else if (!strikes(edit, Fault::MissingLayer, gather))
        gatherByItem(edit, gather, axis, batchAxes < 0 ? batchAxes + gather.input(1).rank() : batchAxes);
}

void legalizeGatherElements(Editor& edit, Value gather) {
    countFromStart(edit, gather, {callOf(gather).size(0, gather.attributes().integer("axis"))}, 6);
}

void legalizeGatherNd(Editor& edit, Value gather) {
    const std::int64_t first = gather.attributes().integer("batch_dims", 0);
    countFromStart(edit, gather, math::subShape(gather.input().shape(), first, first + gather.input(1).shape().back()),
                   8);
}

bool combines(Value scatter) {
    return layers::scatteringOf(callOf(scatter)).reduction != layers::Scattering::Reduction::None;
}

void combineUpdates(Editor& edit, Spelling& spelling, Value scatter, Term x, Term places, Term updates) {
    if (const Term result = scatteredTogether(x, places, updates, layers::scatteringOf(callOf(scatter))))
        return spelling.replaceBy(result);
    edit.change(scatter).refusal = msg("the stick's scatters only replace, and finding which of these {0} updates meet "
                                       "would take too much memory",
                                       places.count());
}

void legalizeScatterElements(Editor& edit, Value scatter) {
    if (!scatter.input(3).isConstant())
        return;
    const std::int64_t axis = rewrites::axesOf(scatter.input(3), scatter.rank()).at(0);
    const Shape &shape = scatter.shape(), &own = scatter.input(1).shape();
    if (!combines(scatter))
        return countFromStart(edit, scatter, {shape[axis]}, 12);
    if (elementCount(own) == 0 || strikes(edit, Fault::MissingLayer, scatter))
        return;
    Spelling spelling(edit, scatter);
    const Term x = spelling.input(), updates = spelling.input(2);
    const Term places =
        mayCountFromEnd(scatter, 12) ? countedFromStart(spelling.input(1), {shape[axis]}) : spelling.input(1);
    const math::AroundAxis whole(shape, axis), part(own, axis);
    if (!places.isConstant() && part.outer == whole.outer && part.inner == whole.inner) {
        const Shape lines{part.outer, part.size, part.inner};
        return combineUpdates(edit, spelling, scatter, x.reshaped({whole.outer, whole.size, whole.inner}),
                              places.reshaped(lines), updates.reshaped(lines));
    }
    const Tensor starts = math::gatherElements(Tensor::fromIntegers(shape, math::axisRange(0, x.count())),
                                               Tensor(Precision::I64, own), axis);
    const Term flat =
        places * static_cast<double>(whole.inner) + spelling.constant(starts.converted(places.precision()));
    combineUpdates(edit, spelling, scatter, x.reshaped({1, x.count(), 1}), flat.reshaped({1, flat.count(), 1}),
                   updates.reshaped({1, flat.count(), 1}));
}

/// The indexed axes become one.
void spellOutScatterNd(Editor& edit, Value scatter) {
    if ((scatter.layer().opset < 15 || combines(scatter)) && strikes(edit, Fault::MissingLayer, scatter))
        return;
    Spelling spelling(edit, scatter);
    const Term x = spelling.input();
    const std::int64_t depth = spelling.input(1).size(-1);
    const Shape indexed = math::subShape(x.shape(), 0, depth), strides = math::denseStrides(indexed);
    Term places = spelling.input(1).reshaped({spelling.input(1).count() / std::max<std::int64_t>(depth, 1), depth});
    if (mayCountFromEnd(scatter, 1))
        places = countedFromStart(places, indexed);
    Term rows = places.sliced(1, {depth - 1, 1});
    for (std::int64_t axis = 0; axis + 1 < depth; ++axis)
        rows = rows + places.sliced(1, {axis, 1}) * static_cast<double>(strides[axis]);
    const Term matrix = x.reshaped({elementCount(indexed), elementCount(math::subShape(x.shape(), depth))});
    if (!combines(scatter))
        return spelling.replaceBy(withRowsReplaced(matrix, rows, spelling.input(2)));
    combineUpdates(edit, spelling, scatter, matrix.unsqueezed(0), rows.unsqueezed(0),
                   spelling.input(2).reshaped({1, rows.count(), matrix.size(1)}));
}

/// The stage replaces slices only along the first axis.
void legalizeScatter(Editor& edit, Value scatter) {
    if (!scatter.input(3).isConstant())
        return;
    const math::AroundAxis around(scatter.shape(), scatter.input(3).integers().at(0));
    if ((rewrites::axesOf(scatter.input(3), scatter.rank()).at(0) == 0 && isFloating(scatter.precision())) ||
        strikes(edit, Fault::MissingLayer, scatter))
        return;
    Spelling spelling(edit, scatter);
    const Term rows = spelling.input(1);
    const auto axisFirst = [&](Term x, std::int64_t size) {
        return x.reshaped({around.outer, size, around.inner})
            .swapped(0, 1)
            .reshaped({size, around.outer * around.inner});
    };
    const Term result =
        withRowsReplaced(axisFirst(spelling.input(), around.size), rows, axisFirst(spelling.input(2), rows.count()));
    spelling.replaceBy(result.reshaped({around.size, around.outer, around.inner}).swapped(0, 1));
}

/// The stage gives one of two constants in FP16, and nothing for a negative index.
void legalizeOneHot(Editor& edit, Value value) {
    if (value.layer().isLegacy() || !value.input(3) || !value.input(1).isConstant())
        return;
    const std::int64_t depth = value.input(1).integers().at(0);
    if (callOf(value).choice("negative_indices_mode", {"ignore_negative", "normalize"}) == 1)
        countFromStart(edit, value, {depth}, 16, 0);
    const auto fits = [&](int index) {
        const std::optional<float> number = value.input(index).uniform();
        return number && (isFloating(value.precision()) || std::abs(*number) <= rewrites::formulas::kExactInHalf);
    };
    const bool isConstant = value.input(2).isConstant() && value.input(3).isConstant();
    if ((fits(2) && fits(3)) || strikes(edit, isConstant ? Fault::InexactInteger : Fault::MissingLayer, value))
        return;
    Spelling spelling(edit, value);
    const std::int64_t axis = value.attributes().integer("axis", -1);
    const Term places = spelling.input().unsqueezed(axis);
    spelling.replaceBy(selected(equal(places, counting(places, axis, depth).converted(places.precision())),
                                spelling.input(2), spelling.input(3)));
}

} // namespace

Rules indexingRules() {
    return {
        {"Gather", legalizeGather},
        {"GatherElements", legalizeGatherElements},
        {"GatherND", legalizeGatherNd},
        {"OneHot", legalizeOneHot},
        {"ScatterElementsUpdate", legalizeScatterElements},
        {"ScatterNDUpdate", spellOutScatterNd},
        {"ScatterUpdate", legalizeScatter},
    };
}

} // namespace stagescope::legalize
