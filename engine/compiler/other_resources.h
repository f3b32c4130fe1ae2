#pragma once

#include "compiler/compilation.h"

namespace stagescope {

/// The leading snapshots that do not depend on the share of the chip, for Compilation::reuse() under another share.
std::vector<std::shared_ptr<const Snapshot>> snapshotsFor(const Resources& resources,
                                                          std::vector<std::shared_ptr<const Snapshot>> snapshots);

} // namespace stagescope
