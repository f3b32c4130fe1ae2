#pragma once

#include "network/network.h"

namespace stagescope {

/// `item` is `whole` with inputs for one item of its batch. Gives a layer because of which running `item` on each item
/// in turn may not give the results of `whole`; nothing if it is certain to.
std::optional<LayerId> layerThatMixesItems(const Network& whole, const Network& item, std::int64_t batch);

} // namespace stagescope
