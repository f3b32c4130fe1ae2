#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// A device has 512 MiB of DDR, of which the firmware keeps some.
constexpr std::int64_t kDeviceMemoryBytes = std::int64_t{500} << 20;

/// The DDR that a loaded network takes, in bytes.
struct DeviceMemory {
    std::int64_t constants = 0;
    /// Each stream has its own tensors, and two packets each of inputs and outputs in the queues.
    std::int64_t tensors = 0, queues = 0;

    std::int64_t total() const { return constants + tensors + queues; }
    bool fits() const { return total() <= kDeviceMemoryBytes; }
};

/// The graph must have its memory.
DeviceMemory deviceMemoryOf(const Graph& graph, int streams);

/// An error of kind too-large, with what is alive at the peak, if the device cannot load the snapshot's graph. It is a
/// warning for a blob or a dump that would fit in one stream, since there the host chooses how many to run.
std::optional<Finding> tooLarge(const Snapshot& snapshot);
/// A note on where the tensors in DDR take most, if there are any.
std::optional<Finding> memoryPeakOf(const Graph& graph);

} // namespace stagescope
