#pragma once

#include "network/network.h"

#include <set>

namespace stagescope {

/// Where a network can be cut (--output) so that some of the file's layers, and all that depends on them, are left out.
/// It goes by the source network: its tensors are the ones that the user can name, and the compiler's graph no longer
/// shows what depends on a shape.
class Cuts {
public:
    /// The network must outlive it.
    Cuts(const Network& network, const std::set<std::string>& leftOut);

    /// The last tensors before these layers of the file that can still be computed.
    std::vector<std::string> before(const std::vector<std::string>& layers) const;
    /// The same for all outputs, so every other branch is kept.
    std::vector<std::string> whole() const;

private:
    std::vector<std::string> lastBefore(std::vector<PortId> pending) const;

    const Network& network_;
    std::set<LayerId> blocked_;
    /// Those whose values the host does not have anyway, as it has inputs, constants and shapes.
    std::set<LayerId> computed_;
};

} // namespace stagescope
