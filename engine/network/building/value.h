#pragma once

#include "core/error.h"
#include "network/math/movement.h"
#include "network/network.h"

namespace stagescope::building {

class Builder;
class Value;
using Values = std::vector<Value>;

/// A tensor of the network that is being built. Computing with it adds layers, so that an operator reads as its
/// formula.
class Value {
public:
    /// An optional input that is left out. Using it throws.
    Value() = default;
    Value(Builder& builder, PortId port) : builder_(&builder), port_(port) {}

    explicit operator bool() const { return builder_ != nullptr; }
    Builder& builder() const;
    PortId port() const;
    /// Another output of the same layer.
    Value sibling(int index) const;

    const Shape& shape() const;
    std::int64_t rank() const { return std::ssize(shape()); }
    /// This and size() throw rather than tell an upper bound, where only the data decides.
    std::int64_t count() const;
    /// An axis may count from the end.
    std::int64_t axis(std::int64_t axis) const;
    std::int64_t size(std::int64_t axis) const;
    Precision precision() const;
    bool isFloating() const { return stagescope::isFloating(precision()); }
    bool hasSign() const;
    bool isConstant() const { return static_cast<bool>(data()); }
    /// Empty unless it is a constant.
    const Tensor& data() const;

    /// A constant of this precision.
    Value number(double value) const;
    /// A constant of this precision, with a value for each index in row-major order.
    Value table(const Shape& shape, const std::function<double(std::int64_t index)>& valueAt) const;
    /// A constant list of integers.
    Value list(const Shape& values) const;
    /// Constant integers, with a value for each index in row-major order.
    Value indices(const Shape& shape, const std::function<std::int64_t(std::int64_t index)>& valueAt) const;

    /// A layer that reads this, and then the others.
    Value then(std::string_view type, const Values& others = {}, Attributes attributes = {}, int opset = 1) const;
    /// An element-wise layer. The operands get equal ranks.
    Value with(std::string_view type, Value other, Attributes attributes = {}) const;
    Value with(std::string_view type, double other) const { return with(type, number(other)); }

    // These add no layer where nothing changes.
    Value converted(Precision target) const;
    /// Many stages take no integers.
    Value asReal() const;
    Value reshaped(const Shape& target) const;
    /// With leading axes of size 1.
    Value widened(std::int64_t rank) const;
    /// With a new axis of size 1, or without one.
    Value unsqueezed(std::int64_t axis) const;
    Value squeezed(std::int64_t axis) const;
    Value transposed(const math::Axes& order) const;
    Value swapped(std::int64_t axis, std::int64_t other) const;
    Value broadcast(const Shape& target) const;
    Value sliced(std::int64_t axis, const math::Range& range) const;
    Value reduced(std::string_view type, const math::Axes& axes, bool keepAxes = true) const;

    Value clamped(float low, float high) const;
    /// The slices at these indices, which may not be negative.
    Value gathered(std::int64_t axis, Value indices) const;
    /// The two last axes of a stack of matrices, times those of another.
    Value times(Value other, bool transposed = false) const;
    /// With a constant, or with the input's own values if the mode is not "constant". A negative amount crops.
    Value padded(const Shape& before, const Shape& after, Value filler, const std::string& mode = "constant") const;
    /// The same values in a layer of their own, which can carry another name.
    Value copied() const;
    /// A list of one value, or one for each channel, shaped to meet the channels of `image`.
    Value perChannelOf(Value image) const;

private:
    Builder* builder_ = nullptr;
    PortId port_;
};

Value operator+(Value left, Value right);
Value operator-(Value left, Value right);
Value operator*(Value left, Value right);
/// Integers are rounded towards zero.
Value operator/(Value left, Value right);
Value operator+(Value left, double right);
Value operator*(Value left, double right);

Value absolute(Value x);
/// Halves go to the even number.
Value rounded(Value x);
Value concatenated(Values parts, std::int64_t axis);
Value selected(Value condition, Value whenTrue, Value whenFalse);

Value equal(Value left, Value right);
Value less(Value left, Value right);
Value negated(Value truth);
Value both(Value left, Value right);

/// The integers from 0 up to `size`, along one axis of a tensor with the rank of x.
Value counting(Value x, std::int64_t axis, std::int64_t size);

/// One attribute, from a number or a list.
template <typename T>
Attributes::Entry attribute(const char* key, const T& value) {
    Attributes one;
    one.set(key, value);
    return one.all().front();
}

} // namespace stagescope::building
