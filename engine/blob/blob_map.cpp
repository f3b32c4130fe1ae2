#include "blob/blob_map.h"

#include "blob/layout.h"
#include "blob/writer.h"

#include <cstring>

namespace stagescope {

BlobMap mapBlob(const Graph& graph) {
    const std::vector<std::byte> bytes = writeBlob(graph);
    blob::Header header;
    std::memcpy(&header, bytes.data() + sizeof blob::kElfPrefix, sizeof header);
    BlobMap map{.constantSection = header.constantSection};
    std::size_t offset = header.stageSection;
    for (const StageRef stage : stagesInBlob(graph)) {
        // A record begins with its length.
        std::uint32_t length = 0;
        const std::byte* start = bytes.data() + offset;
        std::memcpy(&length, start, sizeof length);
        map.stages[stage.id()] = {offset, {start, start + length}};
        offset += length;
    }
    return map;
}

} // namespace stagescope
