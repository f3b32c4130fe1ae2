#pragma once

#include "exec/target.h"
#include "network/bands/banding.h"
#include "network/network.h"

namespace stagescope {

/// A reference that keeps all weights unpacked from its first run on, and not only from the second.
std::unique_ptr<Target> makeRepeatedReference();

/// The outputs of one inference on the reference. Bands are used if the network gainsFromBands().
NamedTensors runReferenceInBands(const Network& network, const NamedTensors& inputs, const Banding& banding,
                                 const Progress& progress);

} // namespace stagescope
