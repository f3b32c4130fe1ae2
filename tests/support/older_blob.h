#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace stagescope::test {

/// A blob of format 6.0 laid out as those up to 5.0 are, which give dims and strides in place.
std::vector<std::byte> inOlderFormat(const std::vector<std::byte>& blob, std::uint32_t versionMajor);

} // namespace stagescope::test
