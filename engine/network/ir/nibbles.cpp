#include "network/ir/nibbles.h"

#include "core/text.h"

namespace stagescope::ir {

std::optional<Precision> widenedNibble(std::string_view type) {
    if (equalsIgnoringCase(type, "i4"))
        return Precision::I8;
    return equalsIgnoringCase(type, "u4") ? std::optional(Precision::U8) : std::nullopt;
}

Tensor unpackNibbles(const Tensor& bytes, Precision precision, const Shape& shape) {
    Tensor values = Tensor::uninitialized(precision, shape);
    const auto pairs = bytes.values<std::uint8_t>();
    std::size_t index = 0;
    for (std::int8_t& value : values.values<std::int8_t>()) {
        const int nibble = (pairs[index / 2] >> (index % 2 * 4)) & 0xf;
        value = static_cast<std::int8_t>(precision == Precision::I8 && nibble >= 8 ? nibble - 16 : nibble);
        ++index;
    }
    return values;
}

} // namespace stagescope::ir
