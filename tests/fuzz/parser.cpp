#include "fuzz/parser.h"

#include "core/files.h"

#include <QTemporaryDir>

#include <fstream>

namespace stagescope::fuzz {

std::filesystem::path scratchFile(const std::string& name, std::string_view bytes) {
    static const QTemporaryDir folder;
    const std::filesystem::path path = std::filesystem::path(folder.path().toStdString()) / name;
    // Replacing a file would make the file system wait for the disk.
    std::filesystem::remove(path);
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::string contentsOf(const std::filesystem::path& path) {
    return textOf(readFile(path).values<std::byte>());
}

std::string textOf(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace stagescope::fuzz
