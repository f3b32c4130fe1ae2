#include "depthai/bsdiff.h"

#include "core/arithmetic.h"
#include "core/error.h"

#include <bzlib.h>

#include <array>
#include <cstring>

namespace stagescope::depthai {
namespace {

constexpr std::string_view kMagic = "BSDIFF40";
constexpr std::size_t kWordBytes = 8, kHeaderBytes = 4 * kWordBytes;
constexpr std::uint64_t kSignBit = std::uint64_t{1} << 63;
/// A blob is made of words, and its constants start at multiples of a block.
constexpr std::size_t kBlockBytes = 64, kStepBytes = 4;
constexpr std::size_t kRoundings = 256;
constexpr int kPieces = 64;
constexpr std::size_t kWorthPieces = 1 << 20;

/// Little-endian, as a sign and a magnitude.
void appendWord(Bytes& bytes, std::int64_t number) {
    const std::uint64_t word = static_cast<std::uint64_t>(std::abs(number)) | (number < 0 ? kSignBit : 0);
    append(bytes, std::as_bytes(std::span(&word, 1)));
}

std::int64_t wordAt(ByteView bytes, std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + index * kWordBytes, kWordBytes);
    const auto magnitude = static_cast<std::int64_t>(word & ~kSignBit);
    return (word & kSignBit) != 0 ? -magnitude : magnitude;
}

std::size_t hashAt(ByteView bytes, std::size_t place) {
    return std::hash<std::string_view>()(textOf(bytes.subspan(place, kBlockBytes)));
}

std::size_t equalLength(ByteView left, ByteView right) {
    const std::size_t most = std::min(left.size(), right.size());
    std::size_t length = 0;
    for (const std::size_t step : {kBlockBytes * kBlockBytes, kBlockBytes})
        while (length + step <= most && std::memcmp(&left[length], &right[length], step) == 0)
            length += step;
    while (length < most && left[length] == right[length])
        ++length;
    return length;
}

char* charsOf(const std::byte* bytes) {
    return reinterpret_cast<char*>(const_cast<std::byte*>(bytes));
}

/// A stream of the bytes so many times over, each time in blocks of its own.
Bytes packed(ByteView bytes, int times = 1) {
    constexpr int kFastest = 1;
    // What bzip2 may need at worst.
    Bytes result(times * (bytes.size() + bytes.size() / 100 + 600));
    bz_stream stream{.next_out = charsOf(result.data()), .avail_out = static_cast<unsigned>(result.size())};
    int status = BZ2_bzCompressInit(&stream, kFastest, 0, 0);
    for (int left = times; left > 0 && (status == BZ_OK || status == BZ_RUN_OK); --left) {
        stream.next_in = charsOf(bytes.data());
        stream.avail_in = static_cast<unsigned>(bytes.size());
        status = BZ2_bzCompress(&stream, left > 1 ? BZ_FLUSH : BZ_FINISH);
    }
    result.resize(result.size() - stream.avail_out);
    BZ2_bzCompressEnd(&stream);
    require(status == BZ_STREAM_END, "bzip2 failed with status {0}", status);
    return result;
}

/// bzip2 is at its slowest on zeros, so it gets an eighth of them. Its blocks stand alone: eight equal ones fill whole
/// bytes, and the checksums of 64 cancel, so that they fit into an empty stream.
Bytes packedInPieces(std::size_t zeroCount) {
    constexpr std::size_t kOpeningBytes = 4, kClosingBytes = 10;
    constexpr int kAligned = 8;
    const Bytes some = packed(Bytes(zeroCount / kPieces), kAligned);
    Bytes all = packed({});
    for (int done = 0; done < kPieces; done += kAligned)
        all.insert(all.end() - kClosingBytes, some.begin() + kOpeningBytes, some.end() - kClosingBytes);
    return all;
}

void expectSound(bool isSound) {
    require<InputError>(isSound, "its patch is damaged");
}

/// One of a patch's streams, which is unpacked as it is read.
class Stream {
public:
    explicit Stream(ByteView bytes) {
        expectSound(BZ2_bzDecompressInit(&state_, 0, 0) == BZ_OK);
        state_.next_in = charsOf(bytes.data());
        state_.avail_in = static_cast<unsigned>(bytes.size());
    }
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { BZ2_bzDecompressEnd(&state_); }

    void readInto(std::span<std::byte> bytes) {
        if (bytes.empty())
            return;
        state_.next_out = charsOf(bytes.data());
        state_.avail_out = static_cast<unsigned>(bytes.size());
        const int status = BZ2_bzDecompress(&state_);
        expectSound((status == BZ_OK || status == BZ_STREAM_END) && state_.avail_out == 0);
    }

private:
    bz_stream state_{};
};

} // namespace

Differ::Differ(ByteView base) : base_(base) {
    placesByHash_.reserve(base.size() / kBlockBytes);
    for (std::size_t place = 0; place + kBlockBytes <= base.size(); place += kBlockBytes)
        placesByHash_.try_emplace(hashAt(base, place), place);
}

std::vector<Differ::Run> Differ::runsIn(ByteView target) const {
    std::vector<Run> runs;
    for (std::size_t place = 0; place + kBlockBytes <= target.size();) {
        const auto found = placesByHash_.find(hashAt(target, place));
        const std::size_t length =
            found == placesByHash_.end() ? 0 : equalLength(base_.subspan(found->second), target.subspan(place));
        if (length >= kBlockBytes)
            runs.push_back({found->second, place, length});
        place += length >= kBlockBytes ? length : kStepBytes - place % kStepBytes;
    }
    return runs;
}

Bytes Differ::packedZeros(std::size_t count) const {
    const std::scoped_lock lock(mutex_);
    Bytes& zeros = packedZeros_[count];
    if (zeros.empty())
        zeros = count < kWorthPieces ? packed(Bytes(count)) : packedInPieces(count);
    return zeros;
}

Bytes Differ::patchTo(ByteView target) const {
    const std::vector<Run> runs = runsIn(target);
    std::size_t copied = 0;
    for (const Run& run : runs)
        copied += run.length;
    // The format has a zero for each copied byte, and packing those is most of the work. Patches that copy a round
    // number can share it. The bytes that they give up are the first ones, stage records, which pack well.
    std::size_t surplus = copied % alignUp(1 + base_.size() / kRoundings, kPieces);
    copied -= surplus;

    Bytes steps, news;
    Run last;
    // A step copies the last run, adds the bytes up to the next, and moves there.
    const auto goOnTo = [&](const Run& next) {
        const std::size_t end = last.inTarget + last.length;
        appendWord(steps, static_cast<std::int64_t>(last.length));
        appendWord(steps, static_cast<std::int64_t>(next.inTarget - end));
        appendWord(steps, static_cast<std::int64_t>(next.inBase - last.inBase - last.length));
        append(news, target.subspan(end, next.inTarget - end));
        last = next;
    };
    for (const Run& run : runs) {
        const std::size_t dropped = std::min(surplus, run.length);
        surplus -= dropped;
        if (dropped < run.length)
            goOnTo({run.inBase + dropped, run.inTarget + dropped, run.length - dropped});
    }
    goOnTo({last.inBase + last.length, target.size(), 0});

    const Bytes packedSteps = packed(steps), differences = packedZeros(copied);
    Bytes patch;
    append(patch, bytesOf(kMagic));
    for (const std::int64_t size : {std::ssize(packedSteps), std::ssize(differences), std::ssize(target)})
        appendWord(patch, size);
    append(patch, packedSteps);
    append(patch, differences);
    append(patch, packed(news));
    return patch;
}

Bytes patched(ByteView base, ByteView patch) {
    expectSound(patch.size() >= kHeaderBytes && textOf(patch).starts_with(kMagic));
    const std::int64_t stepBytes = wordAt(patch, 1), differenceBytes = wordAt(patch, 2), size = wordAt(patch, 3);
    const ByteView body = patch.subspan(kHeaderBytes);
    expectSound(stepBytes >= 0 && differenceBytes >= 0 && size >= 0 && differenceBytes <= std::ssize(body) - stepBytes);
    require<InputError>(size <= kMostUnpackedBytes, "its patch would give a blob past the limit of 1 GiB");
    Stream steps(body.first(stepBytes)), differences(body.subspan(stepBytes, differenceBytes)),
        news(body.subspan(stepBytes + differenceBytes));

    Bytes result;
    const auto extend = [&](Stream& from, std::int64_t count) {
        expectSound(count >= 0 && count <= size - std::ssize(result));
        result.resize(result.size() + count);
        const std::span added = std::span(result).last(count);
        from.readInto(added);
        return added;
    };
    std::int64_t place = 0;
    for (std::int64_t taken = 0; std::ssize(result) < size; ++taken) {
        std::array<std::byte, 3 * kWordBytes> step{};
        steps.readInto(step);
        for (std::byte& byte : extend(differences, wordAt(step, 0))) {
            if (place >= 0 && place < std::ssize(base))
                byte = static_cast<std::byte>(std::to_integer<int>(byte) + std::to_integer<int>(base[place]));
            ++place;
        }
        extend(news, wordAt(step, 1));
        // Steps that add nothing pack to nothing, and could go on for hours.
        constexpr std::int64_t kIdleSteps = 1 << 16;
        expectSound(std::abs(wordAt(step, 2)) <= kMaxTensorBytes && taken <= std::ssize(result) + kIdleSteps);
        place += wordAt(step, 2);
    }
    return result;
}

} // namespace stagescope::depthai
