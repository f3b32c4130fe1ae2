#include "compiler/options.h"

#include "core/require_counted.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

constexpr int kChipShaves = 16;
constexpr int kChipSlices = 19;
constexpr int kMaxStreams = 3;
/// Two inferences of this size fit beside a camera at 1080p.
constexpr int kCameraShaves = 6;

/// A SHAVE works in the slice of its own number, and a stream's slices are adjacent, so that slices past the last
/// SHAVE push as many SHAVEs out of use.
int defaultShaves(int streams, int slices) {
    return streams == 1 ? kChipShaves : (kChipShaves - (streams * slices - kChipShaves)) / streams;
}

} // namespace

bool CompileOptions::listsAllowHardware(std::string_view loweredName) const {
    const std::string name = lowercase(loweredName);
    return hardwareWhiteList.empty() ? !hardwareBlackList.contains(name) : hardwareWhiteList.contains(name);
}

Resources CompileOptions::resources() const {
    if (device == DeviceKind::Oak)
        return CompileOptions{.shaves = shaves || cmxSlices ? shaves : kCameraShaves,
                              .cmxSlices = cmxSlices,
                              .streams = streams.value_or(1),
                              .tilingCmxLimitKib = tilingCmxLimitKib}
            .resources();
    // A share that is given by one number leaves the rest to us.
    const bool needsWholeChip = shaves.has_value() != cmxSlices.has_value() &&
                                (shaves.value_or(0) > kChipShaves / 2 || cmxSlices.value_or(0) > kChipSlices / 2);
    Resources result;
    result.streams = streams.value_or(hardware && !needsWholeChip ? 2 : 1);
    require<InputError>(result.streams >= 1 && result.streams <= kMaxStreams,
                        "{0} streams are impossible: the nearest valid number is {1}", result.streams,
                        std::clamp(result.streams, 1, kMaxStreams));
    const int mostShaves = kChipShaves / result.streams;
    result.cmxSlices = cmxSlices.value_or(shaves ? std::clamp(*shaves, 1, mostShaves) : kChipSlices / result.streams);
    const int validSlices = std::clamp(result.cmxSlices, 1, kChipSlices / result.streams);
    requireCounted<InputError>(result.cmxSlices == validSlices,
                               "{1} CMX slices are impossible with {0} stream: the nearest valid number is {2}",
                               "{1} CMX slices are impossible with {0} streams: the nearest valid number is {2}",
                               result.streams, result.cmxSlices, validSlices);
    result.shaves =
        shaves.value_or(cmxSlices ? std::min(*cmxSlices, mostShaves) : defaultShaves(result.streams, result.cmxSlices));
    const int validShaves = std::clamp(result.shaves, 1, mostShaves);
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
