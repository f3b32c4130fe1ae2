#include "depthai/tar.h"

#include "core/error.h"

#include <archive.h>
#include <archive_entry.h>

#include <filesystem>

namespace stagescope::depthai {
namespace {

using namespace std::string_view_literals;

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

constexpr std::size_t kPartBytes = 1 << 16;

/// A warning is about a name that the locale cannot spell, whose bytes are kept.
void expectDone(const Archive& tar, std::int64_t status) {
    if (status >= ARCHIVE_OK || status == ARCHIVE_WARN)
        return;
    const char* cause = archive_error_string(tar.get());
    throw InputError(msg("the tar file is damaged, or is none: {0}", cause != nullptr ? cause : "?"));
}

la_ssize_t collect(archive* /*tar*/, void* file, const void* bytes, std::size_t size) {
    append(*static_cast<Bytes*>(file), {static_cast<const std::byte*>(bytes), size});
    return static_cast<la_ssize_t>(size);
}

/// It grows with what is really there, whatever size the header claims.
Bytes contentsOf(const Archive& tar, const Progress& progress) {
    Bytes contents, part(kPartBytes);
    while (const la_ssize_t count = archive_read_data(tar.get(), part.data(), part.size())) {
        expectDone(tar, count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
        progress.checkpoint();
        append(contents, ByteView(part).first(count));
    }
    return contents;
}

void writeContents(const Archive& tar, ByteView contents, const Progress& progress) {
    const Message activity = msg("Packing the archive");
    for (std::size_t done = 0; done < contents.size(); done += kPartBytes) {
        progress.report(static_cast<double>(done) / static_cast<double>(contents.size()), activity);
        expectDone(tar, archive_write_data(tar.get(), &contents[done], std::min(kPartBytes, contents.size() - done)));
    }
}

} // namespace

Bytes writeTar(const Members& members, Compression compression, const Progress& progress) {
    Bytes file;
    const Archive tar(archive_write_new(), archive_free);
    archive_write_set_format_gnutar(tar.get());
    if (compression != Compression::None) {
        archive_write_add_filter(tar.get(), compression == Compression::Xz ? ARCHIVE_FILTER_XZ : ARCHIVE_FILTER_GZIP);
        // Weights hardly shrink, however long one tries.
        archive_write_set_options(tar.get(), compression == Compression::Xz ? "compression-level=0,threads=4"
                                                                            : "compression-level=1,!timestamp");
    }
    archive_write_set_bytes_in_last_block(tar.get(), 1);
    expectDone(tar, archive_write_open(tar.get(), &file, nullptr, collect, nullptr));
    for (const auto& [path, contents] : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(contents));
        expectDone(tar, archive_write_header(tar.get(), entry.get()));
        writeContents(tar, contents, progress);
    }
    expectDone(tar, archive_write_close(tar.get()));
    return file;
}

bool looksLikeTar(ByteView start) {
    constexpr std::size_t kMagicPlace = 257;
    const std::string_view text = textOf(start);
    return text.starts_with("\xfd\x37zXZ\0"sv) || text.starts_with("\x1f\x8b\x08") ||
           (text.size() > kMagicPlace && text.substr(kMagicPlace).starts_with("ustar") &&
            text.find('\0') < kMagicPlace);
}

Members readTar(ByteView file, const Progress& progress) {
    const Archive tar(archive_read_new(), archive_free);
    archive_read_support_format_tar(tar.get());
    archive_read_support_filter_gzip(tar.get());
    archive_read_support_filter_xz(tar.get());
    expectDone(tar, archive_read_open_memory(tar.get(), file.data(), file.size()));
    Members members;
    std::int64_t bytesLeft = kMostUnpackedBytes;
    for (int count = 1;; ++count) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(tar.get(), &entry);
        if (status == ARCHIVE_EOF)
            return members;
        expectDone(tar, status);
        require<InputError>(count <= kMostMembers, "it has more members than the limit of {0}", kMostMembers);
        const std::int64_t size = archive_entry_size(entry);
        require<InputError>(size >= 0 && size <= bytesLeft, "unpacked, it is past the limit of 1 GiB");
        bytesLeft -= size;
        if (const char* path = archive_entry_pathname(entry);
            path != nullptr && archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr)
            members[std::filesystem::path(path).lexically_normal()] = contentsOf(tar, progress);
    }
}

} // namespace stagescope::depthai
