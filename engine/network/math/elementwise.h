#pragma once

#include "core/tensor.h"

namespace stagescope::math {

// clang-format off
enum class Binary {
    Add, Subtract, Multiply, Divide, Maximum, Minimum, Power, SquaredDifference,
    /// Rounds the quotient down, where Divide truncates that of integers.
    FloorDivide,
    /// The remainder has the sign of the dividend; FloorMod's has that of the divisor.
    Mod, FloorMod,
    /// The left value if it is positive, otherwise the product.
    PRelu,
    // From here on the result is 1 or 0.
    Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, And, Or, Xor,
};

enum class Unary {
    Abs, Negative, Sign, Floor, Ceiling, RoundHalfToEven, RoundHalfAway, Not, Reciprocal, Sqrt, Exp, Log, Erf,
    Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
    Sigmoid, SoftPlus, SoftSign, Mish, HSwish, HSigmoid, Gelu, GeluTanh,
};
// clang-format on

/// NumPy's rule.
Shape broadcastShape(const Shape& left, const Shape& right);

/// Broadcasts. If neither side is floating, it computes in integers and the result has the left side's precision.
Tensor binary(Binary operation, const Tensor& left, const Tensor& right);
Tensor unary(Unary operation, const Tensor& input);
/// Broadcasts all three. Integers keep their precision.
Tensor select(const Tensor& condition, const Tensor& whenTrue, const Tensor& whenFalse);

Tensor relu(const Tensor& input, float negativeSlope = 0);
Tensor clamp(const Tensor& input, float low, float high);
Tensor elu(const Tensor& input, float alpha);
/// x * sigmoid(beta * x)
Tensor swish(const Tensor& input, float beta = 1);
/// (scale * x + shift) ^ exponent
Tensor power(const Tensor& input, float scale, float shift, float exponent = 1);
/// x * scales + shifts. Each holds one value, or one for every index along `axis`, or is empty.
Tensor scaleShift(const Tensor& input, const Tensor& scales, const Tensor& shifts, std::int64_t axis = 1);
/// `slopes` holds one value, or one for every index along `axis`.
Tensor prelu(const Tensor& input, const Tensor& slopes, std::int64_t axis = 1);

} // namespace stagescope::math
