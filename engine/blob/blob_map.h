#pragma once

#include "graph/graph.h"

namespace stagescope {

/// Where a compiled graph's stages and constants lie in its blob.
struct BlobMap {
    struct Record {
        std::size_t offset = 0;
        std::vector<std::byte> bytes;
    };

    /// An injected stage has none: it lies inside its host's.
    std::map<StageId, Record> stages;
    /// A constant's offset counts from here.
    std::size_t constantSection = 0;
};

/// Writes the blob to find out. Throws CompileError, as writeBlob() does.
BlobMap mapBlob(const Graph& graph);

} // namespace stagescope
