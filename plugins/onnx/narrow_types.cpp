#include "onnx/narrow_types.h"

#include "core/arithmetic.h"

#include <algorithm>
#include <cmath>

namespace stagescope::onnx {
namespace {

using enum Precision;
using enum NarrowType::Specials;

constexpr int kByte = 8;

constexpr NarrowType kTypes[]{
    {17, 8, FP32, -448, 448, 3, 7, AllOnesIsNan},             // FLOAT8E4M3FN
    {18, 8, FP32, -240, 240, 3, 8, NegativeZeroIsNan},        // FLOAT8E4M3FNUZ
    {19, 8, FP32, -57344, 57344, 2, 15, Ieee},                // FLOAT8E5M2
    {20, 8, FP32, -57344, 57344, 2, 16, NegativeZeroIsNan},   // FLOAT8E5M2FNUZ
    {21, 4, U8, 0, 15},                                       // UINT4
    {22, 4, I8, -8, 7},                                       // INT4
    {23, 4, FP32, -6, 6, 1, 1},                               // FLOAT4E2M1
    {24, 8, FP32, 0x1p-127F, 0x1p127F, 0, 127, AllOnesIsNan}, // FLOAT8E8M0
    {25, 2, U8, 0, 3},                                        // UINT2
    {26, 2, I8, -2, 1},                                       // INT2
};

} // namespace

float NarrowType::decoded(unsigned code) const {
    const int range = 1 << (hasSign() ? bits - 1 : bits), size = static_cast<int>(code) % range;
    const bool negative = size != static_cast<int>(code);
    if (heldAs != FP32)
        return static_cast<float>(negative ? size - range : size);
    const int one = 1 << mantissaBits, exponent = size / one, mantissa = size % one;
    const bool isSubnormal = exponent == 0 && mantissaBits > 0;
    float value = std::ldexp(static_cast<float>(isSubnormal ? 2 * mantissa : one + mantissa),
                             exponent - exponentBias - mantissaBits);
    if (value > highest || (specials == NegativeZeroIsNan && negative && size == 0))
        value = specials == Ieee && mantissa == 0 ? INFINITY : NAN;
    return negative ? -value : value;
}

const NarrowType* narrowType(std::int64_t dataType) {
    const auto* found = std::ranges::find(kTypes, dataType, &NarrowType::dataType);
    return found == std::end(kTypes) ? nullptr : found;
}

std::int64_t packedSize(const NarrowType& type, const Shape& shape) {
    return divideUp(elementCount(shape) * type.bits, std::int64_t{kByte});
}

Tensor unpacked(const Tensor& bytes, const NarrowType& type, const Shape& shape) {
    std::vector<float> numbers;
    while (numbers.size() < 1U << type.bits)
        numbers.push_back(type.decoded(numbers.size()));
    const auto codes = bytes.values<std::uint8_t>();
    Tensor values = Tensor::uninitialized(FP32, shape);
    std::size_t bit = 0;
    for (float& value : values.values<float>()) {
        value = numbers[(codes[bit / kByte] >> bit % kByte) % numbers.size()];
        bit += type.bits;
    }
    return values.converted(type.heldAs);
}

} // namespace stagescope::onnx
