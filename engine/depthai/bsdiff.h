#pragma once

#include "depthai/bytes.h"

#include <mutex>
#include <unordered_map>

// Patches in the format BSDIFF40: a header, and three bzip2 streams with steps, differences and new bytes.
namespace stagescope::depthai {

/// Makes patches from one blob to others, on any thread. Blobs of one network share whole constants, only at other
/// places, so it looks for equal runs by their hashes and needs no suffix array.
class Differ {
public:
    /// The bytes must outlive it.
    explicit Differ(ByteView base);

    Bytes patchTo(ByteView target) const;

private:
    /// Bytes of the target that the base has too.
    struct Run {
        std::size_t inBase = 0, inTarget = 0, length = 0;
    };

    std::vector<Run> runsIn(ByteView target) const;
    Bytes packedZeros(std::size_t count) const;

    ByteView base_;
    mutable std::mutex mutex_;
    mutable std::map<std::size_t, Bytes> packedZeros_;
    std::unordered_map<std::size_t, std::size_t> placesByHash_;
};

/// Throws InputError if the patch is damaged, or would give more than kMostUnpackedBytes.
Bytes patched(ByteView base, ByteView patch);

} // namespace stagescope::depthai
