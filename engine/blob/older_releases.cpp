#include "blob/older_releases.h"

#include "stages/table.h"

#include <algorithm>
#include <set>

namespace stagescope::blob {
namespace {

/// Parameters that were added at the end, with the values that stand for what the stage did before.
struct Addition {
    std::string_view type;
    std::size_t wordsBefore;
    std::vector<std::int32_t> words;
};

const std::array<Addition, 3> kAdditions{{
    {"Interp", 1, {1, 0}},          // linear, half_pixel
    {"Resample", 3, {0, 1}},        // half_pixel, round_prefer_ceil
    {"StridedSlice", 2, {0, 0, 0}}, // no axis is added, dropped or skipped
}};

/// In format 5.0 and before, these describe their tensors in another way, or have other buffers.
const std::set<std::string_view> kChangedWithFormat{
    "CTCDecoder", "Deconvolution", "DepthDeconv", "FC",  "GlobalAvgPool", "GlobalMaxPool", "LoopEnd",      "LoopStart",
    "LSTMCell",   "MVN",           "Normalize",   "Pad", "Proposal",      "SCRelu",        "StridedSlice", "TopK"};

const std::set<std::string_view> kConvolutions{"Conv", "DepthConv", "Im2ColConvolution", "RefConvolution"};

/// There was a type for each pair of precisions.
constexpr int kFirstConversion = 31, kLastConversion = 33;

/// A convolution used to list its biases last, although a stage of their own adds them.
void dropBiases(std::vector<Buffer>& buffers) {
    constexpr std::size_t kWithoutBiases = 3;
    if (buffers.size() > kWithoutBiases && !buffers.back().isWritable())
        buffers.pop_back();
}

} // namespace

std::optional<StageRecord> modernised(const StageRecord& record, bool isOlderFormat, std::vector<std::byte>& storage) {
    const bool isConversion = isOlderFormat && record.code >= kFirstConversion && record.code <= kLastConversion;
    const StageType* type = isConversion ? findStageType("Convert") : findStageType(record.code);
    if (type == nullptr || (isOlderFormat && kChangedWithFormat.contains(type->name)))
        return std::nullopt;
    StageRecord modern = record;
    modern.code = type->code;
    if (isOlderFormat && kConvolutions.contains(type->name))
        dropBiases(modern.buffers);
    for (const auto& [name, wordsBefore, words] : kAdditions)
        if (name == type->name && record.parameters.size() == wordsBefore * sizeof(std::int32_t)) {
            storage.assign(record.parameters.begin(), record.parameters.end());
            std::ranges::copy(std::as_bytes(std::span(words)), std::back_inserter(storage));
            modern.parameters = storage;
        }
    return modern;
}

} // namespace stagescope::blob
