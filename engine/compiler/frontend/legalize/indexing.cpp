#include "compiler/frontend/legalize/rules.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

/// Whether the indices are places that a layer has found, and so are not negative.
bool areFound(Value indices) {
    while (indices.is("Convert", "Reshape", "Squeeze", "Unsqueeze", "Transpose", "StridedSlice", "Gather", "Tile",
                      "Broadcast"))
        indices = indices.input();
    return indices.is("TopK") && indices.port().index == 1;
}

/// Before that opset, an index that is computed may not be negative.
bool mayCountFromEnd(Value value, int firstOpset) {
    const Value indices = value.input(1);
    if (indices.isConstant())
        return std::ranges::any_of(indices.integers(), [](std::int64_t index) { return index < 0; });
    return value.layer().opset >= firstOpset && !areFound(indices);
}

/// `sizes` has that of the indexed axis, or one for each place along the last axis of the indices.
Term countedFromStart(Term indices, const Shape& sizes) {
    const Term size =
        indices.table({std::ssize(sizes)}, [&](std::int64_t axis) { return static_cast<double>(sizes[axis]); });
    return selected(indices.with("GreaterEqual", 0), indices, indices + size).reshaped(indices.shape());
}

void countFromStart(Editor& edit, Value value, const Shape& sizes, int firstOpset) {
    // The indices that legalisation makes are never negative.
    if (edit.isNew(value) || !mayCountFromEnd(value, firstOpset) ||
        (value.layer().opset < 8 && strikes(edit, Fault::NegativeIndex, value)))
        return;
    Spelling spelling(edit, value, msg("the device does not count the indices of {0} from the end", value.name()));
    edit.setInput(value, 1, spelling.valueOf(countedFromStart(spelling.input(1), sizes)));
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

void legalizeScatterElements(Editor& edit, Value scatter) {
    if (scatter.input(3).isConstant())
        countFromStart(edit, scatter, {callOf(scatter).size(0, scatter.input(3).integers().at(0))}, 12);
}

/// `x` is a matrix. The stage for whole rows takes no integers, but that for elements does.
Term withRowsReplaced(Term x, Term rows, Term updates) {
    const Shape shape{rows.count(), x.size(1)};
    if (x.isFloating())
        return x.then("ScatterUpdate", {rows.reshaped({shape[0]}), updates.reshaped(shape), x.list({0})}, {}, 3);
    const Term places = rows.reshaped({shape[0], 1}).broadcast(shape);
    return x.then("ScatterElementsUpdate", {places, updates.reshaped(shape), x.list({0})}, {}, 3);
}

/// The indexed axes become one.
void spellOutScatterNd(Editor& edit, Value scatter) {
    if (scatter.attributes().text("reduction", "none") != "none" ||
        (scatter.layer().opset < 15 && strikes(edit, Fault::MissingLayer, scatter)))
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
    spelling.replaceBy(withRowsReplaced(matrix, rows, spelling.input(2)));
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

} // namespace

Rules indexingRules() {
    return {
        {"Gather", legalizeGather},
        {"GatherElements", legalizeGatherElements},
        {"GatherND", legalizeGatherNd},
        {"ScatterElementsUpdate", legalizeScatterElements},
        {"ScatterNDUpdate", spellOutScatterNd},
        {"ScatterUpdate", legalizeScatter},
    };
}

} // namespace stagescope::legalize
