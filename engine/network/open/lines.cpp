// Open sizes through layers that index, sample or work along lines.

#include "network/open/rules.h"

#include <algorithm>

namespace stagescope::open {
namespace {

Sizes asInput(const OpenCall& call) {
    return call.sizes();
}

Sizes alongFixedAxes(const OpenCall& call) {
    for (const std::int64_t axis : call.integers(1))
        expectSupported(call.sizes()[call.axis(axis)].isFixed());
    return call.sizes();
}

Sizes tile(const OpenCall& call) {
    Sizes shape = call.sizes(), repeats = call.values(1);
    const std::size_t rank = std::max(shape.size(), repeats.size());
    for (Sizes* sizes : {&shape, &repeats})
        sizes->insert(sizes->begin(), rank - sizes->size(), 1);
    for (std::size_t axis = 0; axis < rank; ++axis) {
        expectSupported((shape[axis].isFixed() || repeats[axis] == 1) && repeats[axis].low() >= 0);
        shape[axis] = shape[axis] * repeats[axis];
    }
    return shape;
}

Sizes gatherElements(const OpenCall& call) {
    math::expectRank(call.shape(1), call.shape().size());
    call.axis(call.attributes.integer("axis", 0));
    return call.sizes(1);
}

Sizes scatterElements(const OpenCall& call) {
    for (const int input : {1, 2})
        math::expectRank(call.shape(input), call.shape().size());
    call.axis(call.integer(3));
    return call.sizes();
}

Sizes scatterNd(const OpenCall& call) {
    const Sizes& indices = call.sizes(1);
    expectSupported(!indices.empty() && indices.back().isFixed() && indices.back().low() > 0 &&
                    indices.back().low() <= std::ssize(call.shape()));
    math::expectRank(call.shape(2), indices.size() - 1 + call.shape().size() - indices.back().low());
    return call.sizes();
}

/// A map of fixed size, and a result for each box.
Sizes regions(const OpenCall& call) {
    expectSupported(areFixed(call.sizes()));
    math::expectRank(call.shape(1), 2);
    std::vector<Port> ports;
    for (int input = 0; input < call.inputCount(); ++input) {
        Shape shape = call.shape(input);
        if (input > 0 && !shape.empty())
            shape[0] = call.shape(1)[0];
        ports.emplace_back(call.precision(input), shape);
    }
    const layers::Call largest(call.layer, ports, [](int) { return Tensor(); });
    Sizes shape = sizesOf(definitionOf(call).infer(largest).ports.at(0).shape());
    shape.at(0) = call.sizes(1)[0];
    return shape;
}

Sizes gridSample(const OpenCall& call) {
    Sizes shape = sizesOf(definitionOf(call).infer(call).ports.at(0).shape());
    const Sizes &image = call.sizes(), &grid = call.sizes(1);
    expectSupported(areFixed({image.begin() + 1, image.end()}) && grid.back().isFixed());
    shape[0] = grid[0];
    std::copy(grid.begin() + 1, grid.end() - 1, shape.begin() + 2);
    return shape;
}

Sizes product(const OpenCall& call) {
    Sizes left = call.sizes(0), right = call.sizes(1);
    expectSupported(!left.empty() && !right.empty());
    Sizes ends;
    const auto take = [&](Sizes& sizes, bool keepsLast) {
        if (sizes.size() > 1)
            ends.push_back(keepsLast ? sizes.back() : sizes[sizes.size() - 2]);
        const Size depth = sizes.size() > 1 && keepsLast ? sizes[sizes.size() - 2] : sizes.back();
        sizes.resize(sizes.size() - std::min<std::size_t>(sizes.size(), 2));
        return depth;
    };
    const Size first = take(left, call.attributes.flag("transpose_a", false));
    const Size second = take(right, !call.attributes.flag("transpose_b", false));
    expectSupported(first == second);
    Sizes shape = left.size() >= right.size() ? left : right;
    const Sizes& shorter = left.size() >= right.size() ? right : left;
    for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
        Size& size = shape[shape.size() - shorter.size() + axis];
        expectSupported(size == shorter[axis] || size == 1 || shorter[axis] == 1);
        size = Size::common(size, shorter[axis]);
    }
    shape.insert(shape.end(), ends.begin(), ends.end());
    return shape;
}

} // namespace

std::optional<Sizes> shapeAlongLines(const OpenCall& call) {
    static const std::map<std::string_view, Sizes (*)(const OpenCall&)> kRules{
        {"CumSum", asInput},
        {"GatherElements", gatherElements},
        {"GridSample", gridSample},
        {"LogSoftmax", asInput},
        {"MatMul", product},
        {"NormalizeL2", asInput},
        {"ROIAlign", regions},
        {"ROIPooling", regions},
        {"ScatterElementsUpdate", scatterElements},
        {"ScatterNDUpdate", scatterNd},
        {"SoftMax", asInput},
        {"Tile", tile}};
    if (call.layer.isLegacy())
        return std::nullopt;
    if (call.layer.type == "MVN" && call.has(1))
        return alongFixedAxes(call);
    const auto rule = kRules.find(call.layer.type);
    return rule != kRules.end() ? std::optional(rule->second(call)) : std::nullopt;
}

} // namespace stagescope::open
