#pragma once

#include "core/attributes.h"
#include "core/tensor.h"
#include "network/reading.h"

#include <pugixml.hpp>

// The pieces of XML that all IR versions share. Malformed ones throw InputError.
namespace stagescope::ir {

Attributes attributesOf(pugi::xml_node node);
/// Unspecified if the text is empty.
Precision precisionFrom(std::string_view text);

/// With 1 for each open size.
Shape closed(Shape shape);

/// From a list such as "1,3,?,64..128".
Shape shapeFrom(std::string_view text);
/// From the <dim> children of a port.
Shape dimsOf(pugi::xml_node port);

} // namespace stagescope::ir
