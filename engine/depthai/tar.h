#pragma once

#include "core/progress.h"
#include "depthai/bytes.h"

// Tar files, in memory only: no member ever touches the disk.
namespace stagescope::depthai {

enum class Compression { None, Gzip, Xz };

constexpr int kMostMembers = 256;

/// The plain files by their paths, without a leading "./".
using Members = std::map<std::string, Bytes>;

/// The same members give the same bytes.
Bytes writeTar(const Members& members, Compression compression, const Progress& progress = {});

/// Whether it starts as a tar file, or as any file that gzip or xz has packed.
bool looksLikeTar(ByteView start);
/// Leaves out links, folders and devices. Throws InputError with the cause, also past kMostMembers and past
/// kMostUnpackedBytes.
Members readTar(ByteView file, const Progress& progress = {});

} // namespace stagescope::depthai
