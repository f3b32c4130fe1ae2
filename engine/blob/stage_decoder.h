#pragma once

#include "blob/records.h"
#include "stages/stage_type.h"

namespace stagescope::blob {

struct DecodedStage {
    const StageType* type = nullptr;
    /// Set if the stage is opaque.
    std::string foreignType;
    Params params;
    /// The port of each buffer.
    std::vector<BufferSlot> slots;
    /// The record's, as today's release would list them.
    std::vector<Buffer> buffers;
    /// Whether some parameters are ours, because the blob's release did not have them yet.
    bool hasFewerParameters = false;
};

/// A stage whose type is unknown or whose parameters are not those of its type becomes
/// opaque. Which of an unknown type's buffers are outputs is a guess, for which `wasWritten` says whether an earlier
/// stage wrote that very tensor.
DecodedStage decodeStage(const StageRecord& record, bool isOlderFormat,
                         const std::function<bool(const Buffer&)>& wasWritten);

/// The entries of `buffers` whose slot is on this side, by rising port.
template <typename Item>
std::vector<Item> portsOn(BufferSlot::Side side, const std::vector<BufferSlot>& slots,
                          const std::vector<Item>& buffers) {
    std::vector<Item> ports;
    for (std::size_t index = 0; index < slots.size(); ++index)
        if (slots[index].side == side) {
            ports.resize(std::max<std::size_t>(ports.size(), slots[index].port + 1));
            ports[slots[index].port] = buffers[index];
        }
    return ports;
}

} // namespace stagescope::blob
