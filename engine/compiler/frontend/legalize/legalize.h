#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// Gives operations that are newer than Intel's compiler the form that an IR 10 would have held, where there is one.
void giveOlderForms(Editor& edit);

/// Spells out every layer that has no stage, or whose stage would compute something else, in layers that keep its
/// meaning. It leaves alone what Intel's compiler gets right.
void legalizeLayers(Editor& edit);

} // namespace stagescope::rewrites
