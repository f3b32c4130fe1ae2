#include "network/ir/xml.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/nibbles.h"
#include "network/limits.h"

#include <algorithm>

namespace stagescope::ir {
namespace {

void addAxis(Shape& shape, std::string_view text) {
    require<InputError>(shape.size() < kMaxRank, "a tensor has more axes than the limit of {0}", kMaxRank);
    const bool open = trimmed(text) == "?" || text.find("..") != std::string_view::npos;
    const std::optional<std::int64_t> size = open ? kOpenSize : parseInteger(text);
    require<InputError>(size && *size >= kOpenSize, "\"{0}\" is not the size of an axis", text);
    shape.push_back(*size);
}

} // namespace

Attributes attributesOf(pugi::xml_node node) {
    Attributes attributes;
    for (const pugi::xml_attribute attribute : node.attributes())
        attributes.set(attribute.name(), attribute.value());
    return attributes;
}

Precision precisionFrom(std::string_view text) {
    if (const std::optional<Precision> widened = widenedNibble(text))
        return *widened;
    const std::optional<Precision> precision = text.empty() ? Precision::Unspecified : parsePrecision(trimmed(text));
    require<InputError>(precision.has_value(), "element type \"{0}\" is not supported", text);
    return *precision;
}

Shape closed(Shape shape) {
    std::ranges::replace(shape, kOpenSize, 1);
    return shape;
}

Shape shapeFrom(std::string_view text) {
    Shape shape;
    for (const std::string& part : splitList(text))
        addAxis(shape, part);
    return shape;
}

Shape dimsOf(pugi::xml_node port) {
    Shape shape;
    for (const pugi::xml_node dim : port.children("dim"))
        addAxis(shape, dim.child_value());
    return shape;
}

} // namespace stagescope::ir
