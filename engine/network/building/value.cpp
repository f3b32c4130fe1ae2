#include "network/building/value.h"

#include "network/building/builder.h"
#include "network/building/control.h"
#include "network/math/elementwise.h"

#include <algorithm>

namespace stagescope::building {
namespace {

/// A single constant stays as it is: it ends up as a parameter of a stage, and the front end's patterns look for it.
Values withEqualRanks(Values operands) {
    const std::int64_t rank = std::ranges::max(operands, {}, &Value::rank).rank();
    for (Value& operand : operands)
        if (!operand.isConstant() || operand.count() != 1)
            operand = operand.widened(rank);
    return operands;
}

template <typename T>
Tensor filled(Builder& builder, Precision precision, const Shape& shape,
              const std::function<T(std::int64_t)>& valueAt) {
    builder.spend(shape, precision);
    Tensor values = Tensor::uninitialized(precision, shape);
    std::ranges::generate(values.values<T>(), [&, index = std::int64_t{0}]() mutable { return valueAt(index++); });
    return values;
}

void expectFixed(bool isFixed) {
    require(isFixed, "Stagescope cannot compile it where a size depends on the data");
}

} // namespace

Builder& Value::builder() const {
    require(builder_ != nullptr, "an input that it needs is left out");
    return *builder_;
}

PortId Value::port() const {
    require(builder_ != nullptr, "an input that it needs is left out");
    return port_;
}

Value Value::sibling(int index) const {
    return {builder(), isConstant() ? PortId{port_.layer + index, 0} : PortId{port_.layer, index}};
}

const Shape& Value::shape() const {
    return builder().network().port(port_).shape();
}

std::int64_t Value::axis(std::int64_t axis) const {
    return static_cast<std::int64_t>(math::axisIndex(axis, shape().size()));
}

std::int64_t Value::count() const {
    expectFixed(openAxesOf(*this).empty());
    return elementCount(shape());
}

std::int64_t Value::size(std::int64_t axis) const {
    expectFixed(std::ranges::count(openAxesOf(*this), this->axis(axis)) == 0);
    return shape()[this->axis(axis)];
}

Precision Value::precision() const {
    return builder().network().port(port_).precision();
}

bool Value::hasSign() const {
    using enum Precision;
    const Precision own = precision();
    return own != U8 && own != U16 && own != U32 && own != U64 && own != Bool;
}

const Tensor& Value::data() const {
    return builder().network().port(port_).data();
}

Value Value::number(double value) const {
    return table({}, [&](std::int64_t) { return value; });
}

Value Value::table(const Shape& shape, const std::function<double(std::int64_t)>& valueAt) const {
    return builder().constant(filled(builder(), Precision::FP64, shape, valueAt).converted(precision()));
}

Value Value::list(const Shape& values) const {
    return builder().constant(Tensor::fromIntegers({std::ssize(values)}, values));
}

Value Value::indices(const Shape& shape, const std::function<std::int64_t(std::int64_t)>& valueAt) const {
    return builder().constant(filled(builder(), Precision::I64, shape, valueAt));
}

Value Value::then(std::string_view type, const Values& others, Attributes attributes, int opset) const {
    Values inputs{*this};
    inputs.insert(inputs.end(), others.begin(), others.end());
    return builder().add(type, inputs, std::move(attributes), opset);
}

Value Value::with(std::string_view type, Value other, Attributes attributes) const {
    return builder().add(type, withEqualRanks({*this, other}), std::move(attributes), 1);
}

Value Value::converted(Precision target) const {
    return target == precision() ? *this : then("Convert", {}, {attribute("destination_type", toString(target))});
}

Value Value::asReal() const {
    return isFloating() ? *this : converted(Precision::FP32);
}

Value Value::reshaped(const Shape& target) const {
    if (target == shape())
        return *this;
    if (isConstant())
        return builder().constant(data().reshaped(target));
    expectFixed(openAxesOf(*this).empty());
    // The first size is copied where it can be, so that the batch can still be taken out.
    Shape pattern = target;
    if (rank() > 0 && !target.empty() && target[0] == size(0))
        pattern[0] = 0;
    return then("Reshape", {list(pattern)}, {{"special_zero", "true"}});
}

Value Value::widened(std::int64_t rank) const {
    if (!openAxesOf(*this).empty() && rank > this->rank())
        return then("Unsqueeze", {list(math::axisRange(0, rank - this->rank()))});
    return reshaped(math::withRank(shape(), rank));
}

Value Value::unsqueezed(std::int64_t axis) const {
    if (!openAxesOf(*this).empty())
        return then("Unsqueeze", {list({axis})});
    Shape target = shape();
    target.insert(target.begin() + static_cast<std::ptrdiff_t>(math::axisIndex(axis, target.size() + 1)), 1);
    return reshaped(target);
}

Value Value::squeezed(std::int64_t axis) const {
    if (!openAxesOf(*this).empty())
        return then("Squeeze", {list({axis})});
    Shape target = shape();
    target.erase(target.begin() + this->axis(axis));
    return reshaped(target);
}

Value Value::transposed(const math::Axes& order) const {
    return order == math::axisRange(0, rank()) ? *this : then("Transpose", {list(order)});
}

Value Value::swapped(std::int64_t axis, std::int64_t other) const {
    math::Axes order = math::axisRange(0, rank());
    std::swap(order[this->axis(axis)], order[this->axis(other)]);
    return transposed(order);
}

Value Value::broadcast(const Shape& target) const {
    expectFixed(openAxesOf(*this).empty());
    Shape repeats = math::broadcastShape(shape(), target);
    const Value wide = widened(std::ssize(repeats));
    if (wide.shape() == repeats)
        return wide;
    std::ranges::transform(wide.shape(), repeats, repeats.begin(),
                           [](auto from, auto to) { return from == to ? 1 : to; });
    return wide.then("Tile", {list(repeats)});
}

Value Value::sliced(std::int64_t axis, const math::Range& range) const {
    const auto [start, count, step] = range;
    if (start == 0 && count == size(axis))
        return *this;
    if (step < 0 && count > 1)
        return gathered(axis, indices({count}, [&](std::int64_t index) { return range.start + index * range.step; }));
    const std::int64_t stride = count > 1 ? step : 1;
    const std::size_t own = this->axis(axis);
    Shape begin(own + 1, 0), end(own + 1, 0), strides(own + 1, 1), whole(own + 1, 1);
    begin[own] = start;
    end[own] = start + (count - 1) * stride + 1;
    strides[own] = stride;
    whole[own] = 0;
    return then("StridedSlice", {list(begin), list(end), list(strides)},
                {attribute("begin_mask", whole), attribute("end_mask", whole)});
}

Value Value::reduced(std::string_view type, const math::Axes& axes, bool keepAxes) const {
    return axes.empty() ? *this : then(type, {list(axes)}, {attribute("keep_dims", keepAxes)});
}

Value Value::clamped(float low, float high) const {
    return then("Clamp", {}, {attribute("min", low), attribute("max", high)});
}

Value Value::gathered(std::int64_t axis, Value indices) const {
    return then("Gather", {indices, list({this->axis(axis)})});
}

Value Value::times(Value other, bool transposed) const {
    return then("MatMul", {other}, {attribute("transpose_b", transposed)});
}

Value Value::padded(const Shape& before, const Shape& after, Value filler, const std::string& mode) const {
    if (before == Shape(rank()) && after == before)
        return *this;
    return then("Pad", {list(before), list(after), filler.reshaped({})}, {{"pad_mode", mode}}, 12);
}

Value Value::copied() const {
    return isConstant() ? builder().constant(data())
                        : then("Reshape", {list(Shape(rank(), 0))}, {{"special_zero", "true"}});
}

Value Value::perChannelOf(Value image) const {
    Shape target(image.rank(), 1);
    target[image.axis(1)] = count() == 1 ? 1 : image.size(1);
    return reshaped(target);
}

Value operator+(Value left, Value right) {
    return left.with("Add", right);
}

Value operator-(Value left, Value right) {
    return left.with("Subtract", right);
}

Value operator*(Value left, Value right) {
    return left.with("Multiply", right);
}

Value operator/(Value left, Value right) {
    return left.with("Divide", right, {{"m_pythondiv", "false"}});
}

Value operator+(Value left, double right) {
    return right == 0 ? left : left.with("Add", right);
}

Value operator*(Value left, double right) {
    return right == 1 ? left : left.with("Multiply", right);
}

Value absolute(Value x) {
    return x.hasSign() ? x.then("Abs") : x;
}

Value rounded(Value x) {
    return x.then("Round", {}, {}, 5);
}

Value concatenated(Values parts, std::int64_t axis) {
    require(!parts.empty(), "an input that it needs is left out");
    const auto isEmpty = [](Value part) { return part.count() == 0; };
    if (!std::ranges::all_of(parts, isEmpty))
        std::erase_if(parts, isEmpty);
    const Value first = parts.front();
    return parts.size() == 1 ? first : first.builder().add("Concat", parts, {attribute("axis", first.axis(axis))}, 1);
}

Value selected(Value condition, Value whenTrue, Value whenFalse) {
    return condition.builder().add("Select", withEqualRanks({condition, whenTrue, whenFalse}), {}, 1);
}

Value equal(Value left, Value right) {
    return left.with("Equal", right);
}

Value less(Value left, Value right) {
    return left.with("Less", right);
}

Value negated(Value truth) {
    return truth.then("LogicalNot");
}

Value both(Value left, Value right) {
    return left.with("LogicalAnd", right);
}

Value counting(Value x, std::int64_t axis, std::int64_t size) {
    Shape shape(x.rank(), 1);
    shape[x.axis(axis)] = size;
    return x.indices(shape, std::identity());
}

} // namespace stagescope::building
