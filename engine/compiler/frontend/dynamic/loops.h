#pragma once

#include "compiler/frontend/dynamic/resolution.h"

// The one loop whose turns the device can count: it maps a body over the open first axis of its inputs.
namespace stagescope::dynamic {

/// Whether it is a Loop, or a layer that Intel's compiler puts into one, of a form that Stagescope does not repeat.
bool isUnknownLoop(Value value);

/// Puts each convolution over an open batch, with the element-wise layers around it, into a loop over the items.
void loopOverItems(Editor& edit);

void resolveLoop(const Resolution& step);

} // namespace stagescope::dynamic
