#include "core/npz.h"

#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"
#include "core/npy.h"
#include "core/npy_format.h"

#include <zip.h>

#include <algorithm>
#include <list>

namespace stagescope {
namespace {

using namespace npy;

constexpr std::string_view kExtension = ".npy";
/// No program that unpacks an archive may be led out of its folder.
constexpr std::string_view kParentFolder = "..", kEscapedParentFolder = "%2E%2E";

template <auto release>
struct Releaser {
    void operator()(auto* handle) const { release(handle); }
};
using Archive = std::unique_ptr<zip_t, Releaser<zip_discard>>;
using Source = std::unique_ptr<zip_source_t, Releaser<zip_source_free>>;

/// Null if the source is not an archive.
Archive openArchive(const Source& source, int flags) {
    Archive archive(zip_open_from_source(source.get(), flags, nullptr));
    if (archive != nullptr)
        zip_source_keep(source.get());
    return archive;
}

/// The first `size` bytes of a member.
Tensor unpack(zip_t* archive, const zip_stat_t& member, std::size_t size) {
    Tensor bytes = Tensor::uninitialized(Precision::U8, {static_cast<std::int64_t>(size)});
    const std::unique_ptr<zip_file_t, Releaser<zip_fclose>> file(zip_fopen_index(archive, member.index, 0));
    // The checksum is tested only by a read past the end.
    char past = 0;
    require<InputError>(file != nullptr && zip_fread(file.get(), bytes.bytes(), size) == std::ssize(bytes) &&
                            (size < member.size || zip_fread(file.get(), &past, 1) == 0),
                        "it is damaged");
    return bytes;
}

/// Looks at the header first, so that a few packed bytes cannot make it unpack what is no array.
Tensor readMember(zip_t* archive, const zip_stat_t& member, const std::function<bool(const Shape&)>& wanted) {
    const Tensor start = unpack(archive, member, std::min(member.size, kPreambleBytes + kMaxHeaderBytes));
    if (start.size() == member.size)
        return decode(textOf(start));
    if (const std::optional<Tensor> array = announced(textOf(start), member.size); array && !wanted(array->shape()))
        return *array;
    return decode(textOf(unpack(archive, member, member.size)));
}

/// The members that are arrays.
std::vector<zip_stat_t> arraysIn(zip_t* archive, const std::filesystem::path& path) {
    std::vector<zip_stat_t> members;
    std::uint64_t room = kMaxTensorBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        zip_stat_t member{};
        zip_stat_index(archive, index, 0, &member);
        const std::string_view name = member.name != nullptr ? member.name : "";
        if (!name.ends_with(kExtension) || name.starts_with("__MACOSX/"))
            continue;
        require<InputError>(member.size <= room, "{0} is past the limit of 2 GiB once it is unpacked", path.string());
        room -= member.size;
        members.push_back(member);
    }
    return members;
}

/// Replaces the parts of a name between slashes that are `from`.
std::string withFolders(std::string name, std::string_view from, std::string_view to) {
    for (std::size_t start = 0, end = 0; (end = name.find_first_of("/\\", start)) != name.npos; start = end + 1)
        if (name.compare(start, end - start, from) == 0) {
            name.replace(start, from.size(), to);
            end = start + to.size();
        }
    return name;
}

} // namespace

NamedTensors readNpz(const std::filesystem::path& path) {
    return readNpz(path, [](const Shape&) { return true; });
}

NamedTensors readNpz(const std::filesystem::path& path, const std::function<bool(const Shape&)>& wanted) {
    expectDownloaded(path);
    const Tensor file = readFile(path);
    const Source source(zip_source_buffer_create(file.bytes(), file.size(), 0, nullptr));
    const Archive archive = file.size() > 0 ? openArchive(source, ZIP_RDONLY) : nullptr;
    require<InputError>(archive != nullptr, "{0} is not an .npz archive, or is cut short", path.string());
    NamedTensors tensors;
    for (const zip_stat_t& member : arraysIn(archive.get(), path)) {
        const std::string name = withFolders(member.name, kEscapedParentFolder, kParentFolder);
        try {
            tensors[name.substr(0, name.size() - kExtension.size())] = readMember(archive.get(), member, wanted);
        } catch (const Error& error) {
            throw InputError(msg("cannot read {0} in {1}: {2}", name, path.string(), error.message()));
        }
    }
    return tensors;
}

void writeNpz(const std::filesystem::path& path, const NamedTensors& tensors) {
    writeNpz(path, tensors, {});
}

void writeNpz(const std::filesystem::path& path, const NamedTensors& tensors, const Progress& progress) {
    OutputFiles files;
    addNpz(files, path, tensors, progress);
    progress.checkpoint();
    files.commit();
}

void addNpz(OutputFiles& files, const std::filesystem::path& path, const NamedTensors& tensors,
            const Progress& progress) {
    // libzip would write nothing, where NumPy wants the record that ends an archive.
    if (tensors.empty())
        return files.add(path, std::string("PK\5\6").append(18, '\0'));
    const Source target(zip_source_buffer_create(nullptr, 0, 0, nullptr));
    std::list<std::string> members;
    Archive archive = openArchive(target, ZIP_TRUNCATE);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw InputError(msg("cannot write {0}: {1}", path.string(), zip_strerror(archive.get())));
    };
    for (const auto& [name, tensor] : tensors) {
        progress.report(-1, msg("Writing {0}", path.filename().string()));
        const std::string& bytes = members.emplace_back(encode(tensor));
        zip_source_t* member = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const std::string entry = withFolders(name, kParentFolder, kEscapedParentFolder).append(kExtension);
        const zip_int64_t index = zip_file_add(archive.get(), entry.c_str(), member, ZIP_FL_ENC_GUESS);
        check(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    check(zip_close(archive.get()) == 0);
    std::ignore = archive.release();
    members.clear();
    progress.checkpoint();

    zip_stat_t written{};
    zip_source_stat(target.get(), &written);
    std::string file(written.size, '\0');
    require<InputError>(zip_source_open(target.get()) == 0 &&
                            zip_source_read(target.get(), file.data(), file.size()) == std::ssize(file),
                        "cannot write {0}: {1}", path.string(), zip_error_strerror(zip_source_error(target.get())));
    progress.checkpoint();
    files.add(path, file);
}

} // namespace stagescope
