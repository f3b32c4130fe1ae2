#include "network/math/reshaping.h"
#include "network/open/marks.h"
#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

using math::Axes;

/// The axes are sorted, and stay with a size of 1.
using Reduction = Value (*)(Value x, const Axes& axes);

template <Reduction Formula>
Results reduce(const Call& call) {
    const Value x = call.input();
    const Axes given = call.integers("axes", 1);
    const std::vector<bool> named = math::axisFlags(given, x.rank());
    const bool all = given.empty() && !call.flag("noop_with_empty_axes");
    Axes axes;
    for (std::int64_t axis = 0; axis < x.rank(); ++axis)
        if (all || named[axis])
            axes.push_back(axis);
    const Value result = Formula(x, axes).converted(x.precision());
    if (axes.empty() || call.flag("keepdims", true))
        return result;
    return open::isOpen(x.builder().network().port(result.port()))
               ? result.then("Squeeze", {x.list(axes)})
               : result.reshaped(math::squeezedShape(result.shape(), axes));
}

template <TypeName Type>
Value plain(Value x, const Axes& axes) {
    return x.reduced(Type, axes);
}

/// Without axes, each value is a vector of its own.
template <TypeName Type>
Value norm(Value x, const Axes& axes) {
    return axes.empty() ? absolute(x) : x.reduced(Type, axes);
}

Value sumOfSquares(Value x, const Axes& axes) {
    return (x * x).reduced("ReduceSum", axes);
}

Value logSum(Value x, const Axes& axes) {
    return x.asReal().reduced("ReduceSum", axes).then("Log");
}

Value logSumExp(Value values, const Axes& axes) {
    const Value x = values.asReal();
    const Value largest = x.reduced("ReduceMax", axes);
    return logSum((x - largest).then("Exp"), axes) + largest;
}

Results cumulativeSum(const Call& call) {
    const auto flag = [&](const char* key) { return attribute(key, call.flag(key)); };
    const Value x = call.input();
    return x.then("CumSum", {x.list({x.axis(call.integer(1))}).reshaped({})}, {flag("exclusive"), flag("reverse")}, 3);
}

/// Each round combines the values at twice the distance.
Value scanned(Value x, std::int64_t axis, Value (*combine)(Value, Value)) {
    const std::int64_t size = x.size(axis);
    for (std::int64_t distance = 1; distance < size; distance *= 2) {
        const Value later = combine(x.sliced(axis, {0, size - distance}), x.sliced(axis, {distance, size - distance}));
        x = concatenated({x.sliced(axis, {0, distance}), later}, axis);
    }
    return x;
}

Results cumulativeProduct(const Call& call) {
    const std::int64_t axis = call.input().axis(call.integer(1)), size = call.input().size(axis);
    const auto turned = [&](Value x) {
        return call.flag("reverse") ? x.gathered(axis, x.indices({size}, [&](auto at) { return size - 1 - at; })) : x;
    };
    Value x = turned(call.input());
    if (call.flag("exclusive")) {
        Shape before(x.rank(), 0);
        before[axis] = 1;
        x = x.padded(before, Shape(x.rank(), 0), x.number(1)).sliced(axis, {0, size});
    }
    return turned(scanned(x, axis, building::operator*));
}

Results logCumulativeSumExp(const Call& call) {
    return scanned(call.input(), call.input().axis(call.integer("axis", 0)), [](Value a, Value b) {
        // Two equal infinities have no difference.
        const Value gap = selected(equal(a, b), a.number(0), absolute(a - b));
        return a.with("Maximum", b) + (gap * -1).then("SoftPlus", {}, {}, 4);
    });
}

/// The values, and as its sibling their indices.
Value best(Value x, std::int64_t axis, std::int64_t count, bool largest) {
    require(count >= 0 && count <= x.size(axis), "it asks for {0} of {1} values", count, x.size(axis));
    const Attributes attributes{attribute("axis", x.axis(axis)), {"mode", largest ? "max" : "min"}, {"sort", "value"}};
    return x.then("TopK", {x.list({count}).reshaped({})}, attributes, 3);
}

Results topK(const Call& call) {
    const std::int64_t count = call.has(1) ? call.integer(1) : call.integer("k");
    const Value values = best(call.input(), call.integer("axis", -1), count, call.flag("largest", true));
    return Values{values, values.sibling(1).converted(Precision::I64)};
}

template <bool Largest>
Results placeOfBest(const Call& call) {
    const Value x = call.input();
    const std::int64_t axis = call.integer("axis", 0), last = x.size(axis) - 1;
    const bool backwards = call.flag("select_last_index");
    Value place = best(backwards ? x.sliced(axis, {last, last + 1, -1}) : x, axis, 1, Largest).sibling(1);
    if (backwards)
        place = place * -1 + static_cast<double>(last);
    return (call.flag("keepdims", true) ? place : place.squeezed(axis)).converted(Precision::I64);
}

Results hardmax(const Call& call) {
    return alongAxis(call, [](Value x, std::int64_t axis) {
        const Value place = best(x, axis, 1, true).sibling(1);
        return equal(place, counting(x, axis, x.size(axis)).converted(place.precision())).converted(x.precision());
    });
}

} // namespace

Family reductionOperators() {
    return {
        {"ArgMax", placeOfBest<true>, "axis keepdims select_last_index"},
        {"ArgMin", placeOfBest<false>, "axis keepdims select_last_index"},
        {"CumProd", cumulativeProduct, "exclusive reverse"},
        {"CumSum", cumulativeSum, "exclusive reverse"},
        {"Hardmax", hardmax, "axis"},
        {"LogCumSumExp", logCumulativeSumExp, "axis"},
        {"ReduceL1", reduce<norm<"ReduceL1">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceL2", reduce<norm<"ReduceL2">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceLogSum", reduce<logSum>, "axes keepdims noop_with_empty_axes"},
        {"ReduceLogSumExp", reduce<logSumExp>, "axes keepdims noop_with_empty_axes"},
        {"ReduceMax", reduce<plain<"ReduceMax">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceMean", reduce<plain<"ReduceMean">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceMin", reduce<plain<"ReduceMin">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceProd", reduce<plain<"ReduceProd">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceSum", reduce<plain<"ReduceSum">>, "axes keepdims noop_with_empty_axes"},
        {"ReduceSumSquare", reduce<sumOfSquares>, "axes keepdims noop_with_empty_axes"},
        {"TopK", topK, "axis k largest sorted"},
    };
}

} // namespace stagescope::onnx
