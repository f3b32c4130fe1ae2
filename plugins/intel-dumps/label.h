#pragma once

#include "core/attributes.h"
#include "graph/dims.h"

// The text in the labels of Intel's dumps. Each function throws InputError if it is malformed.
namespace stagescope::dumps {

/// A caption, then lines of "key = value", where a value may be a group of such lines in brackets.
struct Label {
    explicit Label(std::string_view text);

    std::string caption;
    /// The key of a line in a group is "group.key".
    Attributes fields;

    /// The lines of a group, without its name before their keys.
    Attributes group(const std::string& name) const;
};

/// A whole number that an int holds, and that is not negative.
int sizeAt(const Attributes& fields, std::string_view key, std::optional<int> fallback = {});

/// "W", or the number of a dimension that has no letter.
Dim parseDim(std::string_view text);
/// "NCHW".
DimsOrder parseOrder(std::string_view text);
/// "[W : 7, H : 7]".
DimValues parseDimValues(std::string_view text);
/// "[W : C, C : W]", with each value as the number of that dimension.
DimValues parseDimMap(std::string_view text);
/// "[[W : 0], [W : 7]]".
std::vector<DimValues> parseDimValuesList(std::string_view text);
/// What stands between the outer brackets.
std::string_view insideBrackets(std::string_view text);

} // namespace stagescope::dumps
