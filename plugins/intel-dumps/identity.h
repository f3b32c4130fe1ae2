#pragma once

#include "intel-dumps/dump.h"

// Which stages and tensors of a dump are those of the dump before it.
namespace stagescope::dumps {

/// For each of `now`, the place of the same thing in `before`, or -1. It has the same name and type, and `ids` gives it
/// an id. An address alone proves nothing, since the compiler gives the memory of what it removes to what it makes
/// next.
std::vector<int> placesBefore(const std::vector<DumpedStage>& before, const std::vector<StageId>& ids,
                              const std::vector<DumpedStage>& now);
std::vector<int> placesBefore(const std::vector<DumpedTensor>& before, const std::vector<DataId>& ids,
                              const std::vector<DumpedTensor>& now);

} // namespace stagescope::dumps
