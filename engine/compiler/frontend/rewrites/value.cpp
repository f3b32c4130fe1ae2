#include "compiler/frontend/rewrites/value.h"

#include "core/error.h"
#include "core/text.h"
#include "network/math/axes.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites {

const Network& Value::network() const {
    require(network_ != nullptr, "an input is missing");
    return *network_;
}

const Layer& Value::layer() const {
    return network().layer(port_.layer);
}

const Port& Value::ownPort() const {
    return network().port(port_);
}

bool Value::hasType(std::string_view type, bool legacy) const {
    if (network_ == nullptr)
        return false;
    const Layer& own = layer();
    if (own.type.size() != type.size() || !equalsIgnoringCase(own.type, type) || own.blocked || own.refusal)
        return false;
    return own.isLegacy() == legacy || type == "Const" || type == "Parameter" || type == "Result";
}

Value Value::input(int index) const {
    if (network_ == nullptr || index >= std::ssize(layer().inputs))
        return {};
    return {*network_, layer().inputs[index]};
}

std::vector<Value> Value::inputs() const {
    std::vector<Value> values;
    for (const PortId source : layer().inputs)
        values.emplace_back(*network_, source);
    return values;
}

std::vector<Value> Value::readers() const {
    std::vector<Value> values;
    if (network_ != nullptr)
        for (const PortId reader : network_->readers(port_))
            values.emplace_back(*network_, PortId{reader.layer, 0});
    return values;
}

bool Value::isNetworkOutput() const {
    return std::ranges::any_of(readers(), [](Value reader) { return reader.is("Result"); });
}

Value Value::ifReadOnce() const {
    if (network_ == nullptr)
        return {};
    // Each of a thousand branches may ask about their common source.
    const auto count = layer().outputs.size() == 1 && port_.index == 0 ? network_->readerCount(id())
                                                                       : std::ssize(network_->readers(port_));
    return count == 1 ? *this : Value();
}

const Tensor& Value::data() const {
    require(isConstant() || ownPort().data(), "{0} must be a constant", name());
    require(static_cast<bool>(ownPort().data()), "the values of {0} are needed, and only the weights can give them",
            name());
    return ownPort().data();
}

std::optional<float> Value::uniform() const {
    if (!isConstant() || data().size() == 0)
        return std::nullopt;
    const std::vector<float> values = data().floats();
    // A stand-in is NaN, which does not even equal itself.
    if (values.size() == 1 && !network_->hasWeights)
        return values.front();
    if (std::ranges::count(values, values.front()) != std::ssize(values) || std::isinf(values.front()))
        return std::nullopt;
    return values.front();
}

bool Value::equals(float number, float tolerance) const {
    return isConstant() && data().size() == 1 && std::abs(data().floats().front() - number) <= tolerance;
}

std::array<std::pair<Value, Value>, 2> Value::operands(std::string_view type) const {
    if (!is(type))
        return {};
    if (is("Add", "Multiply", "Maximum", "Minimum"))
        return {{{input(0), input(1)}, {input(1), input(0)}}};
    return {{{input(0), input(1)}, {}}};
}

std::pair<Value, Value> Value::withConstant(std::string_view type) const {
    for (const auto& pair : operands(type))
        if (pair.second.isConstant())
            return pair;
    return {};
}

Value Value::without(std::string_view type, float number, float tolerance) const {
    const auto [other, constant] = withConstant(type);
    return constant.equals(number, tolerance) ? other : Value();
}

Value Value::without(std::string_view type, Value operand) const {
    for (const auto& [first, second] : operands(type))
        if (second == operand)
            return first;
    return {};
}

bool fitsInto(const Shape& shape, const Shape& target) {
    return shape.size() <= target.size() &&
           std::equal(shape.rbegin(), shape.rend(), target.rbegin(),
                      [](std::int64_t size, std::int64_t wanted) { return size == wanted || size == 1; });
}

Shape perChannelShape(std::int64_t channels, std::int64_t rank) {
    Shape shape(rank, 1);
    shape.at(1) = channels;
    return shape;
}

Shape widened(Shape shape, std::int64_t rank) {
    shape.insert(shape.begin(), std::max<std::int64_t>(rank - std::ssize(shape), 0), 1);
    return shape;
}

std::vector<std::int64_t> lastTwoSwapped(std::int64_t rank) {
    std::vector<std::int64_t> order = math::axisRange(0, rank);
    std::swap(order.at(rank - 1), order.at(rank - 2));
    return order;
}

std::vector<std::int64_t> axesOf(Value axes, std::int64_t rank) {
    std::vector<std::int64_t> list = axes.integers();
    for (std::int64_t& axis : list)
        axis = static_cast<std::int64_t>(math::axisIndex(axis, rank));
    return list;
}

} // namespace stagescope::rewrites
