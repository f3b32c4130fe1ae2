#include "blob/records.h"

#include "blob/cursor.h"
#include "blob/older_releases.h"
#include "core/require_counted.h"
#include "graph/graph.h"
#include "stages/hardware.h"

#include <algorithm>

namespace stagescope::blob {
namespace {

using ByteSpan = std::span<const std::byte>;

constexpr std::size_t kWord = sizeof(std::uint32_t);
/// Far above any real blob's.
constexpr std::uint32_t kMaxStages = 200'000, kMaxPorts = 10'000, kUsualBatches = 65'536, kMaxUnits = 1024;
constexpr std::uint32_t kMaxBytes = std::numeric_limits<int>::max();
constexpr std::size_t kMaxBuffers = 1024;
constexpr int kMaxCode = 4095;
constexpr std::uint32_t kFirstPublicFormat = 4;
/// Luxonis stamps blobs with the year of the release.
constexpr std::uint32_t kFirstStampYear = 2020, kLastStampYear = 2022;

void checkHeader(const Header& header, std::size_t fileSize) {
    require<InputError>(header.fileSize <= fileSize, "it is cut short: it has {0} of its {1} bytes", fileSize,
                        header.fileSize);
    require<InputError>(std::ranges::is_sorted(std::array<std::size_t, 6>{
                            sizeof kElfPrefix + sizeof header, header.inputTable, header.outputTable,
                            header.stageSection, header.constantSection, header.fileSize}) &&
                            header.constantSection % kWord == 0,
                        "its sections are not where they can be");
    require<InputError>(header.stageCount <= kMaxStages, "it has {0} stages, and the limit is {1}", header.stageCount,
                        kMaxStages);
    require<InputError>(std::max(header.inputCount, header.outputCount) <= kMaxPorts,
                        "it has more than {0} inputs or outputs", kMaxPorts);
    // Each item has a part of the input.
    require<InputError>(header.batch >= 1 && header.batch <= std::max(kUsualBatches, header.inputBytes),
                        "it has a batch of {0}", header.batch);
    requireCounted<InputError>(std::max(header.shaves, header.cmxSlices) <= kMaxUnits,
                               "it wants {0} SHAVE and {1} CMX slices", "it wants {0} SHAVEs and {1} CMX slices",
                               header.shaves, header.cmxSlices);
    require<InputError>(std::max({header.fileSize, header.inputBytes, header.outputBytes, header.bssBytes}) <=
                            kMaxBytes,
                        "it wants more than 2 GiB of memory");
}

DimsOrder readOrder(Cursor& in) {
    const std::uint32_t code = in.read();
    const int rank = in.size();
    unsigned seen = 0;
    int digits = 0;
    for (std::uint32_t rest = code; rest != 0; rest >>= 4, ++digits) {
        const std::uint32_t digit = rest & 0xfU;
        require<InputError>(digit >= 1 && digit <= kMaxRank && (seen & (1U << digit)) == 0, "{0} is not a dims order",
                            code);
        seen |= 1U << digit;
    }
    require<InputError>(rank > 0 && rank == digits, "a tensor of rank {0} has a dims order of rank {1}", rank, digits);
    return DimsOrder(code);
}

DimValues readValues(Cursor& in, DimsOrder order) {
    DimValues values;
    for (const Dim dim : order.dims())
        values.set(dim, in.size());
    return values;
}

Location readLocation(Cursor& in) {
    const int location = in.size();
    require<InputError>(location <= static_cast<int>(Location::CMX), "there is no location {0}", location);
    return static_cast<Location>(location);
}

/// As far as the strides tell, which is not at all for the outermost dimension.
DimValues largestDims(DimsOrder order, const DimValues& strides) {
    DimValues dims;
    for (int position = 0; position < order.rank(); ++position) {
        const int step = strides[order.at(position)];
        dims.set(order.at(position),
                 position + 1 < order.rank() && step > 0 ? strides[order.at(position + 1)] / step : 1);
    }
    return dims;
}

/// A hardware stage's parameters end with a count of 0, or with a count of 1 and a whole stage. This takes that off
/// without reading the descriptors before it, and gives the stage, if there is one.
ByteSpan detachInjected(ByteSpan& parameters) {
    const auto wordAt = [all = parameters](std::size_t offset) { return Cursor(all.subspan(offset)).read(); };
    const std::size_t size = parameters.size();
    require<InputError>(size >= kWord, "a hardware stage has no parameters");
    std::size_t start = size;
    if (wordAt(size - kWord) != 0) {
        for (start = kWord; start + 2 * kWord <= size; start += kWord)
            if (wordAt(start - kWord) == 1 && wordAt(start) == size - start &&
                wordAt(start + kWord) == wordAt(size - 2 * kWord))
                break;
        require<InputError>(start + 2 * kWord <= size, "the stage that is injected into it cannot be found");
    }
    const ByteSpan injected = parameters.subspan(start);
    parameters = parameters.first(start - kWord);
    return injected;
}

class RecordReader {
public:
    explicit RecordReader(ByteSpan file) : file_(file) {}

    Records read() {
        readVersion();
        const Header& header = records_.header;
        try {
            readSections();
        } catch (const Error& error) {
            if (header.versionMajor >= kFirstPublicFormat)
                throw;
            throw InputError(
                msg("its format is {0}.{1}, which Intel never published, and it is not laid out as 4.0 is: {2}",
                    header.versionMajor, header.versionMinor, error.message()));
        }
        return std::move(records_);
    }

private:
    void readSections() {
        const Header& header = records_.header;
        checkHeader(header, file_.size());
        readPorts(section(header.inputTable, header.outputTable), header.inputCount, Location::Input, records_.inputs);
        readPorts(section(header.outputTable, header.stageSection), header.outputCount, Location::Output,
                  records_.outputs);
        Cursor stages = section(header.stageSection, header.constantSection);
        for (std::uint32_t index = 0; index < header.stageCount; ++index) {
            try {
                readStage(stages, false);
            } catch (const Error& error) {
                throw InputError(msg("in stage {0}, {1}", index, error.message()));
            }
        }
    }

    Cursor section(std::size_t from, std::size_t to) const { return Cursor(file_.subspan(from, to - from)); }

    void readVersion() {
        Cursor in(file_);
        in.take(sizeof kElfPrefix);
        const Header& header = records_.header = in.read<Header>();
        const std::uint32_t major = header.versionMajor;
        records_.isOlderFormat = isOlderFormat(major, header.versionMinor);
        require<InputError>(major <= Header().versionMajor || (major >= kFirstStampYear && major <= kLastStampYear),
                            "its format is {0}.{1}, which is newer than any that we know; the last is 6.0", major,
                            header.versionMinor);
    }

    /// Reads an offset in the constants section, and the number for each dimension that lies there.
    DimValues readIndirect(Cursor& in, DimsOrder order, int& offset) const {
        offset = in.size();
        Cursor constants = section(records_.header.constantSection, records_.header.fileSize);
        constants.take(offset);
        return readValues(constants, order);
    }

    void readDimsAndStrides(Cursor& in, Buffer& buffer) const {
        DataDesc& desc = buffer.desc;
        if (const Location dims = readLocation(in); dims == Location::Blob) {
            desc.dims = readIndirect(in, desc.order, buffer.placement.dimsOffset);
        } else {
            buffer.dynamicDims = DimsPlace{.location = dims, .offset = in.size()};
        }
        require<InputError>(readLocation(in) == Location::Blob, "a tensor's strides are not constant");
        buffer.strides = readIndirect(in, desc.order, buffer.placement.stridesOffset);
        if (buffer.dynamicDims)
            desc.dims = largestDims(desc.order, buffer.strides);
    }

    Buffer readDescription(Cursor& in) const {
        Buffer buffer;
        DataDesc& desc = buffer.desc;
        const std::uint32_t type = in.read();
        require<InputError>(type < kTypes.size(), "there is no element type {0}", type);
        desc.type = kTypes[type];
        desc.order = readOrder(in);
        if (records_.isOlderFormat) {
            desc.dims = readValues(in, desc.order);
            buffer.strides = readValues(in, desc.order);
        } else {
            readDimsAndStrides(in, buffer);
        }
        const std::int64_t elements = elementCount(desc.shape());
        require<InputError>(elements > 0 && elements * desc.elementSize() <= byteSize(desc, buffer.strides),
                            "a tensor of shape {0} cannot have the strides {1}", toString(desc.shape()),
                            toString(buffer.strides));
        return buffer;
    }

    void readPorts(Cursor in, std::uint32_t count, Location location, std::vector<PortRecord>& ports) const {
        const Header& header = records_.header;
        const std::int64_t packetBytes = location == Location::Input ? header.inputBytes : header.outputBytes;
        for (int index = 0; index < static_cast<int>(count); ++index) {
            require<InputError>(in.size() == index, "its inputs or outputs are not numbered in turn");
            const int packetOffset = in.size();
            const ByteSpan name = in.take(in.size());
            const auto* letters = reinterpret_cast<const char*>(name.data());
            PortRecord port{{letters, std::find(letters, letters + name.size(), '\0')}, readDescription(in)};
            require<InputError>(!port.buffer.dynamicDims, "{0} has no largest shape", port.name);
            port.buffer.port = index;
            port.buffer.placement.location = location;
            port.buffer.placement.packetOffset = packetOffset;
            require<InputError>(packetOffset + port.buffer.extent() <= packetBytes, "{0} lies outside its packet",
                                port.name);
            ports.push_back(std::move(port));
        }
    }

    /// Reads which port the buffer lies in, if any, and gives the size of what it lies in.
    std::int64_t readContainer(Cursor& in, Buffer& buffer) const {
        const Header& header = records_.header;
        const Location location = buffer.placement.location;
        if (location == Location::Blob)
            return header.fileSize - header.constantSection;
        if (location == Location::BSS)
            return header.bssBytes;
        if (location == Location::CMX)
            return std::int64_t{header.cmxSlices} * kCmxSliceBytes;
        const auto& ports = location == Location::Input ? records_.inputs : records_.outputs;
        buffer.port = in.size();
        require<InputError>(buffer.port < std::ssize(ports), "there is no input or output {0}", buffer.port);
        const auto& [name, whole] = ports[buffer.port];
        buffer.placement.packetOffset = whole.placement.packetOffset;
        const int size = in.size();
        require<InputError>(size == byteSize(whole.desc, whole.strides), "{0} is given two different sizes", name);
        return size;
    }

    Buffer readBuffer(Cursor& in) const {
        Buffer buffer = readDescription(in);
        Placement& placement = buffer.placement;
        placement.location = readLocation(in);
        const bool isFake = placement.location == Location::None;
        const std::int64_t room = isFake ? 0 : readContainer(in, buffer);
        if (buffer.dynamicDims && buffer.dynamicDims->location == Location::Output) {
            Buffer dims{.placement = {.location = Location::Output}};
            readContainer(in, dims);
            buffer.dynamicDims->port = dims.port;
        }
        placement.offset = in.size();
        require<InputError>(
            isFake || (placement.offset + buffer.extent() <= room && placement.offset % buffer.desc.elementSize() == 0),
            "a tensor of {0} bytes cannot lie at offset {1} of {2}, which has {3} bytes", buffer.extent(),
            placement.offset, toString(placement.location), room);
        return buffer;
    }

    void readStage(Cursor& stages, bool injected) {
        Cursor in = stages.takeWithLength();
        StageRecord stage{.code = in.size(), .shaves = in.size(), .injected = injected};
        require<InputError>(stage.code <= kMaxCode, "{0} cannot be a stage type", stage.code);
        stage.parameters = in.takeWithLength().rest();
        const bool isHardware = stage.code == stages::MyriadXHwOp.code;
        require<InputError>(!isHardware || !injected, "a hardware stage is injected into another");
        Cursor guest(isHardware ? detachInjected(stage.parameters) : ByteSpan());
        const std::size_t announced = isHardware ? in.size() : 0;
        while (in.rest().size() > 2 * kWord) {
            require<InputError>(stage.buffers.size() < kMaxBuffers, "there are more than {0} buffers", kMaxBuffers);
            stage.buffers.push_back(readBuffer(in));
        }
        require<InputError>(in.size() == stage.code && in.read() == kStageBorder &&
                                (!isHardware || announced == stage.buffers.size()),
                            "the stage does not end where it should");
        records_.stages.push_back(std::move(stage));
        if (!guest.atEnd())
            readStage(guest, true);
    }

    ByteSpan file_;
    Records records_;
};

} // namespace

Records readRecords(std::span<const std::byte> file) {
    return RecordReader(file).read();
}

} // namespace stagescope::blob
