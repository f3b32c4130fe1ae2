#include "core/precision.h"

#include "core/text.h"

#include <array>

namespace stagescope {
namespace {

struct Facts {
    std::string_view name;
    std::string_view elementName;
    std::size_t size;
    bool floating;
};

// In the order of the enumeration.
constexpr std::array<Facts, 15> kFacts{{
    {"UNSPECIFIED", "undefined", 0, false},
    {"FP64", "f64", 8, true},
    {"FP32", "f32", 4, true},
    {"FP16", "f16", 2, true},
    {"BF16", "bf16", 2, true},
    {"Q78", "q78", 2, true},
    {"I8", "i8", 1, false},
    {"I16", "i16", 2, false},
    {"I32", "s32", 4, false},
    {"I64", "i64", 8, false},
    {"U8", "u8", 1, false},
    {"U16", "u16", 2, false},
    {"U32", "u32", 4, false},
    {"U64", "u64", 8, false},
    {"BOOL", "boolean", 1, false},
}};

const Facts& factsOf(Precision precision) {
    return kFacts[static_cast<std::size_t>(precision)];
}

} // namespace

std::size_t sizeOf(Precision precision) {
    return factsOf(precision).size;
}

bool isFloating(Precision precision) {
    return factsOf(precision).floating;
}

std::string_view toString(Precision precision) {
    return factsOf(precision).name;
}

std::optional<Precision> parsePrecision(std::string_view text) {
    for (std::size_t index = 0; index < kFacts.size(); ++index)
        if (equalsIgnoringCase(text, kFacts[index].name) || equalsIgnoringCase(text, kFacts[index].elementName))
            return static_cast<Precision>(index);
    return std::nullopt;
}

} // namespace stagescope
