#include "core/files.h"

#include "core/error.h"
#include "core/input_guard.h"
#include "core/output_files.h"

#include <cerrno>
#include <cstdio>

namespace stagescope {
namespace fs = std::filesystem;
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

} // namespace

Tensor readFile(const fs::path& path) {
    noteInput(path);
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
    OutputFiles files;
    files.add(path, bytes);
    files.commit();
}

void writeFile(const fs::path& path, std::string_view text) {
    writeFile(path, std::as_bytes(std::span(text)));
}

} // namespace stagescope
