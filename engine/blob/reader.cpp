#include "blob/reader.h"

#include "blob/cursor.h"
#include "blob/foreign_stages.h"
#include "blob/older_releases.h"
#include "blob/stage_decoder.h"
#include "blob/wiring.h"
#include "stages/loop.h"

#include <algorithm>
#include <filesystem>

namespace stagescope {
namespace {

using namespace blob;

constexpr int kChipShaves = 16, kChipCmxSlices = 19;

GraphInfo describe(const Records& records, const Tensor& file, const std::string& name) {
    const Header& header = records.header;
    const auto number = [](std::uint32_t word) { return static_cast<int>(word); };
    GraphInfo info{.name = std::filesystem::path(name).stem().string(),
                   .batch = number(header.batch),
                   .resources = {.shaves = number(header.shaves), .cmxSlices = number(header.cmxSlices)},
                   .memory = MemoryUse{.input = number(header.inputBytes),
                                       .output = number(header.outputBytes),
                                       .blob = number(header.fileSize - header.constantSection),
                                       .bss = number(header.bssBytes)}};
    // A blob does not record its streams. Intel's host runs two unless told otherwise.
    if (2 * info.resources.shaves <= kChipShaves && 2 * info.resources.cmxSlices <= kChipCmxSlices)
        info.resources.streams = 2;
    for (const StageRecord& stage : records.stages)
        for (const Buffer& buffer : stage.buffers)
            if (buffer.placement.location == Location::CMX)
                info.memory->cmx =
                    std::max(info.memory->cmx, buffer.placement.offset + static_cast<int>(buffer.extent()));
    // Release 2022.1 appends names after the end that the header states; they are kept too.
    const auto owner = std::make_shared<Tensor>(file);
    info.constantsSection = Tensor(Precision::U8, {std::ssize(file) - header.constantSection},
                                   {owner, owner->bytes() + header.constantSection});
    info.marks.set(kVersionMark, std::vector<std::int64_t>{header.versionMajor, header.versionMinor});
    return info;
}

std::string_view shortNameOf(const DecodedStage& stage) {
    const std::string_view foreign = stage.foreignType, undefined = undefinedTypeName(stage.type->code);
    return foreign.empty() ? stage.type->name : !undefined.empty() ? undefined : foreign.substr(0, foreign.find(' '));
}

class GraphBuilder {
public:
    GraphBuilder(Rewriter& edit, const Records& records) : edit_(edit), records_(records), wiring_(edit, records) {}

    void build() {
        const std::vector<StageRecord>& stages = records_.stages;
        int index = 0;
        for (std::size_t next = 0; next < stages.size(); ++index) {
            // A host and its guest start together, so neither can read what the other writes.
            std::vector<Prepared> unit;
            do
                unit.push_back(prepare(stages[next++], index));
            while (next < stages.size() && stages[next].injected);
            const StageRef host = add(unit.front(), index);
            if (unit.size() > 1)
                edit_.inject(host, add(unit.back(), index));
        }
        wiring_.finish();
        for (const StageRef stage : edit_.graph().stages())
            if (stage.is(stages::LoopStart) || stage.is(stages::LoopEnd))
                findMostTurns(stage);
    }

private:
    /// A stage whose inputs are in the graph.
    struct Prepared {
        const StageRecord& record;
        DecodedStage decoded;
        std::string name;
        std::vector<DataRef> inputs;
    };

    Prepared prepare(const StageRecord& record, int index) {
        Prepared stage{record, decodeStage(record, records_.isOlderFormat,
                                           [this](const Buffer& buffer) { return wiring_.wasWritten(buffer); })};
        stage.name = std::to_string(index) + "_" + std::string(shortNameOf(stage.decoded)) +
                     (record.injected ? "@injected" : "");
        for (const Buffer& buffer : portsOn(BufferSlot::Input, stage.decoded.slots, stage.decoded.buffers)) {
            edit_.because(msg("stage {0} of the blob reads it", index));
            stage.inputs.push_back(wiring_.read(buffer, stage.name + "@input" + std::to_string(stage.inputs.size())));
        }
        return stage;
    }

    StageRef add(const Prepared& prepared, int index) {
        const auto& [record, decoded, name, inputs] = prepared;
        edit_.because(msg("it is stage {0} of the blob", index));
        const StageRef stage = edit_.addStage(*decoded.type, name, inputs, {}, decoded.params);
        edit_.info().pinnedOrder.push_back(stage.id());
        edit_.setKind(stage, *decoded.type, decoded.foreignType);
        edit_.setShaves(stage, record.shaves);
        if (decoded.hasFewerParameters)
            edit_.marks(stage).set(kParameterBytesMark, record.parameters.size());
        const std::vector<Buffer> outputs = portsOn(BufferSlot::Output, decoded.slots, decoded.buffers);
        for (const Buffer& buffer : outputs)
            edit_.addOutput(
                stage,
                wiring_.write(buffer, outputs.size() > 1 ? name + "." + std::to_string(stage.outputCount()) : name));
        if (outputs.empty())
            edit_.addOutput(stage, edit_.addFake());
        for (const Buffer& buffer : portsOn(BufferSlot::Scratch, decoded.slots, decoded.buffers))
            wiring_.lay(edit_.addScratch(stage, buffer.desc), buffer);
        closeLoop(stage);
        return stage;
    }

    /// Goes by the types' numbers, because either end of a loop may be opaque.
    void closeLoop(StageRef stage) {
        if (stage->kind->code == stages::LoopStart.code)
            openLoops_.push_back(stage);
        if (stage->kind->code != stages::LoopEnd.code)
            return;
        require<InputError>(!openLoops_.empty(), "stage {0} ends a loop that has no start", stage->name);
        if (const StageRef start = openLoops_.back(); start.is(stages::LoopStart)) {
            stages::LoopParams loop = start.params<stages::LoopParams>();
            loop.end = stage.id();
            edit_.setParams(start, loop);
        }
        openLoops_.pop_back();
    }

    void findMostTurns(StageRef stage) {
        stages::LoopParams loop = stage.params<stages::LoopParams>();
        if (!loop.counted)
            return;
        loop.iterations = (stage.is(stages::LoopStart) ? stage.input() : stage.output()).dim(*loop.counted, 1);
        edit_.setParams(stage, loop);
    }

    Rewriter& edit_;
    const Records& records_;
    Wiring wiring_;
    std::vector<StageRef> openLoops_;
};

} // namespace

bool looksLikeBlob(std::span<const std::byte> bytes) {
    return bytes.size() >= sizeof kElfPrefix + sizeof kMagic &&
           Cursor(bytes.subspan(sizeof kElfPrefix)).read() == kMagic;
}

Graph readBlob(const Tensor& file, const std::string& name, const Progress& progress) {
    const std::span bytes(file.bytes(), file.byteSize());
    require<InputError>(looksLikeBlob(bytes), "{0} is not a blob for the Myriad X: it does not start as one", name);
    try {
        const Records records = readRecords(bytes);
        Rewriter edit({}, "blob", msg("it is an input or output of the blob"));
        edit.watch(progress);
        edit.info() = describe(records, file, name);
        GraphBuilder(edit, records).build();
        return edit.finish().graph;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw InputError(msg("cannot read the blob {0}: {1}", name, error.message()));
    }
}

} // namespace stagescope
