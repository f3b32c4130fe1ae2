#include "network/ir/value_rules.h"

#include <algorithm>
#include <utility>

namespace stagescope::ir {
namespace {

using layers::Call;

Solution concat(const Call& call, const Numbers& wanted) {
    Solution solution;
    auto next = wanted.begin();
    for (int input = 0; input < call.inputCount(); ++input) {
        const auto end = next + std::min(elementCount(call.shape(input)), wanted.end() - next);
        solution.inputs[input] = Numbers(std::exchange(next, end), end);
    }
    return solution;
}

Solution gather(const Call& call, const Numbers& wanted) {
    const Numbers sizes = numbersOf(call.input());
    Shape indices;
    // Each is sought after the one before, so that a height and a width of the same size stay two axes.
    auto previous = sizes.begin();
    for (const double value : wanted) {
        auto found = std::find(previous, sizes.end(), value);
        if (found == sizes.end())
            found = std::ranges::find(sizes, value);
        if (found == sizes.end())
            return {};
        indices.push_back(found - sizes.begin());
        previous = found + 1;
    }
    return {{{1, numbersOf(indices)}}};
}

Solution slice(const Call& call, const Numbers& wanted) {
    const Numbers sizes = numbersOf(call.input());
    const auto first = std::search(sizes.begin(), sizes.end(), wanted.begin(), wanted.end()) - sizes.begin();
    if (first == std::ssize(sizes))
        return {};
    return {{{1, numbersOf(Shape{first})}, {2, numbersOf(Shape{first + std::ssize(wanted)})}}};
}

Solution range(const Numbers& wanted) {
    const double step = wanted.size() > 1 ? wanted[1] - wanted[0] : 1;
    return {{{0, {wanted.front()}}, {1, {wanted.back() + step}}, {2, {step}}}};
}

double operandFor(std::string_view type, bool isFirst, double other, double result) {
    if (type == "Add")
        return result - other;
    if (type == "Multiply")
        return result / other;
    if (type == "Subtract")
        return isFirst ? result + other : other - result;
    return isFirst ? result * other : other / result;
}

/// The operand that is stored takes the value that makes up the result.
Solution arithmetic(const Call& call, const Network& network, const Numbers& wanted) {
    const int stored = network.layer(call.layer.inputs[0].layer).type == "Const" ? 0 : 1;
    const Numbers others = numbersOf(call.input(1 - stored));
    Numbers values(elementCount(call.shape(stored)));
    for (std::size_t index = 0; index < values.size() && !others.empty(); ++index)
        values[index] =
            operandFor(call.layer.type, stored == 0, others[index % others.size()], wanted[index % wanted.size()]);
    return {{{stored, values}}};
}

} // namespace

Numbers numbersOf(const Tensor& tensor) {
    const Tensor wide = tensor.converted(Precision::FP64);
    return {wide.values<double>().begin(), wide.values<double>().end()};
}

Solution solveForValues(const Call& call, const Network& network, const Numbers& wanted) {
    const auto is = [&](auto... types) { return ((call.layer.type == types) || ...); };
    if (wanted.empty())
        return {};
    if (is("Convert", "Reshape", "Squeeze", "Unsqueeze"))
        return {{{0, wanted}}};
    if (is("Broadcast"))
        return {{{0, {wanted.front()}}}};
    if (is("Concat"))
        return concat(call, wanted);
    if (is("Gather"))
        return gather(call, wanted);
    if (is("StridedSlice", "Slice"))
        return slice(call, wanted);
    if (is("Range"))
        return range(wanted);
    return is("Add", "Subtract", "Multiply", "Divide") ? arithmetic(call, network, wanted) : Solution();
}

} // namespace stagescope::ir
