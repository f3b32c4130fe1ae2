#pragma once

#include "blob/records.h"

// How the stages of blobs from before release 2021.4 differ from those that the engine defines.
namespace stagescope::blob {

/// Whether a blob of that version gives dims and strides in place, as format 5.0 and those before it do.
bool isOlderFormat(std::int64_t major, std::int64_t minor);

/// Marks a stage whose release had fewer parameters, with the number of their bytes.
constexpr const char* kParameterBytesMark = "parameterBytes";

/// The stage as release 2021.4 would have written it, or nothing if its type is unknown. The result may
/// refer to `storage`.
std::optional<StageRecord> modernised(const StageRecord& record, bool isOlderFormat, std::vector<std::byte>& storage);
/// The reverse for the parameters, of which its own release had so many bytes.
void dropAdditions(std::string_view type, std::vector<std::byte>& parameters, std::size_t bytes);

} // namespace stagescope::blob
