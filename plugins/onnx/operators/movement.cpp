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

Results depthToSpace(const Call& call) {
    const char* mode = call.choice("mode", {"DCR", "CRD"}) == 0 ? "blocks_first" : "depth_first";
    return call.input().then("DepthToSpace", {}, {attribute("block_size", call.integer("blocksize")), {"mode", mode}});
}

Results spaceToDepth(const Call& call) {
    return call.input().then("SpaceToDepth", {},
                             {attribute("block_size", call.integer("blocksize")), {"mode", "blocks_first"}});
}

/// The stick has no such mode of padding.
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

Value padded(Value x, const Shape& before, const Shape& after, const std::string& mode, Value filler) {
    const Value real = x.isConstant() ? x : x.asReal();
    const Values settings{x.list(before), x.list(after), filler.converted(real.precision()).reshaped({})};
    return real.then("Pad", settings, {{"pad_mode", mode}}, 12).converted(x.precision());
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
    if (call.text("mode", "constant") == "wrap")
        return wrapped(x, before, after);
    const bool hasFiller = call.has(2) && call.constant(2).size() > 0;
    return padded(x, before, after, call.text("mode", "constant"),
                  hasFiller ? call.input(2) : x.number(call.real("value", 0)));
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
    return padded(x, before, after, "constant", x.number(0));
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
        "ReverseSequence", {call.input(1).asReal()},
        {attribute("batch_axis", call.integer("batch_axis", 1)), attribute("seq_axis", call.integer("time_axis", 0))});
}

} // namespace

Family movementOperators() {
    return {
        {"CenterCropPad", centerCropPad},
        {"Concat", concat, 4},
        {"DepthToSpace", depthToSpace},
        {"Expand", expand},
        {"Pad", pad, 2},
        {"ReverseSequence", reverseSequence},
        {"Slice", slice},
        {"SpaceToDepth", spaceToDepth},
        {"Split", split, 2},
        {"Tile", tile, 6},
        {"Transpose", transpose},
        {"Trilu", triangle},
    };
}

} // namespace stagescope::onnx
