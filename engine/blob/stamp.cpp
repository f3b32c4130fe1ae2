#include "blob/stamp.h"

#include "blob/cursor.h"
#include "blob/layout.h"

namespace stagescope {

std::vector<std::byte> stampedForDepthAi(std::vector<std::byte> blob) {
    constexpr std::pair<std::uint32_t, std::uint32_t> kRelease{2021, 4};
    blob::Cursor in(blob);
    in.take(sizeof blob::kElfPrefix);
    auto header = in.read<blob::Header>();
    const std::pair version(header.versionMajor, header.versionMinor);
    require<InputError>(version == kRelease || header.versionMajor == blob::Header().versionMajor,
                        "a blob of version {0}.{1} cannot be stamped as one of release 2021.4", version.first,
                        version.second);
    header.versionMajor = kRelease.first;
    header.versionMinor = kRelease.second;
    std::memcpy(blob.data() + sizeof blob::kElfPrefix, &header, sizeof header);
    return blob;
}

} // namespace stagescope
