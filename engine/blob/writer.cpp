#include "blob/writer.h"

#include "blob/layout.h"
#include "blob/older_releases.h"
#include "blob/parameter_bytes.h"
#include "core/arithmetic.h"
#include "core/error.h"
#include "graph/passing_contents.h"
#include "network/missing_weights.h"
#include "stages/recorded.h"
#include "stages/stage_type.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace stagescope {
namespace {

static_assert(std::endian::native == std::endian::little, "blobs are little-endian");

class Bytes {
public:
    template <typename Value>
    void append(const Value& value) {
        const auto* first = reinterpret_cast<const std::byte*>(&value);
        bytes.insert(bytes.end(), first, first + sizeof value);
    }
    void word(std::int64_t value) { append(static_cast<std::uint32_t>(value)); }
    void padTo(std::size_t size) { bytes.resize(size); }
    /// Pads to the start of a section, and returns its offset.
    std::uint32_t startSection() {
        padTo(alignUp(bytes.size(), blob::kSectionAlignment));
        return static_cast<std::uint32_t>(bytes.size());
    }
    void overwrite(std::size_t offset, const void* from, std::size_t size) {
        require(offset + size <= bytes.size(), "a constant lies outside the blob");
        std::memcpy(bytes.data() + offset, from, size);
    }
    /// Writes a word with the size of itself and of all that `writeRest` adds.
    template <typename Writer>
    void withLength(Writer writeRest) {
        const std::size_t start = bytes.size();
        word(0);
        writeRest();
        const auto length = static_cast<std::uint32_t>(bytes.size() - start);
        overwrite(start, &length, sizeof length);
    }

    std::vector<std::byte> bytes;
};

class BlobWriter {
public:
    BlobWriter(const Graph& graph, const Progress& progress)
        : graph_(graph), progress_(progress), inputs_(graph.dataOf(DataUsage::Input)),
          outputs_(graph.dataOf(DataUsage::Output)) {}

    std::vector<std::byte> write() {
        blob::Header header = summary();
        // Enough for nearly every blob. One that grew step by step would leave all its earlier sizes behind.
        constexpr std::size_t kRoomForStage = 512;
        out_.bytes.reserve(graph_.info().memory->blob + kRoomForStage * graph_.stageCount());
        out_.append(blob::kElfPrefix);
        out_.append(header);
        header.inputTable = portTable(inputs_);
        header.outputTable = portTable(outputs_);
        header.stageSection = out_.startSection();
        for (const StageRef each : stagesInBlob(graph_)) {
            progress_.checkpoint();
            stage(each);
            ++header.stageCount;
            header.hasHardwareStage |= each.category() == StageCategory::Hardware ? 1 : 0;
            header.hasShaveStage |= each.category() == StageCategory::Shave ? 1 : 0;
            header.hasDmaStage |= each.category() == StageCategory::Dma ? 1 : 0;
        }
        header.constantSection = out_.startSection();
        if (graph_.info().constantsSection) {
            header.fileSize = keptConstants(header.constantSection);
        } else {
            constants(header.constantSection);
            header.fileSize = out_.startSection();
        }
        out_.overwrite(sizeof blob::kElfPrefix, &header, sizeof header);
        return std::move(out_.bytes);
    }

private:
    blob::Header summary() const {
        const GraphInfo& info = graph_.info();
        blob::Header header;
        if (const auto version = info.marks.integers(blob::kVersionMark); !version.empty()) {
            require(!blob::isOlderFormat(version.at(0), version.at(1)),
                    "a blob of format {0}.{1} can be looked at and simulated, but neither written nor sent to a stick",
                    version.at(0), version.at(1));
            header.versionMajor = version.at(0);
            header.versionMinor = version.at(1);
        }
        header.inputCount = inputs_.size();
        header.outputCount = outputs_.size();
        header.inputBytes = info.memory->input;
        header.outputBytes = info.memory->output;
        header.batch = info.batch;
        header.bssBytes = info.memory->bss;
        header.cmxSlices = info.resources.cmxSlices;
        header.shaves = info.resources.shaves;
        return header;
    }

    std::uint32_t portTable(const std::vector<DataRef>& ports) {
        const std::uint32_t offset = out_.startSection();
        for (const DataRef port : ports) {
            out_.word(portIndex(port));
            out_.word(port->placement.packetOffset);
            const std::size_t nameSize = alignUp(port->name.size() + 1, blob::kNameAlignment);
            out_.word(static_cast<std::int64_t>(nameSize));
            const std::size_t nameStart = out_.bytes.size();
            out_.padTo(nameStart + nameSize);
            out_.overwrite(nameStart, port->name.data(), port->name.size());
            description(port, {});
        }
        return offset;
    }

    std::int64_t portIndex(DataRef port) const {
        const auto& ports = port.is(DataUsage::Input) ? inputs_ : outputs_;
        return std::ranges::lower_bound(ports, port) - ports.begin();
    }

    /// Without a holder, the dims are those in the constants section.
    void description(DataRef data, DataRef holder) {
        const auto* type = std::ranges::find(blob::kTypes, data->desc.type);
        require(type != blob::kTypes.end(), "{0} is {1}, which the device does not have", data->name,
                toString(data->desc.type));
        require(data->desc.elementCount() > 0, "{0} has no elements, which a blob cannot express", data->name);
        out_.word(type - blob::kTypes.begin());
        out_.word(data.order().code());
        out_.word(data.rank());
        out_.word(static_cast<int>(holder ? holder->placement.location : Location::Blob));
        out_.word(holder ? holder->placement.offset : data->placement.dimsOffset);
        out_.word(static_cast<int>(Location::Blob));
        out_.word(data->placement.stridesOffset);
    }

    void container(DataRef port) {
        out_.word(portIndex(port));
        out_.word(port.byteSize());
    }

    void buffer(DataRef data) {
        const Placement& placement = data->placement;
        const DataRef holder = data.shapeHolder();
        description(data, holder);
        out_.word(static_cast<int>(placement.location));
        if (placement.location == Location::Input || placement.location == Location::Output)
            container(data.root());
        if (holder && holder->placement.location == Location::Output)
            container(holder.root());
        out_.word(placement.offset);
    }

    void stage(StageRef stage) {
        const int code = stage->kind->code;
        require(code >= 0, "stage {0} of type {1} cannot be in a blob", stage->name, stage.typeName());
        const bool isHardware = stage.category() == StageCategory::Hardware;
        out_.withLength([&] {
            out_.word(code);
            out_.word(stage->shaves);
            out_.withLength([&] {
                std::ranges::copy(parameterBytes(stage), std::back_inserter(out_.bytes));
                if (isHardware)
                    out_.word(stage.injected() ? 1 : 0);
                if (stage.injected())
                    this->stage(stage.injected());
            });
            std::vector<DataRef> buffers = blobBuffers(stage);
            if (isHardware) {
                std::erase_if(buffers, [](DataRef data) { return data.is(DataUsage::Fake); });
                out_.word(std::ssize(buffers));
            }
            for (const DataRef data : buffers)
                buffer(data);
            out_.word(code);
            out_.word(blob::kStageBorder);
        });
    }

    void constants(std::size_t section) {
        const std::size_t end = section + graph_.info().memory->blob;
        out_.bytes.reserve(alignUp(end, blob::kSectionAlignment));
        out_.padTo(end);
        PassingContents contents;
        for (const DataRef data : graph_.dataOf(DataUsage::Const)) {
            progress_.checkpoint();
            const Tensor& values = data->content.values();
            require(std::cmp_equal(values.byteSize(), data.byteSize()), "constant {0} has {1} bytes instead of {2}",
                    data->name, values.byteSize(), data.byteSize());
            out_.overwrite(section + data->placement.offset, values.bytes(), values.byteSize());
            contents.advance(values.byteSize());
        }
        for (const DataRef data : graph_.allData())
            dimsAndStrides(section, data);
    }

    /// The section of a blob that was read lacks only what is new: the outputs of taps. Returns where it ends.
    std::uint32_t keptConstants(std::size_t section) {
        const Tensor& kept = graph_.info().constantsSection;
        out_.bytes.insert(out_.bytes.end(), kept.bytes(), kept.bytes() + kept.byteSize());
        for (const DataRef output : outputs_)
            dimsAndStrides(section, output);
        return static_cast<std::uint32_t>(section + graph_.info().memory->blob);
    }

    void dimsAndStrides(std::size_t section, DataRef data) {
        if (!data->shapeEdge || data.is(DataUsage::Output))
            numbers(section + data->placement.dimsOffset, data->desc.dims, data.order());
        numbers(section + data->placement.stridesOffset, data.strides(), data.order());
    }

    void numbers(std::size_t offset, const DimValues& values, DimsOrder order) {
        for (int position = 0; position < order.rank(); ++position) {
            const std::int32_t value = values[order.at(position)];
            out_.overwrite(offset + position * sizeof value, &value, sizeof value);
        }
    }

    const Graph& graph_;
    const Progress& progress_;
    std::vector<DataRef> inputs_;
    std::vector<DataRef> outputs_;
    Bytes out_;
};

} // namespace

std::vector<std::byte> writeBlob(const Graph& graph, const Progress& progress) {
    stages::expectNoDump(graph);
    require(graph.info().memory.has_value(), "a blob can only be written after all passes have run");
    expectWeights(!graph.info().marks.has(kNoWeightsMark));
    return BlobWriter(graph, progress).write();
}

std::vector<StageRef> stagesInBlob(const Graph& graph) {
    std::vector<StageRef> stages = graph.stages();
    std::erase_if(stages, [](StageRef stage) { return stage.category() == StageCategory::Special || stage.host(); });
    return stages;
}

} // namespace stagescope
