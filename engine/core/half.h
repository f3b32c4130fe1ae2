#pragma once

#include <cstddef>
#include <cstdint>

namespace stagescope {

/// The bits of an IEEE 754 binary16 number.
using Half = std::uint16_t;

constexpr float kHalfMax = 65504.0F;
constexpr float kHalfMinNormal = 6.103515625e-05F;

float toFloat(Half value);
/// IEEE rounding, with subnormals and infinities: how the simulator stores activations.
Half toHalf(float value);
/// The rule for constants in a blob: ties away from zero, no subnormals, saturation at 65504.
Half toConstantHalf(float value);

void toFloat(const Half* from, float* to, std::size_t count);
void toHalf(const float* from, Half* to, std::size_t count);

} // namespace stagescope
