#pragma once

#include "depthai/bytes.h"

#include <array>

// A superblob holds a network's blob for 8 SHAVEs, and a patch from there to the blob for each other number.
namespace stagescope::depthai {

constexpr int kBaseShaves = 8, kMostShaves = 16;

/// For 1 SHAVE first. An empty one stands for the base itself.
using Patches = std::array<Bytes, kMostShaves>;

Bytes writeSuperblob(ByteView base, const Patches& patches);

bool looksLikeSuperblob(ByteView start);
/// Throws InputError with the cause.
Bytes blobInSuperblob(ByteView superblob, int shaves);

} // namespace stagescope::depthai
