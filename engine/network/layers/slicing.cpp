#include "core/require_counted.h"
#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/limits.h"
#include "network/math/movement.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace stagescope::layers {
namespace {

Outputs concatShape(const Call& call) {
    std::vector<Shape> parts;
    for (int input = 0; input < call.inputCount(); ++input)
        parts.push_back(call.shape(input));
    return math::concatShape(parts, call.attributes.integer("axis", 1));
}

Values concat(const Call& call) {
    return math::concat(call.inputsFrom(0), call.attributes.integer("axis", 1));
}

std::size_t splitAxis(const Call& call) {
    const bool byAttribute = call.layer.isLegacy();
    return math::axisIndex(byAttribute ? call.attributes.integer("axis", 1) : call.integer(1), call.shape().size());
}

Outputs parts(const Call& call, Shape lengths) {
    const std::size_t axis = splitAxis(call);
    Shape shape = call.shape();
    std::int64_t total = 0;
    for (const std::int64_t length : lengths)
        total += length == -1 ? 0 : elementCount({length});
    if (const auto open = std::ranges::find(lengths, -1); open != lengths.end() && total <= shape[axis])
        *open = shape[axis] - std::exchange(total, shape[axis]);
    require(total == shape[axis], "its parts add up to {0}, but the axis has size {1}", total, shape[axis]);
    std::vector<Port> ports;
    for (const std::int64_t length : lengths) {
        shape[axis] = length;
        ports.emplace_back(call.precision(), shape);
    }
    return ports;
}

Outputs equalParts(const Call& call) {
    const std::int64_t size = call.shape()[splitAxis(call)];
    const std::int64_t count = call.attributes.integer("num_splits");
    require(count > 0 && count <= size && size % count == 0, "an axis of size {0} cannot be split into {1} equal parts",
            size, count);
    require(std::cmp_less_equal(count, kMaxPorts), "{0} cannot be {1}", "num_splits", count);
    return parts(call, Shape(count, size / count));
}

Outputs givenParts(const Call& call) {
    require(std::cmp_less_equal(elementCount(call.shape(2)), kMaxPorts), "it has more ports than the limit of {0}",
            kMaxPorts);
    return parts(call, call.integers(2));
}

/// The declared outputs give the proportions.
Outputs declaredParts(const Call& call) {
    const std::size_t axis = splitAxis(call);
    Shape lengths;
    for (const Port& port : call.layer.outputs) {
        math::expectRank(port.shape(), call.shape().size());
        lengths.push_back(port.shape()[axis]);
    }
    const std::int64_t total = std::max<std::int64_t>(std::reduce(lengths.begin(), lengths.end()), 1);
    for (std::int64_t& length : lengths)
        length = length * call.shape()[axis] / total;
    return parts(call, lengths);
}

Values split(const Call& call) {
    const std::size_t axis = splitAxis(call);
    std::vector<Tensor> values;
    std::int64_t start = 0;
    for (const Port& port : call.outputs) {
        values.push_back(math::sliceAxis(call.input(), static_cast<std::int64_t>(axis), {start, port.shape()[axis]}));
        start += port.shape()[axis];
    }
    return values;
}

math::SlicePlan stridedPlan(const Call& call) {
    const auto values = [&](int input) { return call.has(input) ? call.integers(input) : Shape(); };
    const auto mask = [&](const char* name) { return call.attributes.integers(name); };
    math::StridedSlice request{values(1),
                               values(2),
                               values(3),
                               mask("begin_mask"),
                               mask("end_mask"),
                               mask("new_axis_mask"),
                               mask("shrink_axis_mask"),
                               mask("ellipsis_mask")};
    // In a legacy layer it is a 0 that says to ignore a bound.
    if (call.layer.isLegacy())
        for (Shape* bounds : {&request.beginMask, &request.endMask})
            std::ranges::transform(*bounds, bounds->begin(), std::logical_not());
    return math::planSlice(call.shape(), request);
}

/// A plan that takes `ranges` from `axes`, and the whole of the others.
math::SlicePlan partialPlan(const Shape& input, const math::Axes& axes, const std::vector<math::Range>& ranges) {
    math::SlicePlan plan = math::planSlice(input, {});
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::size_t axis = math::axisIndex(axes[entry], input.size());
        plan.ranges[axis] = ranges[entry];
        plan.shape[axis] = ranges[entry].count;
    }
    return plan;
}

void expectOnePerAxis(const math::Axes& axes, std::initializer_list<Shape> lists) {
    for (const Shape& list : lists)
        requireCounted(list.size() == axes.size(), "it gives {0} bound for {1} axes",
                       "it gives {0} bounds for {1} axes", list.size(), axes.size());
}

math::SlicePlan slicePlan(const Call& call) {
    const Shape begin = call.integers(1), end = call.integers(2), step = call.integers(3);
    const math::Axes axes = call.has(4) ? call.integers(4) : math::axisRange(0, std::ssize(begin));
    expectOnePerAxis(axes, {begin, end, step});
    std::vector<math::Range> ranges;
    for (std::size_t entry = 0; entry < axes.size(); ++entry)
        ranges.push_back(math::Range::clamped(begin[entry], end[entry], step[entry], call.size(0, axes[entry])));
    return partialPlan(call.shape(), axes, ranges);
}

/// The sizes come from `dim`, from `crop_end`, from a second input or from the declared output.
math::SlicePlan cropPlan(const Call& call) {
    const Attributes& attributes = call.attributes;
    const math::Axes axes = attributes.integers("axis");
    const Shape offsets = attributes.integers(attributes.has("crop_begin") ? "crop_begin" : "offset");
    const bool byMargins = attributes.has("crop_end");
    Shape amounts = attributes.integers(byMargins ? "crop_end" : "dim");
    if (amounts.empty()) {
        const Shape& model = call.has(1) ? call.shape(1) : call.declared();
        for (const std::int64_t axis : axes)
            amounts.push_back(model[math::axisIndex(axis, model.size())]);
    }
    expectOnePerAxis(axes, {offsets, amounts});
    std::vector<math::Range> ranges;
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::int64_t room = call.size(0, axes[entry]) - elementCount({offsets[entry]});
        const std::int64_t count = byMargins ? room - elementCount({amounts[entry]}) : amounts[entry];
        requireCounted(count <= room, "{0} value from index {1} does not lie in an axis of size {2}",
                       "{0} values from index {1} do not lie in an axis of size {2}", count, offsets[entry],
                       call.size(0, axes[entry]));
        ranges.push_back({offsets[entry], count});
    }
    return partialPlan(call.shape(), axes, ranges);
}

math::SlicePlan reversePlan(const Call& call) {
    math::Axes axes = call.integers(1);
    if (call.choice("mode", {"index", "mask"}) == 1) {
        const Shape mask = std::exchange(axes, math::axisRange(0, std::ssize(axes)));
        std::erase_if(axes, [&](std::int64_t axis) { return mask[axis] == 0; });
    }
    std::vector<math::Range> ranges;
    for (const std::int64_t axis : axes)
        ranges.push_back({call.size(0, axis) - 1, call.size(0, axis), -1});
    return partialPlan(call.shape(), axes, ranges);
}

template <math::SlicePlan (*plan)(const Call&)>
Definition sliceType(std::string_view type, Dialect dialect, std::string_view attributes = {}) {
    const ItemRule::Test takesAllItems = [](const Call& call) {
        const math::Range items = plan(call).ranges.at(0);
        return items.start == 0 && items.count == call.size(0, 0);
    };
    return {type,
            dialect,
            [](const Call& call) { return Outputs(plan(call).shape); },
            [](const Call& call) { return Values(math::slice(call.input(), plan(call).ranges)); },
            {takesAllItems, ItemRule::GiveShape},
            attributes};
}

bool joinsWithinItems(const Call& call) {
    return math::axisIndex(call.attributes.integer("axis", 1), call.shape().size()) > 0;
}

bool splitsWithinItems(const Call& call) {
    return onlyDataVaries(call) && splitAxis(call) > 0;
}

} // namespace

Family slicingLayers() {
    using enum Dialect;
    return {
        inBands(bandsAcrossAxis, {"Concat", Both, concatShape, concat, joinsWithinItems, "axis"}),
        sliceType<cropPlan>("Crop", Legacy, "axis offset dim crop_begin crop_end"),
        sliceType<reversePlan>("Reverse", Opset, "mode"),
        {"Slice", Legacy, declaredParts, split, splitsWithinItems, "axis num_splits"},
        sliceType<slicePlan>("Slice", Opset),
        {"Split", Legacy, declaredParts, split, splitsWithinItems, "axis num_splits"},
        {"Split", Opset, equalParts, split, splitsWithinItems, "axis num_splits"},
        sliceType<stridedPlan>("StridedSlice", Both,
                               "begin_mask end_mask new_axis_mask shrink_axis_mask ellipsis_mask"),
        {"VariadicSplit", Opset, givenParts, split, splitsWithinItems, "axis num_splits"},
    };
}

} // namespace stagescope::layers
