#include "core/files.h"

#include "core/error.h"

#include <cerrno>
#include <cstdio>
#include <unistd.h>

namespace stagescope {
namespace fs = std::filesystem;
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeDirectly(const fs::path& path, std::span<const std::byte> bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (file == nullptr)
        return lastError();
    std::error_code error;
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size())
        error = lastError();
    if (std::fclose(file) != 0 && !error)
        error = lastError();
    return error;
}

std::error_code replace(const fs::path& path, std::span<const std::byte> bytes) {
    std::error_code error;
    // A device or a pipe, such as /dev/stdout, must not be renamed over.
    if (fs::is_other(path, error))
        return writeDirectly(path, bytes);
    const fs::path target = fs::weakly_canonical(path, error);
    if (error)
        return error;
    const fs::path draft = target.string() + ".part" + std::to_string(getpid());
    error = writeDirectly(draft, bytes);
    if (!error)
        fs::rename(draft, target, error);
    if (error)
        std::remove(draft.c_str());
    return error;
}

} // namespace

Tensor readFile(const fs::path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    require<InputError>(!error, "cannot read {0}: {1}", path.string(), error.message());
    require<InputError>(size <= kMaxTensorBytes, "{0} is past the limit of 2 GiB for a file", path.string());
    Tensor bytes = Tensor::uninitialized(Precision::U8, {static_cast<std::int64_t>(size)});
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (file == nullptr || std::fread(bytes.bytes(), 1, size, file.get()) != size)
        throw InputError(msg("cannot read {0}: {1}", path.string(), lastError().message()));
    return bytes;
}

void writeFile(const fs::path& path, std::span<const std::byte> bytes) {
    const std::error_code error = replace(path, bytes);
    require<InputError>(!error, "cannot write {0}: {1}", path.string(), error.message());
}

void writeFile(const fs::path& path, std::string_view text) {
    writeFile(path, std::as_bytes(std::span(text)));
}

} // namespace stagescope
