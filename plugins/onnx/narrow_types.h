#pragma once

#include "core/tensor.h"

// Types of a byte or less that the engine lacks. Their values are widened as they are read.
namespace stagescope::onnx {

struct NarrowType {
    /// Which codes of a floating type are no finite numbers.
    enum class Specials { None, Ieee, AllOnesIsNan, NegativeZeroIsNan };

    /// The number with that code.
    float decoded(unsigned code) const;
    bool hasSign() const { return lowest < 0; }

    /// A value of TensorProto.DataType.
    std::int64_t dataType;
    int bits;
    Precision heldAs;
    float lowest, highest;
    int mantissaBits = 0, exponentBias = 0;
    Specials specials = Specials::None;
};

/// Null for any other type.
const NarrowType* narrowType(std::int64_t dataType);
std::int64_t packedSize(const NarrowType& type, const Shape& shape);
/// Each byte has its first value in its lowest bits.
Tensor unpacked(const Tensor& bytes, const NarrowType& type, const Shape& shape);

} // namespace stagescope::onnx
