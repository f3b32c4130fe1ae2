#pragma once

#include "compiler/frontend/rewrites/unions.h"
#include "core/message.h"
#include "network/network.h"

#include <unordered_map>

namespace stagescope::rewrites {

/// One application of a rule.
struct Rewrite {
    Message reason;
    /// The layers that it worked on, the principal one first. All were there when the step began.
    Unions<LayerId>::List from;
};

/// What one step did to a network.
struct History {
    /// For each layer that was added, changed or removed, the last rewrite that did so.
    std::unordered_map<LayerId, std::shared_ptr<const Rewrite>> rewrites;
    /// For each output that took the place of another, that other.
    std::map<PortId, PortId> predecessors;
    /// Spells out each Rewrite::from.
    Unions<LayerId> sources;
};

} // namespace stagescope::rewrites
