#include "network/math/elementwise.h"

#include "core/error.h"
#include "network/math/floats.h"
#include "network/math/movement.h"
#include "network/math/parallel.h"
#include "network/math/walk.h"
#include "network/math/widest.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace stagescope::math {
namespace {

template <typename T, bool UsesVectors = true, typename Function>
Tensor combine(const Tensor& left, const Tensor& right, Function function) {
    const Precision precision = std::is_integral_v<T> ? Precision::I64 : Precision::FP32;
    const Tensor leftValues = left.converted(precision);
    const Tensor rightValues = right.converted(precision);
    const Shape shape = broadcastShape(left.shape(), right.shape());
    Tensor result = Tensor::uninitialized(precision, shape);
    const Walk walk(shape, broadcastStrides(left.shape(), shape), broadcastStrides(right.shape(), shape));
    const T* firstA = leftValues.values<T>().data();
    const T* firstB = rightValues.values<T>().data();
    T* firstResult = result.values<T>().data();
    const auto work = [&](std::int64_t begin, std::int64_t end) {
        walk.runs(begin, end, [&](std::int64_t position, const Walk::Offsets& offsets, std::int64_t length) {
            const T* a = firstA + offsets[0];
            const T* b = firstB + offsets[1];
            T* to = firstResult + position;
            if (walk.steps()[0] == 0)
                std::transform(b, b + length, to, [&, fixed = *a](T value) { return function(fixed, value); });
            else if (walk.steps()[1] == 0)
                std::transform(a, a + length, to, [&, fixed = *b](T value) { return function(value, fixed); });
            else
                std::transform(a, a + length, b, to, function);
        });
    };
    parallelFor(result.size(), UsesVectors ? 1 : 8, [&](std::int64_t begin, std::int64_t end) {
        if constexpr (UsesVectors)
            withWidestVectors([&] { work(begin, end); });
        else
            work(begin, end);
    });
    return result;
}

float floatResult(Binary operation, float a, float b) {
    switch (operation) {
    case Binary::Power:
        return std::pow(a, b);
    case Binary::FloorDivide:
        return std::floor(a / b);
    case Binary::Mod:
        return std::fmod(a, b);
    case Binary::FloorMod:
        if (std::isinf(b) && std::isfinite(a))
            return a == 0 || (a < 0) == (b < 0) ? a : b;
        return a - b * std::floor(a / b);
    default:
        return (a - b) * (a - b);
    }
}

/// Wraps round on overflow, and gives 0 for a division by 0.
std::int64_t integerResult(Binary operation, std::int64_t a, std::int64_t b) {
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    const std::int64_t quotient = b == 0 ? 0 : b == -1 ? static_cast<std::int64_t>(-x) : a / b;
    const std::int64_t remainder = b == 0 || b == -1 ? 0 : a % b;
    const bool roundedUp = remainder != 0 && (remainder < 0) != (b < 0);
    switch (operation) {
    case Binary::Add:
        return x + y;
    case Binary::Subtract:
        return x - y;
    case Binary::Multiply:
        return x * y;
    case Binary::Divide:
        return quotient;
    case Binary::FloorDivide:
        return quotient - (roundedUp ? 1 : 0);
    case Binary::Mod:
        return remainder;
    case Binary::FloorMod:
        return remainder + (roundedUp ? b : 0);
    case Binary::Maximum:
        return std::max(a, b);
    case Binary::Minimum:
        return std::min(a, b);
    case Binary::Power:
        return std::llround(std::pow(a, b));
    case Binary::PRelu:
        return a > 0 ? x : x * y;
    default:
        return (x - y) * (x - y);
    }
}

template <typename T>
bool holds(Binary relation, T a, T b) {
    switch (relation) {
    case Binary::Equal:
        return a == b;
    case Binary::NotEqual:
        return a != b;
    case Binary::Less:
        return a < b;
    case Binary::LessEqual:
        return a <= b;
    case Binary::Greater:
        return a > b;
    case Binary::GreaterEqual:
        return a >= b;
    case Binary::And:
        return a != 0 && b != 0;
    case Binary::Or:
        return a != 0 || b != 0;
    default:
        return (a != 0) != (b != 0);
    }
}

Tensor combineFloats(Binary operation, const Tensor& left, const Tensor& right) {
    if (operation == Binary::Power && right.size() == 1 && right.floats()[0] == 2)
        return combine<float>(left, right, [](float a, float /*two*/) { return a * a; });
    // The common operations get loops of their own, which use vectors.
    switch (operation) {
    case Binary::Add:
        return combine<float>(left, right, std::plus());
    case Binary::Subtract:
        return combine<float>(left, right, std::minus());
    case Binary::Multiply:
        return combine<float>(left, right, std::multiplies());
    case Binary::Divide:
        return combine<float>(left, right, std::divides());
    case Binary::Maximum:
        return combine<float>(left, right, [](float a, float b) { return a < b ? b : a; });
    case Binary::Minimum:
        return combine<float>(left, right, [](float a, float b) { return b < a ? b : a; });
    case Binary::PRelu:
        return combine<float>(left, right, [](float a, float b) { return a * (a < 0 ? b : 1); });
    default:
        return combine<float, false>(left, right, [operation](float a, float b) {
            return operation >= Binary::Equal ? float(holds(operation, a, b)) : floatResult(operation, a, b);
        });
    }
}

/// `values` in a shape that broadcasts along `axis` of the input.
Tensor alongAxis(const Tensor& values, const Tensor& input, std::int64_t axis, const char* role) {
    if (values.size() == 1)
        return values.reshaped({}).converted(Precision::FP32);
    const std::size_t index = axisIndex(axis, input.rank());
    Shape shape(input.rank(), 1);
    shape[index] = input.shape()[index];
    expectCount(values, shape[index], role);
    return values.reshaped(shape).converted(Precision::FP32);
}

} // namespace

Shape broadcastShape(const Shape& left, const Shape& right) {
    Shape shape = withRank(left, right.size());
    const Shape other = withRank(right, left.size());
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 1)
            shape[axis] = other[axis];
        else if (other[axis] != 1 && other[axis] != shape[axis])
            throw CompileError(msg("shapes {0} and {1} cannot be broadcast together", toString(left), toString(right)));
    }
    return shape;
}

Tensor binary(Binary operation, const Tensor& left, const Tensor& right) {
    if (isFloating(left.precision()) || isFloating(right.precision()))
        return combineFloats(operation, left, right);
    const auto function = [operation](std::int64_t a, std::int64_t b) {
        return operation >= Binary::Equal ? std::int64_t(holds(operation, a, b)) : integerResult(operation, a, b);
    };
    return combine<std::int64_t, false>(left, right, function).converted(left.precision());
}

Tensor select(const Tensor& condition, const Tensor& whenTrue, const Tensor& whenFalse) {
    const Shape shape = broadcastShape(condition.shape(), broadcastShape(whenTrue.shape(), whenFalse.shape()));
    const bool floating = isFloating(whenTrue.precision()) || isFloating(whenFalse.precision());
    const Precision precision = floating ? Precision::FP32 : whenTrue.precision();
    const Tensor flags = broadcast(condition.converted(Precision::Bool), shape);
    const Tensor chosen = broadcast(whenTrue.converted(precision), shape);
    Tensor result = broadcast(whenFalse.converted(precision), shape).clone();
    const std::size_t size = sizeOf(precision);
    for (std::size_t index = 0; index < result.size(); ++index)
        if (flags.bytes()[index] != std::byte{0})
            std::memcpy(result.bytes() + index * size, chosen.bytes() + index * size, size);
    return result;
}

Tensor scaleShift(const Tensor& input, const Tensor& scales, const Tensor& shifts, std::int64_t axis) {
    Tensor result = input.converted(Precision::FP32);
    if (scales)
        result = binary(Binary::Multiply, result, alongAxis(scales, input, axis, "weights"));
    if (shifts)
        result = binary(Binary::Add, result, alongAxis(shifts, input, axis, "biases"));
    return result;
}

Tensor prelu(const Tensor& input, const Tensor& slopes, std::int64_t axis) {
    return binary(Binary::PRelu, input, alongAxis(slopes, input, axis, "slope"));
}

} // namespace stagescope::math
