#include "blob/older_releases.h"

#include "blob/cursor.h"
#include "stages/table.h"

#include <algorithm>
#include <set>

namespace stagescope::blob {
namespace {

constexpr std::size_t kWord = sizeof(std::int32_t);

/// Parameters that were added later, with the values that stand for what the stage did before.
struct Addition {
    std::string_view type;
    std::size_t wordsBefore;
    std::vector<std::int32_t> words;
    /// How many of the old words come after the new ones.
    std::size_t wordsAfter = 0;
};

const std::array<Addition, 7> kAdditions{{
    {"Interp", 1, {1, 0}},          // linear, half_pixel
    {"LSTMCell", 3, {1, 2}},        // it gives the cell's state, so it has two outputs
    {"LSTMCell", 4, {0}},           // the number of outputs, which the buffers tell
    {"MVN", 3, {0}, 1},             // not along the width alone
    {"Resample", 3, {0, 1}},        // half_pixel, round_prefer_ceil
    {"StridedSlice", 2, {0, 0, 0}}, // no axis is added, dropped or skipped
    {"TopK", 3, {1, 1}},            // it gives both values and indices
}};

const Addition* additionTo(std::string_view type, std::size_t bytes) {
    const auto* found = std::ranges::find_if(kAdditions, [&](const Addition& addition) {
        return addition.type == type && addition.wordsBefore * kWord == bytes;
    });
    return found != kAdditions.end() ? found : nullptr;
}

/// These used to list their biases last, although a stage of their own adds them.
const std::set<std::string_view> kWeighted{"Conv", "Deconvolution",     "DepthConv",     "DepthDeconv",
                                           "FC",   "Im2ColConvolution", "RefConvolution"};

/// There was a type for each pair of precisions.
constexpr int kFirstConversion = 31, kLastConversion = 33;

std::int32_t wordAt(const StageRecord& record, std::size_t index) {
    return Cursor(record.parameters.subspan(index * kWord)).read<std::int32_t>();
}

void moderniseBuffers(std::string_view type, StageRecord& record) {
    constexpr std::size_t kWithoutBiases = 3;
    std::vector<Buffer>& buffers = record.buffers;
    if (kWeighted.contains(type) && buffers.size() > kWithoutBiases && !buffers.back().isWritable())
        buffers.pop_back();
    // K came after the values.
    if (type == "TopK" && record.parameters.size() == 3 * kWord && buffers.size() == 4)
        std::swap(buffers[1], buffers[2]);
}

/// A deconvolution used to end with its dilations.
void dropIdleDilations(std::string_view type, StageRecord& record) {
    constexpr std::size_t kKept = 6;
    if ((type == "Deconvolution" || type == "DepthDeconv") && record.parameters.size() == (kKept + 2) * kWord &&
        wordAt(record, kKept) == 1 && wordAt(record, kKept + 1) == 1)
        record.parameters = record.parameters.first(kKept * kWord);
}

/// After five inputs; a cell with several steps has a scratch buffer too.
std::int32_t outputsOfCell(const StageRecord& record) {
    return static_cast<std::int32_t>(record.buffers.size()) - 5 - (wordAt(record, 1) > 1 ? 1 : 0);
}

} // namespace

bool isOlderFormat(std::int64_t major, std::int64_t minor) {
    // Luxonis stamps a blob with its release.
    return major <= 5 || (major == 2020 && minor <= 3);
}

std::optional<StageRecord> modernised(const StageRecord& record, bool isOlderFormat, std::vector<std::byte>& storage) {
    const bool isConversion = isOlderFormat && record.code >= kFirstConversion && record.code <= kLastConversion;
    const StageType* type = isConversion ? findStageType("Convert") : findStageType(record.code);
    if (type == nullptr)
        return std::nullopt;
    StageRecord modern = record;
    modern.code = type->code;
    if (isOlderFormat) {
        moderniseBuffers(type->name, modern);
        dropIdleDilations(type->name, modern);
    }
    if (const Addition* addition = additionTo(type->name, record.parameters.size())) {
        std::vector<std::int32_t> words = addition->words;
        if (type->name == "LSTMCell")
            words.back() = outputsOfCell(record);
        const std::span added = std::as_bytes(std::span(words));
        storage.assign(record.parameters.begin(), record.parameters.end());
        storage.insert(storage.end() - static_cast<std::ptrdiff_t>(addition->wordsAfter * kWord), added.begin(),
                       added.end());
        modern.parameters = storage;
    }
    return modern;
}

void dropAdditions(std::string_view type, std::vector<std::byte>& parameters, std::size_t bytes) {
    if (const Addition* addition = additionTo(type, bytes); addition != nullptr && bytes < parameters.size())
        std::ranges::copy(std::span(parameters).last(addition->wordsAfter * kWord),
                          parameters.data() + bytes - addition->wordsAfter * kWord);
    parameters.resize(bytes);
}

} // namespace stagescope::blob
