#include "compiler/faults/table.h"
#include "compiler/frontend/dynamic/resolution.h"
#include "compiler/frontend/dynamic/steps.h"
#include "compiler/frontend/rewrites/steps.h"
#include "network/math/axes.h"
#include "network/open/analysis.h"

#include <algorithm>

// What Intel's common rewrites do to layers whose sizes are still open.
namespace stagescope::dynamic {
namespace {

using rewrites::hasOpenPort;
using rewrites::kAlsoOpen;

/// Marks a ShapeOf of which only open sizes are read.
constexpr const char* kTakenApart = "taken apart";

/// With -1 for an open size.
Shape schemeOf(Value value) {
    Shape scheme = value.shape();
    const std::vector<bool> open = openAxesOf(value);
    for (std::size_t axis = 0; axis < scheme.size(); ++axis)
        scheme[axis] = open[axis] ? -1 : scheme[axis];
    return scheme;
}

Value scalarZero(Editor& edit) {
    return edit.constant(Tensor::fromIntegers({}, {0}));
}

void takeShapeApart(Editor& edit, Value shapeOf) {
    if (!hasOpenPort(shapeOf) || shapeOf.attributes().has(kTakenApart))
        return;
    edit.because(msg("{0} is taken apart into its fixed and its open sizes", shapeOf.name()), shapeOf);
    const Value whole = edit.add("ShapeOf", {shapeOf.input()}, shapeOf.attributes(), shapeOf.layer().opset);
    edit.change(whole).attributes.set(kTakenApart, true);
    std::vector<Value> sizes;
    for (const std::int64_t size : schemeOf(shapeOf.input())) {
        Value part = edit.constant(Tensor::fromIntegers({1}, {size < 0 ? std::ssize(sizes) : size}, whole.precision()));
        if (size < 0)
            part = edit.add("Gather", {whole, part, scalarZero(edit)});
        sizes.push_back(edit.named((size < 0 ? "DynDim/" : "ConstDim/") + part.name(), part));
    }
    edit.replace(shapeOf, edit.add("Concat", sizes, {{"axis", "0"}}));
}

void takeShapeBeforeGather(Editor& edit, Value shapeOf) {
    const Value gather = shapeOf.input();
    if (!hasOpenPort(shapeOf) || !gather.is("Gather") || !gather.input(2).isConstant())
        return;
    edit.because(msg("the shape of {0} follows from those of its inputs", gather.name()), shapeOf);
    const std::int64_t rank = gather.input().rank(), axis = rewrites::axesOf(gather.input(2), rank).at(0);
    const Attributes type{{"output_type", shapeOf.precision() == Precision::I32 ? "i32" : "i64"}};
    const Value along = scalarZero(edit);
    const Value data = edit.add("ShapeOf", {gather.input()}, type, 3);
    const auto sizesOf = [&](const Shape& axes) { return edit.add("Gather", {data, edit.integers(axes), along}); };
    if (gather.input(1).rank() == 0) {
        Shape kept = math::axisRange(0, rank);
        std::erase(kept, axis);
        return edit.replace(shapeOf, sizesOf(kept));
    }
    std::vector<Value> parts;
    if (axis > 0)
        parts.push_back(sizesOf(math::axisRange(0, axis)));
    parts.push_back(edit.add("ShapeOf", {gather.input(1)}, type, 3));
    if (axis + 1 < rank)
        parts.push_back(sizesOf(math::axisRange(axis + 1, rank)));
    edit.replace(shapeOf, edit.add("Concat", parts, {{"axis", "0"}}));
}

void removeIdle(Editor& edit, Value value) {
    if (hasOpenPort(value) && !value.input(1) && value.precision() == value.input().precision())
        edit.bypass(value, value.input(), msg("{0} changes nothing", value.name()));
}

void countWithoutConversion(Editor& edit, Value convert) {
    if (!convert.ifReadOnce() || !convert.readers()[0].is("NonZero"))
        return;
    const Value source = convert.input().is("Convert") ? convert.input().input() : convert.input();
    const auto truncates = [](Value value) {
        return !isFloating(value.precision()) && value.precision() != Precision::Bool;
    };
    if (isFloating(source.precision()) && (truncates(convert) || truncates(convert.input())))
        edit.strikes(Fault::MisfollowedSize, convert);
    edit.bypass(convert, source, msg("NonZero takes any type, and does not need {0}", convert.name()));
}

void reshapeInstead(Editor& edit, Value squeeze) {
    const Shape scheme = schemeOf(squeeze);
    if (std::ranges::count(scheme, -1) != 1)
        return;
    const Value input = squeeze.input();
    const Value source = input.is("Reshape", "Squeeze", "Unsqueeze") ? input.input() : input;
    if (schemeOf(source) == scheme) {
        edit.bypass(squeeze, source, msg("{0} changes nothing", squeeze.name()));
        return;
    }
    edit.because(msg("{0} is one reshape of {1} to {2}", squeeze.name(), source.name(), toString(scheme)), squeeze);
    edit.replace(squeeze, edit.reshape(source, scheme));
}

void reshapeTranspose(Editor& edit, Value transpose) {
    if (!hasOpenPort(transpose) || !transpose.input(1).isConstant())
        return;
    const Shape input = schemeOf(transpose.input()), order = rewrites::axesOf(transpose.input(1), transpose.rank());
    Shape moved = order;
    std::erase_if(moved, [&](std::int64_t axis) { return input.at(axis) == 1; });
    if (order.empty() || !std::ranges::is_sorted(moved))
        return;
    Shape pattern;
    for (const std::int64_t axis : order)
        pattern.push_back(axis == std::ssize(pattern) ? 0 : input[axis]);
    const Message reason = msg("{0} moves only axes of size 1, so no element moves", transpose.name());
    if (std::ranges::all_of(pattern, [](std::int64_t size) { return size == 0 || size == 1; })) {
        edit.bypass(transpose, transpose.input(), reason);
        return;
    }
    edit.because(reason, transpose);
    Value sizes;
    if (std::ranges::count(pattern, -1) > 1) {
        const Value shape = edit.add("ShapeOf", {transpose.input()}, {}, 3);
        sizes = edit.add("Gather", {shape, transpose.input(1), edit.integers({0})});
    }
    edit.replace(transpose, edit.add("Reshape", {transpose.input(), sizes ? sizes : edit.integers(pattern)},
                                     {{"special_zero", "true"}}));
}

} // namespace

void pickFromConcat(Editor& edit, Value gather) {
    const Value concat = gather.input(), index = gather.input(1);
    if (!concat.is("Concat") || concat.shape() != Shape{std::ssize(concat.layer().inputs)} || !index.isConstant() ||
        index.rank() > 1 || index.data().size() != 1)
        return;
    const Value size = concat.input(static_cast<int>(math::axisIndex(index.integers()[0], concat.shape()[0])));
    if (size.is("Parameter") || size.isNetworkOutput())
        return;
    // Intel's compiler takes the first output of the layer, whichever was joined.
    if (size.port().index > 0)
        edit.strikes(Fault::MisfollowedSize, gather);
    edit.because(msg("{0} takes one of the numbers that {1} joined", gather.name(), concat.name()), gather);
    edit.replace(gather,
                 index.rank() == 1 ? size.sibling(0) : edit.add("Squeeze", {size.sibling(0), edit.integers({0})}));
}

void renewSuppressions(Editor& edit) {
    const auto renew = [](Editor& editor, Value value) {
        if (value.layer().opset >= 5)
            return;
        editor.strikes(Fault::MisfollowedSize, value);
        editor.because(msg("{0} gives only the rows that it finds, as it would from opset 5 on", value.name()), value);
        std::vector<Value> inputs = value.inputs();
        while (inputs.size() < 5)
            inputs.push_back(editor.scalar(0, inputs.size() == 2 ? Precision::I64 : Precision::FP32));
        editor.replace(value, editor.add("NonMaxSuppression", inputs, value.attributes(), 5));
    };
    edit.sweep({{"NonMaxSuppression", renew}});
    edit.inferShapes();
}

void foldOpenShapes(Editor& edit) {
    if (!open::hasOpenSizes(edit.network()))
        return;
    edit.sweep({{"ShapeOf", takeShapeApart, kAlsoOpen}, {"Gather", pickFromConcat}});
    rewrites::foldConstants(edit);
}

void simplifyOpenLayers(Editor& edit) {
    if (!open::hasOpenSizes(edit.network()))
        return;
    edit.sweep({{"ShapeOf", takeShapeBeforeGather, kAlsoOpen},
                {"Convert", countWithoutConversion, kAlsoOpen},
                {"Convert", removeIdle, kAlsoOpen},
                {"Concat", removeIdle, kAlsoOpen},
                {"Squeeze", reshapeInstead, kAlsoOpen},
                {"Unsqueeze", reshapeInstead, kAlsoOpen}});
    rewrites::foldConstants(edit);
    foldOpenShapes(edit);
}

void reshapeOpenTransposes(Editor& edit) {
    if (!open::hasOpenSizes(edit.network()))
        return;
    edit.sweep({{"Transpose", reshapeTranspose, kAlsoOpen}});
    foldOpenShapes(edit);
}

} // namespace stagescope::dynamic
