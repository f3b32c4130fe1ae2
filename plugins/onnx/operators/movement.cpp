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

enum PadMode { Constant, Edge, Reflect, Wrap };

/// Pads one axis with copies of its own values.
Value extended(Value x, std::int64_t axis, std::int64_t before, std::int64_t after, int mode) {
    const std::int64_t size = x.size(axis);
    if (before == 0 && after == 0)
        return x;
    require(size > 0, "its input is empty");
    const std::int64_t period = mode == Wrap ? size : std::max<std::int64_t>(2 * size - 2, 1);
    const auto source = [&](std::int64_t index) {
        const std::int64_t phase = ((index - before) % period + period) % period;
        return mode == Edge   ? std::clamp<std::int64_t>(index - before, 0, size - 1)
               : phase < size ? phase
                              : period - phase;
    };
    return x.gathered(axis, x.indices({before + size + after}, source));
}

bool suitsPadStage(Value x, const Shape& before, const Shape& after, int mode) {
    if (!x.isFloating() || mode == Wrap || !(x.rank() == 3 || (x.rank() == 4 && before[0] == 0 && after[0] == 0)))
        return false;
    for (std::int64_t axis = 0; axis < x.rank(); ++axis)
        if (std::min(before[axis], after[axis]) < 0 ||
            (mode == Reflect && std::max(before[axis], after[axis]) >= x.size(axis)))
            return false;
    return true;
}

Results pad(const Call& call) {
    Value x = call.input();
    const Shape amounts = call.integers("pads", 1);
    const math::Axes axes = axesOr(call.integers("axes", 3), x.rank());
    expectOnePerAxis(amounts, 2 * axes.size());
    Shape before(x.rank()), after(x.rank());
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        before[x.axis(axes[entry])] = amounts[entry];
        after[x.axis(axes[entry])] = amounts[entry + axes.size()];
    }
    math::paddedShape(x.shape(), before, after);
    const int mode = call.choice("mode", {"constant", "edge", "reflect", "wrap"});
    const Value filler = call.has(2) && call.input(2).count() > 0 ? call.input(2) : x.number(call.real("value", 0));
    if (filler.isConstant() && suitsPadStage(x, before, after, mode))
        return x.then("Pad", {x.list(before), x.list(after), filler.reshaped({})},
                      {{"pad_mode", call.text("mode", "constant")}});
    for (std::int64_t axis = 0; axis < x.rank(); ++axis)
        x = mode == Constant ? padded(x, axis, before[axis], after[axis], filler)
                             : extended(x, axis, before[axis], after[axis], mode);
    return x;
}

Results centerCropPad(const Call& call) {
    Value x = call.input();
    const Shape sizes = call.constant(1).integers();
    const math::Axes axes = axesOr(call.integers("axes"), x.rank());
    expectOnePerAxis(sizes, axes.size());
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::int64_t growth = elementCount({sizes[entry]}) - x.size(axes[entry]);
        x = padded(x, axes[entry], growth / 2, growth - growth / 2, x.number(0));
    }
    return x;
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

Value padded(Value x, std::int64_t axis, std::int64_t before, std::int64_t after, Value filler) {
    const std::int64_t start = std::max<std::int64_t>(-before, 0);
    const std::int64_t kept = x.size(axis) - start + std::min<std::int64_t>(after, 0);
    require(kept >= 0, "it crops more than an axis of size {0} has", x.size(axis));
    const auto margin = [&](std::int64_t amount) {
        Shape shape = x.shape();
        shape[x.axis(axis)] = std::max<std::int64_t>(amount, 0);
        return filler.reshaped({}).broadcast(shape);
    };
    return concatenated({margin(before), x.sliced(axis, {start, kept}), margin(after)}, axis);
}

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
