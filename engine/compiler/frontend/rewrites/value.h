#pragma once

#include "network/network.h"

#include <array>

namespace stagescope::rewrites {

/// A handle on an output of a layer, with which rules ask about a network. A question that does not fit gives a null
/// value, which in turn is nothing and reads nothing, so that a whole pattern is one expression:
///
///     const Value x = root.through("Log").without("Add", 1).through("Exp");
class Value {
public:
    Value() = default;
    Value(const Network& network, PortId port) : network_(&network), port_(port) {}

    explicit operator bool() const { return network_ != nullptr; }
    bool operator==(const Value&) const = default;

    PortId port() const { return port_; }
    LayerId id() const { return port_.layer; }
    /// Throws if the value is null, as do the getters that follow.
    const Layer& layer() const;
    const Network& network() const;
    const std::string& name() const { return layer().name; }
    const Attributes& attributes() const { return layer().attributes; }
    const Shape& shape() const { return ownPort().shape(); }
    std::int64_t rank() const { return std::ssize(shape()); }
    Precision precision() const { return ownPort().precision(); }

    /// Whether an operation of an opset gives it. Types are compared whatever their case, as the IR reader does.
    /// A layer that is blocked or refused is of no type.
    template <typename... Types>
    bool is(Types... types) const {
        return (hasType(types, false) || ...);
    }
    template <typename... Types>
    bool isLegacy(Types... types) const {
        return (hasType(types, true) || ...);
    }

    Value input(int index = 0) const;
    std::vector<Value> inputs() const;
    /// Another output of the same layer.
    Value sibling(int index) const { return {*network_, {port_.layer, index}}; }
    /// The first output of each layer that reads it, once for each input that does.
    std::vector<Value> readers() const;
    bool isNetworkOutput() const;
    /// The same value, if exactly one input reads it.
    Value ifReadOnce() const;

    bool isConstant() const { return is("Const"); }
    /// Throws unless it is a constant.
    const Tensor& data() const;
    std::vector<std::int64_t> integers() const { return data().integers(); }
    /// The value of a constant whose elements are all the same.
    std::optional<float> uniform() const;
    /// Whether it is a constant of one element with this value.
    bool equals(float number, float tolerance = kTolerance) const;

    /// Input 0, if the layer is of this type.
    Value through(std::string_view type) const { return is(type) ? input() : Value(); }
    /// The two inputs of a layer of this type, and again swapped if it is commutative; otherwise nulls.
    std::array<std::pair<Value, Value>, 2> operands(std::string_view type) const;
    /// The operands of a layer of this type whose second is a constant; otherwise nulls.
    std::pair<Value, Value> withConstant(std::string_view type) const;
    /// The first operand of a layer of this type whose second is the given one.
    Value without(std::string_view type, float number, float tolerance = kTolerance) const;
    Value without(std::string_view type, Value operand) const;

private:
    static constexpr float kTolerance = 0x1p-23F;

    const Port& ownPort() const;
    bool hasType(std::string_view type, bool legacy) const;

    const Network* network_ = nullptr;
    PortId port_;
};

/// Whether `shape` broadcasts to `target` and leaves it as it is.
bool fitsInto(const Shape& shape, const Shape& target);
/// 1 x channels x 1 x ...
Shape perChannelShape(std::int64_t channels, std::int64_t rank);
/// With ones in front, up to that rank.
Shape widened(Shape shape, std::int64_t rank);
/// The order of axes that transposes the matrices in a tensor.
std::vector<std::int64_t> lastTwoSwapped(std::int64_t rank);
/// A constant list of axes of a tensor of that rank, with negative ones counted from the end.
std::vector<std::int64_t> axesOf(Value axes, std::int64_t rank);

} // namespace stagescope::rewrites
