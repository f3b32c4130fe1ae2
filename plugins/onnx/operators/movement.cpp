#include "core/arithmetic.h"
#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

/// The axes that are given, or else as many as there are, from the first.
math::Axes axesOr(math::Axes given, std::int64_t count) {
    return given.empty() ? math::axisRange(0, count) : given;
}

void expectOnePerAxis(const Shape& list, std::size_t count) {
    require(list.size() == count, "it gives {0} bounds for {1} axes", list.size(), count);
}

Results concat(const Call& call) {
    return concatenated(call.inputs, call.integer("axis"));
}

Results split(const Call& call) {
    const Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0)), count = std::ssize(call.node.outputs);
    Shape lengths = call.integers("split", 1);
    if (lengths.empty()) {
        lengths.assign(count, divideUp(x.size(axis), count));
        lengths.back() = x.size(axis) - (count - 1) * lengths[0];
    }
    const Value first = x.then("VariadicSplit", {x.list({axis}), x.list(lengths)});
    const bool anyEmpty = std::ranges::count(lengths, 0) > 0;
    Values parts;
    for (std::int64_t start = 0; parts.size() < lengths.size(); start += parts.back().size(axis)) {
        const Value part = first.sibling(static_cast<int>(parts.size()));
        parts.push_back(anyEmpty ? x.sliced(axis, {start, part.size(axis)}) : part);
    }
    return parts;
}

Results slice(const Call& call) {
    Value x = call.input();
    const Shape starts = call.integers("starts", 1), ends = call.integers("ends", 2);
    const math::Axes axes = axesOr(call.integers("axes", 3), std::ssize(starts));
    const Shape steps = call.has(4) ? call.constant(4).integers() : Shape(axes.size(), 1);
    for (const Shape& list : {starts, ends, steps})
        expectOnePerAxis(list, axes.size());
    for (std::size_t entry = 0; entry < axes.size(); ++entry)
        x = x.sliced(axes[entry], math::Range::clamped(starts[entry], ends[entry], steps[entry], x.size(axes[entry])));
    return x;
}

Results transpose(const Call& call) {
    math::Axes order = call.integers("perm");
    if (order.empty())
        std::ranges::reverse(order = math::axisRange(0, call.input().rank()));
    return call.input().transposed(order);
}

Results expand(const Call& call) {
    return call.input().broadcast(call.constant(1).integers());
}

Results tile(const Call& call) {
    return call.input().then("Tile", {call.input().list(call.constant(1).integers())});
}

template <TypeName Type>
Results moveBlocks(const Call& call) {
    const char* mode = call.choice("mode", {"DCR", "CRD"}) == 0 ? "blocks_first" : "depth_first";
    return call.input().then(Type, {}, {attribute("block_size", call.integer("blocksize")), {"mode", mode}});
}

/// The IR has no such mode of padding.
Value wrapped(Value x, const Shape& before, const Shape& after) {
    require(x.count() > 0, "its input is empty");
    const Shape shape = math::paddedShape(x.shape(), before, after);
    for (std::int64_t axis = 0; axis < x.rank(); ++axis) {
        const std::int64_t size = x.size(axis);
        const auto source = [&](std::int64_t index) { return ((index - before[axis]) % size + size) % size; };
        if (before[axis] != 0 || after[axis] != 0)
            x = x.gathered(axis, x.indices({shape[axis]}, source));
    }
    return x;
}

/// What is cropped is gone before anything is wrapped round or reflected.
Value cropped(Value x, Shape& before, Shape& after) {
    math::paddedShape(x.shape(), before, after); // refuses amounts that are out of range
    for (std::int64_t axis = 0; axis < x.rank(); ++axis) {
        const std::int64_t first = std::max<std::int64_t>(-before[axis], 0),
                           last = std::max<std::int64_t>(-after[axis], 0);
        require(first + last < x.size(axis) || first + last == 0, "its input is empty");
        x = x.sliced(axis, {first, x.size(axis) - first - last});
        before[axis] += first;
        after[axis] += last;
    }
    return x;
}

Results pad(const Call& call) {
    const Value x = call.input();
    const Shape amounts = call.integers("pads", 1);
    const math::Axes axes = axesOr(call.integers("axes", 3), x.rank());
    expectOnePerAxis(amounts, 2 * axes.size());
    Shape before(x.rank()), after(x.rank());
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        before[x.axis(axes[entry])] = amounts[entry];
        after[x.axis(axes[entry])] = amounts[entry + axes.size()];
    }
    const std::string mode = call.text("mode", "constant");
    const Value kept = mode == "constant" ? x : cropped(x, before, after);
    if (mode == "wrap")
        return wrapped(kept, before, after);
    const bool hasFiller = call.has(2) && call.input(2).count() > 0;
    return kept.padded(before, after, hasFiller ? call.input(2) : x.number(call.real("value", 0)), mode);
}

Results centerCropPad(const Call& call) {
    const Value x = call.input();
    const Shape sizes = call.constant(1).integers();
    const math::Axes axes = axesOr(call.integers("axes"), x.rank());
    expectOnePerAxis(sizes, axes.size());
    Shape before(x.rank()), after(x.rank());
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::int64_t axis = x.axis(axes[entry]), growth = elementCount({sizes[entry]}) - x.size(axis);
        before[axis] = growth / 2;
        after[axis] = growth - growth / 2;
    }
    return x.padded(before, after, x.number(0));
}

Results triangle(const Call& call) {
    const Value x = call.input();
    const std::int64_t width = x.size(-1), diagonal = call.has(1) ? call.integer(1) : 0;
    const bool upper = call.flag("upper", true);
    const Value kept = x.indices({x.size(-2), width}, [&](std::int64_t index) {
        const std::int64_t own = index % width - index / width;
        return upper ? own >= diagonal : own <= diagonal;
    });
    return selected(kept.converted(Precision::Bool), x, x.number(0));
}

Results reverseSequence(const Call& call) {
    return call.input().then(
        "ReverseSequence", {call.input(1)},
        {attribute("batch_axis", call.integer("batch_axis", 1)), attribute("seq_axis", call.integer("time_axis", 0))});
}

} // namespace

Family movementOperators() {
    return {
        {"CenterCropPad", centerCropPad, "axes"},
        {"Concat", concat, "axis", 4},
        {"DepthToSpace", moveBlocks<"DepthToSpace">, "blocksize mode"},
        {"Expand", expand},
        {"Pad", pad, "mode pads value", 2},
        {"ReverseSequence", reverseSequence, "batch_axis time_axis"},
        {"Slice", slice, "axes ends starts"},
        {"SpaceToDepth", moveBlocks<"SpaceToDepth">, "blocksize mode"},
        {"Split", split, "axis num_outputs split", 2},
        {"Tile", tile, "", 6},
        {"Transpose", transpose, "perm"},
        {"Trilu", triangle, "upper"},
    };
}

} // namespace stagescope::onnx
