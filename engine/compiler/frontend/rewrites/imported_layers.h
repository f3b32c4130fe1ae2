#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// In a network from an importer, changes what Intel's later passes would refuse or get wrong. An IR keeps Intel's
/// bytes.
void adaptImportedLayers(Editor& edit);

} // namespace stagescope::rewrites
