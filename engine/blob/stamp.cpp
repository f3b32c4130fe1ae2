#include "blob/stamp.h"

#include "blob/cursor.h"
#include "blob/layout.h"

namespace stagescope {
namespace {

using Version = std::pair<std::uint32_t, std::uint32_t>;
constexpr Version kFormat{blob::Header().versionMajor, blob::Header().versionMinor};

blob::Header headerOf(std::span<const std::byte> bytes) {
    blob::Cursor in(bytes);
    in.take(sizeof blob::kElfPrefix);
    return in.read<blob::Header>();
}

std::vector<std::byte> withVersion(std::vector<std::byte> bytes, Version version) {
    blob::Header header = headerOf(bytes);
    std::tie(header.versionMajor, header.versionMinor) = version;
    std::memcpy(bytes.data() + sizeof blob::kElfPrefix, &header, sizeof header);
    return bytes;
}

} // namespace

std::vector<std::byte> stampedForDepthAi(std::vector<std::byte> blob) {
    constexpr Version kRelease{2021, 4};
    const blob::Header header = headerOf(blob);
    const Version version(header.versionMajor, header.versionMinor);
    require<InputError>(version == kRelease || version.first == kFormat.first,
                        "a blob of version {0}.{1} cannot be stamped as one of release 2021.4", version.first,
                        version.second);
    return withVersion(std::move(blob), kRelease);
}

std::vector<std::byte> unstamped(std::vector<std::byte> blob) {
    return withVersion(std::move(blob), kFormat);
}

} // namespace stagescope
