#pragma once

#include "blob/records.h"

// How the stages of blobs from before release 2021.4 differ from those that the engine defines.
namespace stagescope::blob {

/// The last format that gives dims and strides in place.
constexpr std::uint32_t kLastOlderFormat = 5;

/// Marks a stage whose release had fewer parameters, with the number of their bytes.
constexpr const char* kParameterBytesMark = "parameterBytes";

/// The stage as release 2021.4 would have written it, or nothing if its meaning has changed since. The result may
/// refer to `storage`.
std::optional<StageRecord> modernised(const StageRecord& record, bool isOlderFormat, std::vector<std::byte>& storage);

} // namespace stagescope::blob
