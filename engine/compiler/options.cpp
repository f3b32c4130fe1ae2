#include "compiler/options.h"

#include "core/require_counted.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

constexpr int kChipShaves = 16;
constexpr int kChipSlices = 19;
constexpr int kMaxStreams = 3;

/// A SHAVE works in the slice of its own number, and a stream's slices are adjacent, so that slices past the last
/// SHAVE push as many SHAVEs out of use.
int defaultShaves(int streams, int slices) {
    return streams == 1 ? kChipShaves : (kChipShaves - (streams * slices - kChipShaves)) / streams;
}

/// The example keeps the number that was given, as far as that many streams allow.
[[noreturn]] void refuseHalfShare(std::optional<int> shaves, std::optional<int> slices, int streams) {
    const int validShaves = std::clamp(shaves.value_or(slices.value_or(1)), 1, kChipShaves / streams);
    throw InputError(msg("SHAVEs and CMX slices must be given together, for example --shaves {0} --cmx-slices {1}",
                         validShaves, std::clamp(slices.value_or(validShaves), 1, kChipSlices / streams)));
}

} // namespace

bool CompileOptions::listsAllowHardware(std::string_view loweredName) const {
    const std::string name = lowercase(loweredName);
    return hardwareWhiteList.empty() ? !hardwareBlackList.contains(name) : hardwareWhiteList.contains(name);
}

Resources CompileOptions::resources() const {
    Resources result;
    result.streams = streams.value_or(hardware ? 2 : 1);
    require<InputError>(result.streams >= 1 && result.streams <= kMaxStreams,
                        "{0} streams are impossible: the nearest valid number is {1}", result.streams,
                        std::clamp(result.streams, 1, kMaxStreams));
    if (shaves.has_value() != cmxSlices.has_value())
        refuseHalfShare(shaves, cmxSlices, result.streams);
    result.cmxSlices = cmxSlices.value_or(kChipSlices / result.streams);
    const int validSlices = std::clamp(result.cmxSlices, 1, kChipSlices / result.streams);
    requireCounted<InputError>(result.cmxSlices == validSlices,
                               "{1} CMX slices are impossible with {0} stream: the nearest valid number is {2}",
                               "{1} CMX slices are impossible with {0} streams: the nearest valid number is {2}",
                               result.streams, result.cmxSlices, validSlices);
    result.shaves = shaves.value_or(defaultShaves(result.streams, result.cmxSlices));
    const int validShaves = std::clamp(result.shaves, 1, kChipShaves / result.streams);
    requireCounted<InputError>(result.shaves == validShaves,
                               "{1} SHAVEs are impossible with {0} stream: the nearest valid number is {2}",
                               "{1} SHAVEs are impossible with {0} streams: the nearest valid number is {2}",
                               result.streams, result.shaves, validShaves);
    requireCounted<InputError>(
        result.shaves <= result.cmxSlices,
        "each SHAVE needs a CMX slice: with {0} slice the nearest valid number of SHAVEs is {0}",
        "each SHAVE needs a CMX slice: with {0} slices the nearest valid number of SHAVEs is {0}", result.cmxSlices);

    const int limitKib = (result.cmxSlices / 2 * kCmxSliceBytes + kCmxSliceBytes / 2) / 1024;
    require<InputError>(tilingCmxLimitKib.value_or(0) >= 0, "the CMX limit for tiling cannot be negative");
    result.tilingCmxLimit = std::min(tilingCmxLimitKib.value_or(limitKib), limitKib) * 1024;
    return result;
}

} // namespace stagescope
