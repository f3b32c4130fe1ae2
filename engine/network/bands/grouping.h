#pragma once

#include "network/bands/banded_layers.h"

#include <map>
#include <set>

namespace stagescope {

/// Whether the network has a large tensor, and every tensor has the shape that it declares, whatever the inputs.
bool gainsFromBands(const Network& network, const Banding& banding);

struct BandGroups {
    /// By their last layer.
    std::map<LayerId, std::shared_ptr<const BandedLayers>> groups;
    /// Their other layers, which do not run on their own.
    std::set<LayerId> inner;
};

/// For a network that gains from bands. `steps` are the layers that are not constant, in the order in which they run,
/// and `constants` what they read of the others.
BandGroups groupForBands(const Network& network, const std::vector<const Layer*>& steps,
                         const std::map<PortId, Tensor>& constants, const Banding& banding);

} // namespace stagescope
