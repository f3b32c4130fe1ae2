#include "conformance/draft.h"

#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace stagescope::conformance {

Shape Dice::numbers(std::size_t count, Int low, Int high) {
    Shape result(count);
    std::ranges::generate(result, [&] { return between(low, high); });
    return result;
}

Int Dice::divisorOf(Int whole) {
    Shape divisors;
    for (Int candidate = 1; candidate <= whole; ++candidate)
        if (whole % candidate == 0)
            divisors.push_back(candidate);
    return pick(divisors);
}

Shape Dice::permutation(std::size_t count) {
    Shape order(count);
    std::iota(order.begin(), order.end(), 0);
    for (Int last = std::ssize(order) - 1; last > 0; --last)
        std::swap(order[last], order[between(0, last)]);
    return order;
}

std::string list(const Shape& numbers) {
    std::vector<std::string> texts;
    for (const Int number : numbers)
        texts.push_back(std::to_string(number));
    return joined(texts, ",");
}

Draft::Draft(Dice& source, test::IrBuilder& builder)
    : dice(source), net(builder), batch_(dice.chance(80) ? 1 : dice.between(2, 4)) {}

Shape Draft::newShape(std::size_t rank, Int minSide, Int maxElements) {
    Shape shape = dice.numbers(rank, 2, rank > 4 ? 9 : 40);
    if (rank == 4) {
        // Besides small images, those that the hardware must tile over height, over width and over channels.
        const std::vector<Shape> images{shape,
                                        {1, dice.number({1, 3, 8, 16, 32, 64}), shape[2], shape[2]},
                                        {1, dice.between(3, 32), dice.between(90, 300), dice.between(90, 300)},
                                        {1, dice.between(16, 200), dice.between(28, 80), dice.between(28, 80)},
                                        {1, dice.between(2, 48), dice.between(1, 12), dice.between(500, 4500)},
                                        {1, dice.between(400, 3000), dice.between(1, 14), dice.between(1, 14)}};
        shape = dice.pick(images);
    }
    if (rank > 1)
        shape[0] = batch_;
    while (elementCount(shape) > maxElements) {
        Int& largest = *std::max_element(shape.begin() + (rank > 1 ? 1 : 0), shape.end());
        largest = largest / 2 + 1;
    }
    for (std::size_t axis = 2; axis < rank; ++axis)
        shape[axis] = std::max(shape[axis], minSide);
    return shape;
}

std::optional<Value> Draft::recent(Int maxElements) {
    if (values_.empty())
        return {};
    const Value value = dice.chance(75) ? values_.back() : dice.pick(values_);
    return elementCount(value.shape()) <= maxElements ? std::optional(value) : std::nullopt;
}

Value Draft::any(Int maxElements) {
    if (const auto value = recent(maxElements))
        return *value;
    give(input(newShape(dice.number({2, 3, 4, 4, 4, 4, 4, 5}), 1, maxElements)));
    return values_.back();
}

Value Draft::ranked(std::size_t rank, Int minSide, Int maxElements) {
    if (const auto value = recent(maxElements)) {
        Shape shape = value->shape();
        for (; shape.size() > rank; shape.pop_back())
            shape[shape.size() - 2] *= shape.back();
        while (shape.size() < rank) {
            shape.push_back(dice.divisorOf(shape.back()));
            shape[shape.size() - 2] /= shape.back();
        }
        // Many items make many stages, and nothing new.
        const bool fits = shape[0] <= 4 || rank < 4;
        if (fits && std::all_of(shape.begin() + std::min<std::size_t>(rank, 2), shape.end(),
                                [&](Int size) { return size >= minSide; }))
            return reshaped(*value, shape);
    }
    give(input(newShape(rank, minSide, maxElements)));
    return values_.back();
}

Value Draft::another(const Shape& shape) {
    std::vector<Value> matches;
    std::ranges::copy_if(values_, std::back_inserter(matches), [&](Value value) { return value.shape() == shape; });
    return matches.size() > 1 ? dice.pick(matches) : input(shape);
}

Value Draft::input(const Shape& shape, Precision precision) {
    return net.input(name("input"), shape, precision);
}

Value Draft::reshaped(Value value, const Shape& shape) {
    if (value.shape() == shape)
        return value;
    // A zero keeps the batch, so that the compiler can take it out of the network.
    Shape pattern = shape;
    if (!shape.empty() && !value.shape().empty() && shape[0] == value.shape()[0] && dice.chance(70))
        pattern[0] = 0;
    return add({"Reshape", {value, net.integers(pattern)}, {{"special_zero", "true"}}});
}

Value Draft::scalar(float value) {
    return net.constant(Tensor::fromFloats({}, {value}));
}

Value Draft::perChannel(Value like, float low, float high) {
    Shape shape(like.shape().size(), 1);
    const std::size_t axis = shape.size() > 1 ? 1 : 0;
    shape[axis] = like.shape()[axis];
    return net.random(shape, low, high);
}

Value Draft::indices(const Shape& shape, Int size) {
    return net.constant(Tensor::fromIntegers(shape, dice.numbers(elementCount(shape), 0, size - 1), Precision::I32));
}

std::string Draft::name(const std::string& type) {
    return static_cast<char>(dice.between('a', 'z')) + std::to_string(++layerCount_) + "_" + lowercase(type);
}

Value Draft::add(const Operation& operation) {
    return net.layer(operation.type, name(operation.type), operation.attributes, operation.inputs, operation.opset);
}

void Draft::finish() {
    for (const LayerId id : net.network().layers()) {
        const Layer layer = net.network().layer(id);
        if (layer.type == "Const" || layer.type == "Parameter" || layer.type == "Result")
            continue;
        for (int index = 0; index < std::ssize(layer.outputs); ++index) {
            const bool offered = std::ranges::count(values_, PortId{id, index}, &Value::port) > 0;
            if (net.network().readers({id, index}).empty() || (offered && dice.chance(6)))
                Value(net, {id, index}).output();
        }
    }
}

} // namespace stagescope::conformance
