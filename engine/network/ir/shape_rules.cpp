#include "network/ir/shape_rules.h"

#include "network/math/indexing.h"
#include "network/math/movement.h"

#include <algorithm>
#include <cmath>

namespace stagescope::ir {
namespace {

using layers::Call;
using math::Axes;

std::int64_t countOf(const Call& call, int input) {
    return elementCount(call.shape(input));
}

bool isKnown(const Call& call, int input) {
    try {
        return static_cast<bool>(call.input(input));
    } catch (const layers::DataDependentShape&) {
        return false;
    }
}

Solution only(int input, const Shape& values, bool isGuess = false) {
    return {{{input, numbersOf(values)}}, isGuess};
}

/// For each axis, `combine` of the output's size and the input's.
Shape perAxis(const Shape& input, const Shape& output, auto combine) {
    math::expectRank(input, output.size());
    Shape results(input.size());
    std::ranges::transform(output, input, results.begin(), combine);
    return results;
}

std::int64_t quotient(std::int64_t dividend, std::int64_t divisor) {
    return dividend / std::max<std::int64_t>(divisor, 1);
}

Shape onAxes(const Shape& shape, const Axes& axes) {
    Shape sizes;
    for (const std::int64_t axis : axes)
        sizes.push_back(shape[math::axisIndex(axis, shape.size())]);
    return sizes;
}

/// The axes of `longer` that `shorter` lacks; the later ones where there is a choice.
Axes surplusAxes(const Shape& longer, const Shape& shorter) {
    Axes axes;
    auto next = shorter.begin();
    for (std::int64_t axis = 0; axis < std::ssize(longer); ++axis)
        if (next != shorter.end() && *next == longer[axis])
            ++next;
        else
            axes.push_back(axis);
    return axes;
}

/// A stored pattern leaves sizes open as exporters do, so that it also fits another batch or picture.
Solution reshape(const Call& call, const Network& network) {
    Shape pattern = call.outputShape();
    if (pattern.empty() || network.layer(call.layer.inputs.at(1).layer).type != "Const")
        return only(1, pattern);
    const bool keepsBatch = !call.shape().empty() && call.shape()[0] == pattern[0];
    const bool zeroCopies = call.attributes.flag("special_zero", call.layer.isLegacy());
    if (keepsBatch && zeroCopies && pattern.size() > 1)
        pattern[0] = 0;
    *(keepsBatch && pattern[0] > 1 ? pattern.begin() : std::ranges::max_element(pattern)) = -1;
    return only(1, pattern);
}

Solution squeeze(const Call& call, const Network&) {
    return only(1, surplusAxes(call.shape(), call.outputShape()));
}

Solution unsqueeze(const Call& call, const Network&) {
    return only(1, surplusAxes(call.outputShape(), call.shape()));
}

/// Where axes have equal sizes, the orders that real networks use come first.
Solution transpose(const Call& call, const Network&) {
    const Shape& input = call.shape();
    const bool isGuess =
        std::ranges::any_of(input, [&](auto size) { return size > 1 && std::ranges::count(input, size) > 1; });
    static const std::vector<Axes> kUsual{{1, 0},          {0, 2, 1},         {1, 0, 2},    {0, 2, 3, 1},
                                          {0, 3, 1, 2},    {0, 2, 1, 3},      {0, 1, 3, 2}, {0, 2, 1, 3, 4},
                                          {0, 1, 3, 4, 2}, {0, 1, 4, 2, 5, 3}};
    for (const Axes& order : kUsual)
        if (order.size() == input.size() && math::transposedShape(input, order) == call.outputShape())
            return only(1, order, isGuess);
    Shape unused = input;
    Axes order;
    for (const std::int64_t size : call.outputShape())
        if (const auto found = std::ranges::find(unused, size); found != unused.end()) {
            order.push_back(found - unused.begin());
            *found = -1;
        }
    return only(1, order, isGuess);
}

Solution split(const Call& call, const Network&) {
    const Axes axis = changedAxes(call.shape(), call.outputShape(), 1);
    Solution solution = only(1, axis);
    for (const Port& port : call.outputs)
        solution.inputs[2].push_back(static_cast<double>(onAxes(port.shape(), axis).at(0)));
    return solution;
}

/// Zeros: after the channels, and around a picture with the odd one after it.
Solution pad(const Call& call, const Network&) {
    Shape after = perAxis(call.shape(), call.outputShape(), std::minus());
    Shape before(after.size());
    for (std::size_t axis = 2; axis < after.size(); ++axis) {
        before[axis] = after[axis] / 2;
        after[axis] -= before[axis];
    }
    return {{{1, numbersOf(before)}, {2, numbersOf(after)}, {3, {0}}}, true};
}

Solution tile(const Call& call, const Network&) {
    const Shape& output = call.outputShape();
    const Shape repeats = perAxis(math::withRank(call.shape(), output.size()), output, quotient);
    return only(1, math::subShape(repeats, std::max<std::int64_t>(std::ssize(repeats) - countOf(call, 1), 0)));
}

Solution broadcast(const Call& call, const Network&) {
    const Shape& output = call.outputShape();
    Solution solution =
        only(1, math::subShape(output, std::max<std::int64_t>(std::ssize(output) - countOf(call, 1), 0)));
    if (call.choice("mode", {"numpy", "bidirectional", "explicit"}) == 2)
        solution.set(2, surplusAxes(math::axisRange(0, std::ssize(output)), surplusAxes(output, call.shape())));
    return solution;
}

Solution interpolate(const Call& call, const Network&) {
    const Attributes& attributes = call.attributes;
    const Shape& output = call.outputShape();
    if (!attributes.has("shape_calculation_mode") && !call.has(2))
        return only(1, onAxes(output, attributes.integers("axes")));
    Shape before = attributes.integers("pads_begin"), after = attributes.integers("pads_end");
    before.resize(output.size());
    after.resize(output.size());
    const Shape input = math::paddedShape(call.shape(), before, after);
    const Axes axes = changedAxes(input, output, countOf(call, 1));
    Numbers scales;
    for (const std::int64_t axis : axes)
        scales.push_back(static_cast<double>(output[axis]) / static_cast<double>(input[axis]));
    const int scalesInput = call.layer.opset >= 11 ? 1 : 2;
    Solution solution = only(1, onAxes(output, axes));
    if (scalesInput == 2 || call.choice("shape_calculation_mode", {"sizes", "scales"}) == 1)
        solution.inputs[scalesInput] = scales;
    solution.set(scalesInput + 1, axes);
    return solution;
}

Solution reduce(const Call& call, const Network&) {
    const Shape &input = call.shape(), &output = call.outputShape();
    if (input.size() != output.size()) {
        const Axes axes = surplusAxes(input, output);
        const auto isAmbiguous = [&](std::int64_t axis) { return axis > 0 && input[axis - 1] == input[axis]; };
        return only(1, axes, !axes.empty() && isAmbiguous(axes.front()));
    }
    // Axes of size 1 look the same either way, and reducing them does no harm.
    Shape reduced = output;
    std::int64_t spare = countOf(call, 1) - std::ssize(changedAxes(input, output, 0));
    for (std::int64_t axis = std::ssize(input) - 1; axis >= 0; --axis)
        if (input[axis] == 1 && spare-- > 0)
            reduced[axis] = 0;
    return only(1, changedAxes(input, reduced, 0));
}

/// Indices that took a whole axis in order would make the layer look idle.
Solution gather(const Call& call, const Network&) {
    const std::int64_t batch = call.attributes.integer("batch_dims", 0);
    Axes fitting = call.has(2) ? math::axisRange(std::max<std::int64_t>(batch, 0), std::ssize(call.shape()))
                               : Axes{call.attributes.integer("axis", 0)};
    std::erase_if(fitting, [&](std::int64_t axis) {
        return math::gatherShape(call.shape(), call.shape(1), axis, batch) != call.outputShape();
    });
    if (fitting.empty())
        return {};
    Solution solution = only(2, {fitting.front()}, fitting.size() > 1);
    if (const std::int64_t size = call.size(0, fitting.front()); size > 0 && isKnown(call, 1)) {
        Shape indices = math::axisRange(0, countOf(call, 1));
        for (std::int64_t& index : indices)
            index = std::ssize(indices) == size ? size - 1 - index : index % size;
        solution.set(1, indices);
        solution.isGuess = true;
    }
    return solution;
}

Solution countOnAxis(const Call& call, const Network&) {
    return only(1, onAxes(call.outputShape(), {call.attributes.integer("axis", -1)}));
}

Solution range(const Call& call, const Network& network) {
    const auto count = static_cast<double>(elementCount(call.outputShape()));
    const bool endIsComputed = network.layer(call.layer.inputs.at(1).layer).type != "Const";
    const double end = endIsComputed && isKnown(call, 1) && call.real(1) >= count ? call.real(1) : count;
    return {{{0, {end - count}}, {1, {end}}, {2, {1}}}, true};
}

Solution deconvolution(const Call& call, const Network&) {
    return only(2, math::subShape(call.outputShape(), 2));
}

/// As around a dilated convolution: the axes that change share the batch's factor equally, whole blocks of padding lie
/// on both sides, and the rest of the padding and all cropping at the end.
Solution blocks(const Shape& space, const Shape& batch, bool pads) {
    math::expectRank(space, batch.size());
    const Axes axes = changedAxes(math::subShape(space, 1), math::subShape(batch, 1), 0);
    const double factor = static_cast<double>(quotient(batch.front(), space.front()));
    Shape block(space.size(), 1), before(space.size()), after(space.size());
    for (const std::int64_t inner : axes) {
        const std::int64_t axis = inner + 1;
        block[axis] = std::llround(std::pow(factor, 1.0 / static_cast<double>(axes.size())));
        const std::int64_t margin = elementCount({batch[axis], block[axis]}) - space[axis];
        before[axis] = pads ? quotient(margin, block[axis]) * block[axis] / 2 : 0;
        after[axis] = margin - before[axis];
    }
    return {{{1, numbersOf(block)}, {2, numbersOf(before)}, {3, numbersOf(after)}}, true};
}

Solution spaceToBatch(const Call& call, const Network&) {
    return blocks(call.shape(), call.outputShape(), true);
}

Solution batchToSpace(const Call& call, const Network&) {
    return blocks(call.outputShape(), call.shape(), false);
}

/// For layers whose axes leave no trace in the shapes.
template <int Input>
Solution lastAxes(const Call& call, const Network&) {
    return call.has(Input) ? only(Input, changedAxes(call.shape(), call.shape(), countOf(call, Input)), true)
                           : Solution();
}

Solution channelsOrLastAxes(const Call& call, const Network& network) {
    return countOf(call, 1) == 1 && call.shape().size() > 1 ? only(1, {1}, true) : lastAxes<1>(call, network);
}

/// The axis on which the updates have the indices' shape.
Solution scatter(const Call& call, const Network&) {
    const Shape &data = call.shape(), &updates = call.shape(2);
    const auto differing = std::mismatch(data.begin(), data.end(), updates.begin(), updates.end()).first;
    return only(3, {differing == data.end() ? 0 : differing - data.begin()}, true);
}

using Rule = Solution (*)(const Call&, const Network&);

constexpr std::pair<std::string_view, Rule> kRules[] = {
    {"BatchToSpace", batchToSpace},
    {"Broadcast", broadcast},
    {"ConvolutionBackpropData", deconvolution},
    {"CumSum", lastAxes<1>},
    {"Gather", gather},
    {"GroupConvolutionBackpropData", deconvolution},
    {"Interpolate", interpolate},
    {"LRN", channelsOrLastAxes},
    {"MVN", lastAxes<1>},
    {"NormalizeL2", channelsOrLastAxes},
    {"OneHot", countOnAxis},
    {"Pad", pad},
    {"Range", range},
    {"Reshape", reshape},
    {"Reverse", lastAxes<1>},
    {"Roll", lastAxes<2>},
    {"ScatterElementsUpdate", scatter},
    {"ScatterUpdate", scatter},
    {"Slice", solveSlice},
    {"SpaceToBatch", spaceToBatch},
    {"Split", split},
    {"Squeeze", squeeze},
    {"StridedSlice", solveStridedSlice},
    {"Tile", tile},
    {"TopK", countOnAxis},
    {"Transpose", transpose},
    {"Unsqueeze", unsqueeze},
    {"VariadicSplit", split},
};

} // namespace

Axes changedAxes(const Shape& before, const Shape& after, std::int64_t count) {
    const Shape changed = perAxis(before, after, std::not_equal_to());
    std::int64_t spare = count - std::ranges::count(changed, 1);
    Axes axes;
    for (std::int64_t axis = std::ssize(changed) - 1; axis >= 0; --axis)
        if (changed[axis] != 0 || spare-- > 0)
            axes.insert(axes.begin(), axis);
    return axes;
}

Solution solveForShapes(const Call& call, const Network& network) {
    const std::string& type = call.layer.type;
    if (!call.has(1) || call.outputs.empty())
        return {};
    if (type.starts_with("Reduce"))
        return reduce(call, network);
    const auto* rule = std::ranges::find(kRules, type, &std::pair<std::string_view, Rule>::first);
    return rule == std::end(kRules) ? Solution() : rule->second(call, network);
}

} // namespace stagescope::ir
