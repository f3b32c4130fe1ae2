#include "fuzz/blob_mutator.h"

#include "blob/records.h"
#include "core/error.h"
#include "fuzz/mutations.h"

#include <bit>

namespace stagescope::fuzz {
namespace {

using namespace blob;

constexpr std::size_t kWord = 4;
/// A stage starts with its length, its type, its SHAVEs and the length of its parameters.
constexpr std::size_t kStageHead = 4 * kWord;
constexpr int kLastStageType = 142;

class BlobMutator {
public:
    BlobMutator(std::string& blob, Records records, Dice& dice)
        : blob_(blob), records_(std::move(records)), dice_(dice),
          stage_(records_.stages[placeIn(records_.stages, dice)]),
          parameters_(reinterpret_cast<const char*>(stage_.parameters.data()) - blob.data()),
          end_(parameters_ - kStageHead + numberAt(blob, parameters_ - kStageHead)) {}

    void mutate() {
        using Self = BlobMutator;
        (this->*dice_.pick<void (Self::*)()>({&Self::changeParameter, &Self::changeParameter, &Self::changeParameter,
                                              &Self::resizeTensor, &Self::resizeTensor, &Self::resizeTensor,
                                              &Self::changeStride, &Self::changeType, &Self::changeBufferList,
                                              &Self::changeOrder, &Self::changeConstant, &Self::changeHeader}))();
    }

private:
    std::size_t wordBetween(std::size_t first, std::size_t end) {
        return first + dice_.between(0, std::max<std::int64_t>(std::int64_t(end - first) / 4 - 1, 0)) * kWord;
    }

    std::size_t buffersStart() const { return parameters_ + stage_.parameters.size(); }
    const Buffer& anyBuffer() { return stage_.buffers[placeIn(stage_.buffers, dice_)]; }
    std::size_t inConstants(std::size_t offset, std::size_t word = 0) const {
        return records_.header.constantSection + offset + word * kWord;
    }

    void changeParameter() {
        if (stage_.parameters.empty())
            return resizeTensor();
        const std::size_t word = wordBetween(parameters_, buffersStart());
        if (dice_.chance(15))
            putNumber(blob_, word, std::bit_cast<std::uint32_t>(nastyReal(dice_)));
        else if (dice_.chance(15))
            putNumber(blob_, word, numberAt(blob_, wordBetween(parameters_, buffersStart())));
        else
            mutateNumber(blob_, word, kWord, dice_);
    }

    /// A tensor in the scratch area gets strides and room for its new size.
    void resizeTensor() {
        const Buffer& buffer = anyBuffer();
        const Placement& place = buffer.placement;
        const std::size_t word = inConstants(place.dimsOffset, dice_.between(0, buffer.desc.rank() - 1));
        if (dice_.chance(50))
            return putNumber(blob_, word, dice_.between(1, std::max<std::int64_t>(numberAt(blob_, word), 1)));
        mutateNumber(blob_, word, kWord, dice_);
        if (buffer.port >= 0)
            return;
        std::uint64_t extent = buffer.desc.elementSize();
        for (int position = 0; position < buffer.desc.rank(); ++position) {
            putNumber(blob_, inConstants(place.stridesOffset, position), static_cast<std::int64_t>(extent));
            extent *= numberAt(blob_, inConstants(place.dimsOffset, position));
        }
        if (place.location == Location::BSS && extent + place.offset > records_.header.bssBytes)
            putNumber(blob_, sizeof kElfPrefix + offsetof(Header, bssBytes),
                      static_cast<std::int64_t>(extent + place.offset));
    }

    void changeStride() {
        const Buffer& buffer = anyBuffer();
        mutateNumber(blob_, inConstants(buffer.placement.stridesOffset, dice_.between(0, buffer.desc.rank() - 1)),
                     kWord, dice_);
    }

    void changeType() {
        const std::int64_t type = dice_.between(0, kLastStageType);
        putNumber(blob_, parameters_ - kStageHead + kWord, type);
        putNumber(blob_, end_ - 2 * kWord, type);
    }

    /// Types, locations and offsets, and which dims and strides a tensor has.
    void changeBufferList() {
        const std::size_t word = wordBetween(buffersStart(), end_);
        if (dice_.chance(30))
            putNumber(blob_, word, numberAt(blob_, wordBetween(buffersStart(), end_)));
        else if (dice_.chance(50))
            putNumber(blob_, word, dice_.between(0, 5));
        else
            mutateNumber(blob_, word, kWord, dice_);
    }

    /// Gives a tensor another order and rank, and at times another type.
    void changeOrder() {
        const DimsOrder old = anyBuffer().desc.order;
        std::vector<Dim> dims;
        for (const std::int64_t dim : dice_.permutation(dice_.number({3, 4, 4, 5, kMaxRank})))
            dims.push_back(static_cast<Dim>(dim));
        dims.resize(dice_.between(1, std::min<std::int64_t>(old.rank(), std::ssize(dims))));
        for (std::size_t word = buffersStart(); word < std::min(end_, blob_.size()); word += kWord)
            if (numberAt(blob_, word) == old.code() && numberAt(blob_, word + kWord) == old.rank() &&
                dice_.chance(60)) {
                putNumber(blob_, word, DimsOrder::fromDims(dims).code());
                putNumber(blob_, word + kWord, std::ssize(dims));
                if (dice_.chance(20))
                    putNumber(blob_, word - kWord, dice_.between(0, std::ssize(kTypes) - 1));
            }
    }

    /// Constants hold indices, axes and boxes too.
    void changeConstant() {
        const Buffer& buffer = anyBuffer();
        if (buffer.placement.location != Location::Blob)
            return changeParameter();
        const std::size_t first = inConstants(buffer.placement.offset);
        mutateNumber(blob_, wordBetween(first, first + buffer.extent()), kWord, dice_);
    }

    void changeHeader() {
        const std::size_t end = dice_.chance(50) ? sizeof kElfPrefix + sizeof(Header) : records_.header.stageSection;
        mutateNumber(blob_, wordBetween(sizeof kElfPrefix + kWord, end), kWord, dice_);
    }

    std::string& blob_;
    const Records records_;
    Dice& dice_;
    const StageRecord& stage_;
    /// Offsets in the file: of the stage's parameters, and of its end.
    const std::size_t parameters_, end_;
};

} // namespace

void mutateBlob(std::string& blob, Dice& dice) {
    Records records;
    try {
        records = readRecords(std::as_bytes(std::span(blob)));
    } catch (const Error&) {
        return mutateBytes(blob, dice);
    }
    std::erase_if(records.stages, [](const StageRecord& stage) { return stage.buffers.empty(); });
    if (records.stages.empty())
        return mutateBytes(blob, dice);
    BlobMutator(blob, std::move(records), dice).mutate();
}

} // namespace stagescope::fuzz
