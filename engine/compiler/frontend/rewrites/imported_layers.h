#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// In an IR 11 or a network from an importer, changes what Intel's later passes would refuse or get wrong. An earlier
/// IR keeps Intel's bytes.
void adaptImportedLayers(Editor& edit);

} // namespace stagescope::rewrites
