#include "support/older_blob.h"

#include "blob/records.h"
#include "stages/hardware.h"

#include <algorithm>
#include <cstring>

namespace stagescope::test {
namespace {

using Bytes = std::vector<std::byte>;

void append(Bytes& out, std::span<const std::byte> bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

template <typename... Numbers>
void words(Bytes& out, Numbers... numbers) {
    const std::array all{static_cast<std::uint32_t>(numbers)...};
    append(out, std::as_bytes(std::span(all)));
}

Bytes withLength(const Bytes& rest) {
    Bytes out;
    words(out, rest.size() + sizeof(std::uint32_t));
    append(out, rest);
    return out;
}

void describe(Bytes& out, const blob::Buffer& buffer) {
    const DataDesc& desc = buffer.desc;
    words(out, std::ranges::find(blob::kTypes, desc.type) - blob::kTypes.begin(), desc.order.code(), desc.rank());
    for (const DimValues& values : {desc.dims, buffer.strides})
        for (const Dim dim : desc.order.dims())
            words(out, values[dim]);
}

std::uint32_t addPorts(Bytes& out, const std::vector<blob::PortRecord>& ports) {
    const auto start = static_cast<std::uint32_t>(out.size());
    for (auto [name, buffer] : ports) {
        name.resize((name.size() / blob::kNameAlignment + 1) * blob::kNameAlignment);
        words(out, buffer.port, buffer.placement.packetOffset, name.size());
        append(out, std::as_bytes(std::span(name)));
        describe(out, buffer);
    }
    return start;
}

Bytes stageAt(const blob::Records& records, std::size_t index) {
    const blob::StageRecord& stage = records.stages[index];
    const bool isHardware = stage.code == stages::MyriadXHwOp.code;
    const bool isHost = index + 1 < records.stages.size() && records.stages[index + 1].injected;
    Bytes parameters(stage.parameters.begin(), stage.parameters.end()), out;
    if (isHardware)
        words(parameters, isHost);
    if (isHost)
        append(parameters, stageAt(records, index + 1));
    words(out, stage.code, stage.shaves);
    append(out, withLength(parameters));
    if (isHardware)
        words(out, stage.buffers.size());
    for (const blob::Buffer& buffer : stage.buffers) {
        describe(out, buffer);
        words(out, buffer.placement.location);
        if (buffer.port >= 0) {
            const blob::Buffer& port = (buffer.isWritable() ? records.outputs : records.inputs)[buffer.port].buffer;
            words(out, buffer.port, byteSize(port.desc, port.strides));
        }
        words(out, buffer.placement.offset);
    }
    words(out, stage.code, blob::kStageBorder);
    return withLength(out);
}

} // namespace

Bytes inOlderFormat(const Bytes& blob, std::uint32_t versionMajor) {
    const blob::Records records = blob::readRecords(blob);
    blob::Header header = records.header;
    Bytes out(blob.begin(), blob.begin() + header.inputTable);
    header.versionMajor = versionMajor;
    header.inputTable = addPorts(out, records.inputs);
    header.outputTable = addPorts(out, records.outputs);
    header.stageSection = out.size();
    for (std::size_t index = 0; index < records.stages.size(); ++index)
        if (!records.stages[index].injected)
            append(out, stageAt(records, index));
    header.constantSection = out.size();
    append(out, std::span(blob).subspan(records.header.constantSection));
    header.fileSize = out.size();
    std::memcpy(out.data() + sizeof blob::kElfPrefix, &header, sizeof header);
    return out;
}

} // namespace stagescope::test
