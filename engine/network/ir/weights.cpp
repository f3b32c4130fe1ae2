#include "network/ir/weights.h"

#include "core/file_kind.h"
#include "core/files.h"
#include "core/text.h"
#include "network/network.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace stagescope::ir {
namespace fs = std::filesystem;
namespace {

/// Writers may pad the file to a multiple of this.
constexpr std::int64_t kPadding = 64;

/// The bytes of other types read as NaN about once in a hundred values, so a sample will do.
bool startsWithNan(Tensor values) {
    constexpr std::int64_t kSample = 4096;
    if (!isFloating(values.precision()))
        return false;
    const Tensor sample(values.precision(), {std::min(std::ssize(values), kSample)},
                        {std::shared_ptr<void>(), values.bytes()});
    return std::ranges::any_of(sample.floats(), [](float value) { return std::isnan(value); });
}

void expectNoOtherKind(const fs::path& path) {
    expectDownloaded(path);
    require<InputError>(!describeForeignModel(path) && !looksLikeXml(startOf(path)) && !looksLikeOnnx(startOf(path)),
                        "{0} is a model of its own, not the weights of an IR; name the .bin that was made together "
                        "with the XML with --weights FILE",
                        path.string());
}

Message tooLong(const fs::path& path, std::int64_t length, std::int64_t described) {
    return msg("{0} has {1} bytes, but the XML describes only {2}: unless layers were cut from the XML, it belongs to "
               "another network or precision, and --weights FILE should name the right one",
               path.string(), length, described);
}

} // namespace

bool wantsOtherWeights(const Network& network) {
    if (!network.hasWeights)
        return true;
    const std::string_view id = tooLong({}, 0, 0).id();
    return std::ranges::any_of(network.remarks,
                               [&](const Message& remark) { return remark.id() != nullptr && remark.id() == id; });
}

fs::path weightsBeside(const fs::path& model) {
    fs::path usual = fs::path(model).replace_extension(".bin");
    std::error_code error;
    if (exists(usual, error))
        return usual;
    for (fs::directory_iterator entry(fs::absolute(model, error).parent_path(), error), end; entry != end;
         entry.increment(error))
        if (equalsIgnoringCase(entry->path().filename().string(), usual.filename().string()))
            return usual.replace_filename(entry->path().filename());
    return usual;
}

Tensor Weights::tensor(Precision precision, const Shape& shape, std::int64_t offset, std::int64_t size) {
    const auto elementSize = static_cast<std::int64_t>(sizeOf(precision));
    require<InputError>(elementSize > 0, "nothing gives the type of its values");
    if (elementCount(shape) * elementSize > size)
        throw InputError(
            msg("{0} bytes are too few for {1} values of shape {2}", size, toString(precision), toString(shape)));
    if (file_ == nullptr && standIns_ == nullptr)
        load();
    if (areMissing())
        return standIn(precision, shape);
    const auto length = static_cast<std::int64_t>(file_->size());
    require<InputError>(offset >= 0 && offset <= length && size <= length - offset,
                        "it needs {0} bytes at offset {1}, but {2} has only {3}: the file is truncated, or belongs to "
                        "another network; download it again, or name the right one with --weights FILE",
                        size, offset, path_.string(), length);
    const Tensor shared(precision, shape, {file_, file_->bytes() + offset});
    Tensor values = offset % elementSize == 0 ? shared : shared.clone();
    require<InputError>(!doubt() || !startsWithNan(values), "some of its values are not numbers");
    return values;
}

std::optional<Message> Weights::doubt() const {
    if (file_ == nullptr || std::ssize(*file_) - kPadding < described_.end)
        return std::nullopt;
    return tooLong(path_, std::ssize(*file_), described_.end);
}

void Weights::load() {
    std::error_code error;
    const auto length = static_cast<std::int64_t>(file_size(path_, error));
    if (error == std::errc::no_such_file_or_directory && optional_) {
        standIns_ = std::make_shared<Tensor>(Precision::U8, Shape{0});
        return;
    }
    if (error)
        throw UnusableWeights(msg("its weights are needed, but {0} cannot be read ({1}); put the .bin there, or name "
                                  "it with --weights FILE",
                                  path_.string(), error.message()));
    // Each use of the same bytes may become a copy, to align or to unpack it.
    require<UnusableWeights>(described_.total - described_.end <= kMaxTensorBytes,
                             "its constants use the same weights again and again, past the limit of 2 GiB");
    try {
        // Real weights can begin with any bytes.
        if (length != described_.end)
            expectNoOtherKind(path_);
        file_ = std::make_shared<Tensor>(readFile(path_));
    } catch (const InputError& cause) {
        throw UnusableWeights(cause.message());
    }
}

/// All stand-ins share one buffer, so that they take no more memory than the largest.
Tensor Weights::standIn(Precision precision, const Shape& shape) {
    const auto needed = static_cast<std::int64_t>(Tensor(precision, shape, nullptr).byteSize());
    if (const std::int64_t held = std::ssize(*standIns_); needed > held) {
        const std::int64_t size = std::clamp(2 * held, needed, kMaxTensorBytes);
        standIns_ = std::make_shared<Tensor>(Tensor::uninitialized(Precision::U8, {size}));
        std::memset(standIns_->bytes(), 0xff, standIns_->size());
    }
    return {precision, shape, {standIns_, standIns_->bytes()}};
}

} // namespace stagescope::ir
