#include "core/text.h"
#include "network/layers/definition.h"
#include "network/math/elementwise.h"
#include "network/math/gemm.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

using math::chained;

/// A letter's code for each axis. Those under an ellipsis count back from -1.
using Labels = std::vector<std::int64_t>;

constexpr std::string_view kEllipsis = "...";

bool has(const Labels& labels, std::int64_t label) {
    return std::ranges::count(labels, label) > 0;
}

Labels labelsOf(std::string_view subscript, std::int64_t unnamedAxes) {
    const auto codes = [](std::string_view letters) { return Labels(letters.begin(), letters.end()); };
    const std::size_t dots = subscript.find(kEllipsis);
    if (dots == std::string_view::npos)
        return codes(subscript);
    return chained({codes(subscript.substr(0, dots)), math::axisRange(-unnamedAxes, 0),
                    codes(subscript.substr(dots + kEllipsis.size()))});
}

struct Equation {
    explicit Equation(const Call& call) {
        std::string text = call.attributes.text("equation");
        std::erase(text, ' ');
        const std::size_t arrow = text.find("->");
        const std::vector<std::string> subscripts = splitList(text.substr(0, arrow));
        require(std::ssize(subscripts) == call.inputCount() && call.has(0),
                "the equation \"{0}\" does not fit the inputs", text);
        for (int input = 0; input < call.inputCount(); ++input) {
            const Shape& shape = call.shape(input);
            inputs.push_back(
                labelsOf(subscripts[input], std::ssize(shape) - std::ssize(subscripts[input]) + std::ssize(kEllipsis)));
            math::expectRank(shape, inputs.back().size());
            for (std::size_t axis = 0; axis < shape.size(); ++axis) {
                std::int64_t& size = sizes.try_emplace(inputs.back()[axis], 1).first->second;
                size = math::broadcastShape({size}, {shape[axis]})[0];
            }
        }
        const std::int64_t unnamedAxes = sizes.empty() ? 0 : -std::min<std::int64_t>(sizes.begin()->first, 0);
        if (arrow != std::string::npos)
            output = labelsOf(text.substr(arrow + 2), unnamedAxes);
        else
            output = where([&](std::int64_t label) { return label < 0 || std::ranges::count(text, label) == 1; });
        for (const std::int64_t label : output)
            require(sizes.contains(label) && std::ranges::count(output, label) == 1,
                    "the equation \"{0}\" does not fit the inputs", text);
    }

    Labels where(const std::function<bool(std::int64_t)>& test) const {
        Labels labels;
        for (const auto& [label, size] : sizes)
            if (test(label))
                labels.push_back(label);
        return labels;
    }

    Shape shapeOf(Labels labels) const {
        std::ranges::transform(labels, labels.begin(), [&](std::int64_t label) { return sizes.at(label); });
        return labels;
    }

    /// With an axis for each group of labels. A label that the values have twice takes their diagonal.
    Tensor grouped(const Tensor& values, const Labels& own, std::initializer_list<Labels> groups) const {
        const Labels wanted = chained(groups);
        const Shape dense = math::denseStrides(values.shape());
        Shape strides(wanted.size());
        for (std::size_t axis = 0; axis < own.size(); ++axis)
            strides[std::ranges::find(wanted, own[axis]) - wanted.begin()] +=
                values.shape()[axis] == 1 ? 0 : dense[axis];
        Shape shape;
        for (const Labels& group : groups)
            shape.push_back(elementCount(shapeOf(group)));
        return math::strided(values, shapeOf(wanted), strides).reshaped(shape);
    }

    std::vector<Labels> inputs;
    Labels output;
    std::map<std::int64_t, std::int64_t> sizes;
};

Outputs einsumShape(const Call& call) {
    const Equation equation(call);
    return equation.shapeOf(equation.output);
}

/// Takes in one input after another, each with a matrix product.
Values einsum(const Call& call) {
    const Equation equation(call);
    Tensor result = call.input();
    Labels left = equation.inputs[0];
    for (int input = 1; input < call.inputCount(); ++input) {
        const Labels& right = equation.inputs[input];
        Labels needed = equation.output;
        for (const Labels& later : std::span(equation.inputs).subspan(input + 1))
            needed = chained({needed, later});
        const Labels stack = equation.where([&](auto l) { return has(left, l) && has(right, l) && has(needed, l); });
        const Labels summed = equation.where([&](auto l) { return has(left, l) && has(right, l) && !has(needed, l); });
        const Labels rows = equation.where([&](auto l) { return has(left, l) && !has(right, l); });
        const Labels columns = equation.where([&](auto l) { return !has(left, l) && has(right, l); });
        result = math::gemm(equation.grouped(result, left, {stack, rows, summed}),
                            equation.grouped(call.input(input), right, {stack, summed, columns}));
        left = chained({stack, rows, columns});
        result = result.reshaped(equation.shapeOf(left));
    }
    const Labels rest = equation.where([&](auto label) { return has(left, label) && !has(equation.output, label); });
    return math::reduce(math::Reduction::Sum, equation.grouped(result, left, {equation.output, rest}), {1});
}

} // namespace

Family einsumLayers() {
    return {{"Einsum", Dialect::Opset, einsumShape, einsum, {}, "equation"}};
}

} // namespace stagescope::layers
