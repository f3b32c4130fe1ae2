#include "blob/stage_decoder.h"

#include "blob/cursor.h"
#include "blob/foreign_stages.h"
#include "blob/older_releases.h"
#include "graph/rewriter.h"
#include "stages/loop.h"
#include "stages/table.h"

#include <algorithm>

namespace stagescope::blob {
namespace {

using Slots = std::vector<BufferSlot>;

constexpr int kMostOutputs = 4, kMostScratch = 2;

/// Fills fields from a blob; or, when checking, notes whether they would give the same bytes again.
class ParameterReader final : public Fields {
public:
    ParameterReader(StageRef stage, std::span<const std::byte> bytes, bool checking)
        : stage_(stage), in_(bytes), checking_(checking) {}

    StageRef stage() const override { return stage_; }
    bool reading() const override { return !checking_; }
    void word(std::string_view /*name*/, int& value) override { take<std::int32_t>(value); }
    void byte(std::string_view /*name*/, int& value) override { take<std::uint8_t>(value); }
    void real(std::string_view /*name*/, float& value) override { take<float>(value); }
    void count(std::string_view name, int& value) override {
        word(name, value);
        require<InputError>(value >= 0 && value <= std::ssize(in_.rest()), "a count of {0} is impossible", value);
    }

    bool agrees() const { return agrees_ && in_.atEnd(); }

private:
    template <typename Stored, typename Value>
    void take(Value& value) {
        const auto stored = in_.read<Stored>(), held = static_cast<Stored>(value);
        if (checking_)
            agrees_ = agrees_ && std::memcmp(&stored, &held, sizeof held) == 0;
        else
            value = stored;
    }

    StageRef stage_;
    Cursor in_;
    bool checking_;
    bool agrees_ = true;
};

bool isLoop(const StageType& type) {
    return &type == &stages::LoopStart || &type == &stages::LoopEnd;
}

/// The type's list of buffers for a stage with these numbers of inputs, outputs and scratch buffers.
Slots expand(const StageType& type, const std::array<int, 3>& ports) {
    Slots slots;
    for (const BufferSlot& slot : type.buffers)
        for (int port = slot.port; port < ports.at(slot.side) && (slot.andLater || port == slot.port); ++port)
            slots.push_back({slot.side, port});
    return slots;
}

/// A blob does not say which buffers are inputs. These are the ways in which the type can have so many, the usual one
/// first: one output, and the scratch buffers that the type always lists.
std::vector<Slots> slotsFor(const StageType& type, int count) {
    if (isLoop(type)) {
        Slots pairs;
        for (int index = 0; index < count - count % 2; ++index)
            pairs.push_back({(index % 2 == 0) == (&type == &stages::LoopStart) ? BufferSlot::Input : BufferSlot::Output,
                             index / 2});
        if (count % 2 == 1)
            pairs.insert(pairs.begin(), BufferSlot(pairs.front()));
        return {pairs};
    }
    // None lists no buffers, not even an output.
    if (type.buffers.empty() && count == 0)
        return {Slots()};
    const auto usualScratch = std::ranges::count_if(
        type.buffers, [](const BufferSlot& slot) { return slot.side == BufferSlot::Scratch && !slot.andLater; });
    std::vector<Slots> ways;
    for (int turn = 0; turn <= kMostScratch; ++turn)
        for (int outputs = 1; outputs <= kMostOutputs; ++outputs) {
            const int scratch = static_cast<int>((usualScratch + turn) % (kMostScratch + 1));
            Slots slots = expand(type, {count - outputs - scratch, outputs, scratch});
            if (outputs + scratch <= count && std::ssize(slots) == count)
                ways.push_back(std::move(slots));
        }
    return ways;
}

bool writesOnlyWritable(const StageRecord& record, const Slots& slots) {
    for (std::size_t index = 0; index < slots.size(); ++index)
        if (const Buffer& buffer = record.buffers[index]; slots[index].side != BufferSlot::Input &&
                                                          !buffer.isWritable() &&
                                                          buffer.placement.location != Location::None)
            return false;
    return true;
}

std::vector<Slots> possibleSlots(const StageType& type, const StageRecord& record) {
    // A loop that counts its turns lists its first buffer twice.
    if (isLoop(type) && record.buffers.size() % 2 == 1 &&
        (record.buffers.size() == 1 || record.buffers[0] != record.buffers[1]))
        return {};
    std::vector<Slots> ways = slotsFor(type, static_cast<int>(record.buffers.size()));
    std::erase_if(ways, [&](const Slots& slots) { return !writesOnlyWritable(record, slots); });
    return ways;
}

struct Reading {
    Params params;
    /// Whether the fields that follow from the ports agree with these ports.
    bool exact = false;
};

/// Parameters depend on the ports, so they are read on a graph of just this stage.
std::optional<Reading> tryReading(const StageType& type, const StageRecord& record, const Slots& slots) {
    if (type.blankParams == nullptr)
        return record.parameters.empty() ? std::optional(Reading{{}, true}) : std::nullopt;
    Rewriter trial;
    std::vector<DataRef> tensors;
    for (const Buffer& buffer : record.buffers) {
        const bool isFake = buffer.placement.location == Location::None;
        tensors.push_back(trial.addData({}, buffer.desc, isFake ? DataUsage::Fake : DataUsage::Intermediate));
        trial.setStrideRules(tensors.back(), StrideRules::fixed(buffer.strides));
    }
    const StageRef stage = trial.addStage(type, {}, portsOn(BufferSlot::Input, slots, tensors),
                                          portsOn(BufferSlot::Output, slots, tensors));
    for (const DataRef scratch : portsOn(BufferSlot::Scratch, slots, tensors))
        trial.addScratch(stage, scratch->desc);
    try {
        ParameterReader reader(stage, record.parameters, false), checker(stage, record.parameters, true);
        const Params params = type.blankParams().visit(reader);
        trial.setParams(stage, params);
        if (isLoop(type) && blobBuffers(stage).size() != tensors.size())
            return std::nullopt;
        params.visit(checker);
        return reader.agrees() ? std::optional(Reading{params, checker.agrees()}) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<DecodedStage> bestReading(const StageType& type, const StageRecord& record,
                                        const std::vector<Slots>& ways) {
    std::optional<DecodedStage> inexact;
    for (const Slots& slots : ways) {
        const auto reading = tryReading(type, record, slots);
        if (reading && reading->exact)
            return DecodedStage{&type, {}, reading->params, slots, record.buffers};
        if (reading && !inexact)
            inexact = {&type, {}, reading->params, slots, record.buffers};
    }
    return inexact;
}

std::optional<DecodedStage> decode(const StageRecord& record, bool isOlderFormat) {
    std::vector<std::byte> storage;
    const std::optional<StageRecord> modern = modernised(record, isOlderFormat, storage);
    const StageType* type = modern ? findStageType(modern->code) : nullptr;
    if (!modern || type->category == StageCategory::Special)
        return std::nullopt;
    std::optional<DecodedStage> decoded = bestReading(*type, *modern, possibleSlots(*type, *modern));
    if (decoded)
        decoded->hasFewerParameters = record.parameters.size() < modern->parameters.size();
    return decoded;
}

Slots guessSlots(const StageRecord& record, const std::function<bool(const Buffer&)>& wasWritten) {
    Slots slots;
    std::array<int, 2> ports{};
    for (const Buffer& buffer : record.buffers) {
        const bool isOutput = !slots.empty() && buffer.isWritable() && !wasWritten(buffer);
        const auto side = isOutput ? BufferSlot::Output : BufferSlot::Input;
        slots.push_back({side, ports.at(side)++});
    }
    return slots;
}

DecodedStage opaque(const StageRecord& record, const StageType* known, std::string label, const Slots& slots) {
    const StageCategory guess = record.shaves > 0 ? StageCategory::Shave : StageCategory::Dma;
    return {&opaqueType(record.code, known != nullptr ? known->category : guess), std::move(label),
            OpaqueParams{{record.parameters.begin(), record.parameters.end()}, slots}, slots, record.buffers};
}

} // namespace

DecodedStage decodeStage(const StageRecord& record, bool isOlderFormat,
                         const std::function<bool(const Buffer&)>& wasWritten) {
    if (auto decoded = decode(record, isOlderFormat))
        return *decoded;
    const StageType* type = findStageType(record.code);
    if (type == nullptr || type->category == StageCategory::Special)
        return opaque(record, nullptr, "unknown type " + std::to_string(record.code), guessSlots(record, wasWritten));

    const std::vector<Slots> ways = possibleSlots(*type, record);
    const char* obstacle = isOlderFormat ? " of format 5.0" : " of another release";
    return opaque(record, type, std::string(type->name) + obstacle,
                  ways.empty() ? guessSlots(record, wasWritten) : ways.front());
}

} // namespace stagescope::blob
