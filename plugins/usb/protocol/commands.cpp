#include "protocol/commands.h"

namespace stagescope::usb {
namespace {

constexpr std::uint32_t kMyriadX = 0x2480;
constexpr std::uint32_t kBlobMagic = 9709;
constexpr std::uint32_t kHostReads = 0x0001, kHostWrites = 0x0100;

} // namespace

Bytes Capabilities::encode() const {
    Bytes reply = packWords(graphs, fifos, memory, executors, 2, kMyriadX);
    reply.resize(kBytes);
    return reply;
}

Capabilities Capabilities::decode(ByteSpan reply) {
    return {wordAt(reply, 0), wordAt(reply, 4), wordAt(reply, 8), wordAt(reply, 12)};
}

Bytes TensorDescriptor::encode() const {
    return packWords(n, c, w, h, bytes);
}

TensorDescriptor TensorDescriptor::decode(ByteSpan packet) {
    return {wordAt(packet, 0), wordAt(packet, 4), wordAt(packet, 8), wordAt(packet, 12), wordAt(packet, 16)};
}

Bytes GraphCommand::encode() const {
    Packer packet;
    packet.words(type, id);
    if (type == BufferAllocate)
        packet.name(stream).words(elements).bytes(descriptor.encode()).words(hostWrites ? kHostWrites : kHostReads);
    else if (type < BufferAllocate)
        packet.name(stream).words(inputFifo, outputFifo, executors);
    return packet.done();
}

GraphCommand GraphCommand::decode(ByteSpan packet) {
    const std::uint32_t number = wordAt(packet, 0);
    require<DeviceError>(number <= GetDebug, "There is no graph command {0}.", number);
    GraphCommand command{.type = static_cast<Type>(number), .id = wordAt(packet, 4)};
    require<DeviceError>(packet.size() == command.encode().size(), "Graph command {0} cannot have {1} bytes.", number,
                         packet.size());
    if (command.type == Allocate || command.type == Verify || command.type == AllocationVerify) {
        command.stream = nameAt(packet, 8);
        command.executors = wordAt(packet, 80);
    } else if (command.type == Trigger) {
        command.inputFifo = wordAt(packet, 72);
        command.outputFifo = wordAt(packet, 76);
    } else if (command.type == BufferAllocate) {
        command.stream = nameAt(packet, 8);
        command.elements = wordAt(packet, 72);
        command.descriptor = TensorDescriptor::decode(packet.subspan(76));
        command.hostWrites = (wordAt(packet, 96) & kHostWrites) != 0;
    }
    return command;
}

BlobSummary::BlobSummary(ByteSpan blob)
    : isOfOurFormat(wordAt(fieldAt(blob, 0, kHeaderBytes), 52) == kBlobMagic && wordAt(blob, 60) == 6),
      stages(wordAt(blob, 76)), inputBytes(wordAt(blob, 80)), outputBytes(wordAt(blob, 84)),
      scratchBytes(wordAt(blob, 92)), cmxSlices(wordAt(blob, 96)), shaves(wordAt(blob, 100)) {}

bool BlobSummary::fitsChip(std::uint32_t executors) const {
    return executors > 0 && shaves <= kChipShaves / executors && cmxSlices <= kChipCmxSlices / executors;
}

} // namespace stagescope::usb
