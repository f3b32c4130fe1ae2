#pragma once

#include "compiler/pass.h"

// Each replaces the stubs of its kind that ask for the hardware with hardware stages, or leaves them to the SHAVEs.
namespace stagescope::hw {

void tileConvolutions(PassContext& context);
void tilePools(PassContext& context);
void tileFullyConnected(PassContext& context);

} // namespace stagescope::hw
