#pragma once

#include "network/network.h"

#include <set>

namespace stagescope::ir {

/// The names of the layers whose constants the shapes do not settle.
struct Doubts {
    /// They have plausible values.
    std::vector<std::string> guessed;
    /// Their constants hold no values at all, so that nothing can go on with wrong ones.
    std::vector<std::string> unknown;

    std::vector<Message> remarks() const;
};

/// In a network of stand-ins, gives the constants that decide shapes values that yield the declared shapes. Those of
/// the layers in `vague` are not to be trusted, because the file leaves them open.
void recoverShapeConstants(Network& network, const std::set<LayerId>& vague, Doubts& doubts);

} // namespace stagescope::ir
