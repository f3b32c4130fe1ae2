#include "compiler/faults/table.h"
#include "compiler/frontend/dynamic/loops.h"
#include "compiler/frontend/dynamic/steps.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/text.h"
#include "network/math/axes.h"
#include "network/open/analysis.h"

#include <algorithm>

namespace stagescope::dynamic {
namespace {

using rewrites::kAlsoOpen;
using Resolve = void (*)(const Resolution&);

/// Null for a layer that Intel's compiler does not take with an open size.
Resolve ruleFor(Value value) {
    static constexpr std::pair<std::string_view, Resolve> kRules[]{
        {"Broadcast", resolveBroadcast}, {"Concat", resolveConcat},
        {"Gather", resolveGather},       {"GatherElements", resolveGatherElements},
        {"GatherND", resolveGatherNd},   {"Loop", resolveLoop},
        {"MatMul", resolveProduct},      {"NonMaxSuppression", resolveSuppression},
        {"NonZero", resolveNonZero},     {"Reshape", resolveReshape},
        {"ROIAlign", resolveRegions},    {"Split", resolveSplit},
        {"Squeeze", resolveSqueeze},     {"StridedSlice", resolveSlice},
        {"TopK", resolveTopK},           {"Transpose", resolveTranspose},
        {"Unsqueeze", resolveUnsqueeze}, {"VariadicSplit", resolveVariadicSplit}};
    if (value.is("Ceiling", "Clamp", "Convert", "Exp", "Floor", "Log", "LogicalNot", "ReLU", "Round",
                 "ScatterElementsUpdate", "ScatterUpdate", "Sigmoid", "SoftMax", "Sqrt"))
        return resolveUnary;
    if (value.is("Add", "Divide", "Equal", "Greater", "Less", "Maximum", "Minimum", "Multiply", "Power", "Select"))
        return resolveBinary;
    if (value.is("ReduceLogicalAnd", "ReduceLogicalOr", "ReduceMax", "ReduceMean", "ReduceMin", "ReduceProd",
                 "ReduceSum"))
        return resolveReduction;
    for (const auto& [type, rule] : kRules)
        if (value.is(type))
            return rule;
    return nullptr;
}

/// The largest size of each axis that can be more than 1, and whether it is open.
using Axes = std::vector<std::pair<std::int64_t, bool>>;

Axes longAxesOf(Value value) {
    const std::vector<bool> open = openAxesOf(value);
    Axes axes;
    for (std::size_t axis = 0; axis < open.size(); ++axis)
        if (value.shape()[axis] > 1)
            axes.emplace_back(value.shape()[axis], open[axis]);
    return axes;
}

/// A reshape moves nothing, and both tensors keep the strides of their largest size. So of the axes that it regroups,
/// only the outermost may be open.
bool keepsElementsInPlace(Value reshape) {
    const Axes from = longAxesOf(reshape.input()), to = longAxesOf(reshape);
    const auto [firstFrom, firstTo] = std::ranges::mismatch(from, to);
    const auto [lastFrom, lastTo] = std::mismatch(from.rbegin(), std::make_reverse_iterator(firstFrom), to.rbegin(),
                                                  std::make_reverse_iterator(firstTo));
    const auto opensOutside = [](auto first, auto end) {
        return first == end || std::none_of(first + 1, end, [](const auto& axis) { return axis.second; });
    };
    return opensOutside(firstFrom, lastFrom.base()) && opensOutside(firstTo, lastTo.base());
}

bool ranksOpenAxis(Value topK) {
    return openAxesOf(topK.input())[math::axisIndex(topK.attributes().integer("axis"), topK.rank())];
}

/// The faults that show only while the open axes are marked.
void noteWrongSizes(Editor& edit, Value value) {
    const bool isOpen = std::ranges::any_of(value.layer().outputs, open::isOpen);
    if ((value.is("Reshape") && isOpen && !keepsElementsInPlace(value)) ||
        (value.is("TopK") && value.input(1).isConstant() && ranksOpenAxis(value)) ||
        (value.is("ShapeOf") && value.layer().opset < 3 && rewrites::hasOpenPort(value)))
        edit.strikes(Fault::MisfollowedSize, value);
}

/// Intel's compiler takes a TopK to find all that it is asked for, and so may see fixed sizes where we do not.
bool isOpenToIntel(Value value) {
    const auto axes = std::ranges::count(openAxesOf(value), true);
    if (axes == 0 || value.is("NonZero", "NonMaxSuppression"))
        return axes > 0;
    if (value.is("TopK") && value.input(1).isConstant() && axes == 1 &&
        openAxesOf(value)[math::axisIndex(value.attributes().integer("axis"), value.rank())])
        return false;
    const auto isComputed = [](Value input) { return input && !input.isConstant(); };
    return std::ranges::any_of(value.inputs(), isResolved) ||
           (value.is("Broadcast", "Pad", "Range", "Reshape", "Slice", "StridedSlice", "TopK") &&
            (isComputed(value.input(1)) || isComputed(value.input(2))));
}

void resolve(Editor& edit, Value value) {
    if (std::ranges::none_of(value.layer().outputs, open::followsOpenSizes))
        return;
    if (isOpenToIntel(value)) {
        const Resolution step(edit, value);
        const Resolve rule = ruleFor(value);
        step.expect(rule != nullptr);
        return rule(step);
    }
    edit.because(msg("the sizes of {0} are fixed, although it follows some that are not", value.name()), value);
    for (Port& port : edit.change(value).outputs)
        port.parameters.erase(open::kOpenAxes);
}

/// The first version of ShapeOf stays, and is folded to the largest shape.
void takeTrueShape(Editor& edit, Value shapeOf) {
    if (!isResolved(shapeOf.input()) || shapeOf.layer().opset < 3)
        return;
    edit.because(msg("the shape of {0} is computed already", shapeOf.input().name()), shapeOf);
    edit.skip(shapeOf, shapeOf.input().input(1));
}

void expectResultsRead(Editor& edit, Value value) {
    if (value.isLegacy("StaticShapeNMS", "StaticShapeNonZero") && value.readers().empty())
        Resolution(edit, value).expect(false);
}

/// To change their types, Intel's compiler makes these layers again. A generated name then gets a later number.
void renew(Editor& edit, Value value) {
    const auto layer = Layer(value.layer()); // adding a layer may move the others
    if (!layer.name.starts_with(layer.type + "_") || !parseInteger(layer.name.substr(layer.type.size() + 1)))
        return;
    edit.because(msg("the device holds wide integers and truth values as 32-bit integers"), value);
    edit.redirect(value, edit.add(layer.type, value.inputs(), layer.attributes, layer.opset));
}

void mergeResolver(Editor& edit, Value resolver) {
    const Value earlier = resolver.input();
    if (!isResolved(resolver) || !isResolved(earlier))
        return;
    edit.because(msg("no layer is left between {0} and {1}", earlier.name(), resolver.name()), resolver);
    edit.setInput(resolver, 0, earlier.input());
    edit.skip(earlier, resolver);
}

} // namespace

bool canFollowIntel(const Network& network) {
    const auto isUnknown = [&](LayerId id) {
        const Layer& layer = network.layer(id);
        return layer.blocked || layer.refusal || isUnknownLoop({network, {id, 0}}) ||
               (layer.body != nullptr && layer.type != "Loop" && open::hasOpenSizes(layer.body->network));
    };
    return open::hasOpenSizes(network) && std::ranges::none_of(network.layers(), isUnknown);
}

void resolveOpenSizes(Editor& edit) {
    edit.sweep({{"", noteWrongSizes, kAlsoOpen}});
    loopOverItems(edit);
    edit.sweep({{"", resolve, kAlsoOpen}});
    edit.sweep({{"ShapeOf", takeTrueShape}});
    rewrites::foldConstants(edit);
    edit.sweep({{"Gather", pickFromConcat}});
    rewrites::foldConstants(edit);
    edit.sweep({{"", expectResultsRead}});
}

void renewShapeSelects(Editor& edit) {
    edit.sweep({{"Select", [](Editor& editor, Value select) {
                     if (!isFloating(select.precision()))
                         renew(editor, select);
                 }}});
}

void renewComparisons(Editor& edit) {
    edit.sweep({{"", [](Editor& editor, Value value) {
                     if (value.is("Equal", "Greater", "GreaterEqual", "Less", "LogicalNot") ||
                         (value.is("Select") && isFloating(value.precision())))
                         renew(editor, value);
                 }}});
}

void mergeResolvers(Editor& edit) {
    if (!edit.network().layersOfType(kResolver).empty())
        edit.sweep({{"", mergeResolver}});
}

} // namespace stagescope::dynamic
