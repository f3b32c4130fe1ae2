#include "depthai/superblob.h"

#include "blob/reader.h"
#include "core/error.h"
#include "depthai/bsdiff.h"

namespace stagescope::depthai {
namespace {

/// The header has the size of the base and of each patch, big-endian.
constexpr std::size_t kWordBytes = 8, kHeaderBytes = (1 + kMostShaves) * kWordBytes;

void appendSize(Bytes& bytes, std::uint64_t size) {
    for (int shift = 56; shift >= 0; shift -= 8)
        bytes.push_back(static_cast<std::byte>(size >> shift));
}

/// The base, and then the patches.
std::vector<ByteView> partsOf(ByteView file) {
    require<InputError>(looksLikeSuperblob(file), "it does not start as a superblob does");
    std::vector<ByteView> parts;
    ByteView rest = file.subspan(kHeaderBytes);
    for (std::size_t word = 0; word < kHeaderBytes; word += kWordBytes) {
        std::uint64_t size = 0;
        for (const std::byte byte : file.subspan(word, kWordBytes))
            size = size << 8 | std::to_integer<std::uint64_t>(byte);
        require<InputError>(size <= rest.size(), "the superblob is shorter than its header says, so it is cut short");
        parts.push_back(rest.first(size));
        rest = rest.subspan(size);
    }
    require<InputError>(rest.empty(), "the superblob is longer than its header says");
    return parts;
}

} // namespace

Bytes writeSuperblob(ByteView base, const Patches& patches) {
    Bytes file;
    appendSize(file, base.size());
    for (const Bytes& patch : patches)
        appendSize(file, patch.size());
    append(file, base);
    for (const Bytes& patch : patches)
        append(file, patch);
    return file;
}

bool looksLikeSuperblob(ByteView start) {
    return start.size() > kHeaderBytes && start[0] == std::byte{0} && looksLikeBlob(start.subspan(kHeaderBytes));
}

Bytes blobInSuperblob(ByteView superblob, int shaves) {
    require<InputError>(shaves >= 1 && shaves <= kMostShaves, "a superblob has blobs for 1 to 16 SHAVEs, not for {0}",
                        shaves);
    const std::vector<ByteView> parts = partsOf(superblob);
    return parts[shaves].empty() ? Bytes(parts[0].begin(), parts[0].end()) : patched(parts[0], parts[shaves]);
}

} // namespace stagescope::depthai
