#pragma once

#include "analysis/findings.h"

#include <nlohmann/json.hpp>

// What the fronts give to programs. It is always English. docs/reference/cli.md lists the fields.
namespace stagescope {

using Json = nlohmann::ordered_json;

/// Null for empty text, and for numbers that are not finite.
Json orNull(std::string_view text);
Json orNull(const Message& message);
Json orNull(double number);

/// Indented, and with U+FFFD for each byte of a name that is not UTF-8.
std::string toText(const Json& json);

/// The fields `remedy`, `fix`, `fixes` and `tried`, which a finding and a first bad stage both have.
Json toJson(const Message& advice, const Remedies& remedies);
Json toJson(const Finding& finding);
Json toJson(const std::vector<Finding>& findings);

/// The stages and data, as `dump` gives them.
Json toJson(const Snapshot& snapshot);
/// What each pass did, as `passes` gives it.
Json passesToJson(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

} // namespace stagescope
