#pragma once

#include "compiler/compilation.h"

namespace stagescope {

/// The leading snapshots that do not depend on the share of the chip, for Compilation::reuse() under another share.
std::vector<std::shared_ptr<const Snapshot>> snapshotsFor(const Resources& resources,
                                                          std::vector<std::shared_ptr<const Snapshot>> snapshots);

/// Calls `work` for 1 to `most` SHAVEs, on all cores. It gets hooks that any thread may use; those of `progress` are
/// called on the caller's thread only.
void forEachShaveCount(int most, const Progress& progress,
                       const std::function<void(int shaves, const Progress& quiet)>& work);

} // namespace stagescope
