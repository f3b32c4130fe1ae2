#pragma once

#include "compiler/pass.h"

namespace stagescope::dynamic {

/// The step that makes the choice. Of a network with open sizes it may read any option.
constexpr std::string_view kChoosingPass = "foldConstants";

/// Whether the network's open sizes get shape edges, and not the static form. By default they do only if asIntel
/// gives a blob in which no layer needs correcting. Notes the faults that stand in the way.
bool takesShapeEdges(PassContext& context);

} // namespace stagescope::dynamic
