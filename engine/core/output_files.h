#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace stagescope {

/// Files that belong together. Each is written out of sight, and none replaces an earlier file before commit().
/// Without that call, as after an error or an interrupt, nothing of them remains. Failures throw InputError.
class OutputFiles {
public:
    OutputFiles();
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;
    ~OutputFiles();

    /// A device or a pipe gets its bytes at once, and so does standard output, whose path is "-".
    void add(const std::filesystem::path& path, std::span<const std::byte> bytes);
    void add(const std::filesystem::path& path, std::string_view text);
    void commit();

private:
    class Draft;
    std::vector<std::unique_ptr<Draft>> drafts_;
};

} // namespace stagescope
