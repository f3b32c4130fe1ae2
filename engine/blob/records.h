#pragma once

#include "blob/layout.h"
#include "graph/nodes.h"

// What a blob says, checked against its own bounds but not yet a graph.
namespace stagescope::blob {

/// Where the device finds dims that a stage writes.
struct DimsPlace {
    Location location = Location::None;
    /// Which of the network's outputs they lie in; otherwise -1.
    int port = -1;
    int offset = 0;

    auto operator<=>(const DimsPlace&) const = default;
};

/// A tensor, and where it lies.
struct Buffer {
    DataDesc desc;
    DimValues strides;
    /// In format 6.0 each tensor has a stridesOffset of its own, so equal buffers are the same tensor.
    Placement placement;
    /// Which of the network's inputs or outputs it lies in; otherwise -1.
    int port = -1;
    /// Set if the shape depends on the data. The inner dims are then what the strides leave room for, and the
    /// outermost is 1.
    std::optional<DimsPlace> dynamicDims;

    bool isWritable() const;
    /// From the first byte of its first element to the last of its last.
    std::int64_t extent() const;
    /// Exact for two regions of one tensor; otherwise it may be true for buffers that only interleave.
    bool overlaps(const Buffer& other) const;
    bool operator==(const Buffer&) const = default;
};

struct PortRecord {
    std::string name;
    Buffer buffer;
};

struct StageRecord {
    int code = 0;
    int shaves = 0;
    std::span<const std::byte> parameters;
    std::vector<Buffer> buffers;
    /// Whether it runs beside the hardware stage before it.
    bool injected = false;
};

/// Refers to the file's bytes.
struct Records {
    Header header;
    /// Format 5.0 and those before it give dims and strides in place, and some stages other parameters.
    bool isOlderFormat = false;
    std::vector<PortRecord> inputs;
    std::vector<PortRecord> outputs;
    std::vector<StageRecord> stages;
};

/// Throws InputError with the cause.
Records readRecords(std::span<const std::byte> file);

} // namespace stagescope::blob
