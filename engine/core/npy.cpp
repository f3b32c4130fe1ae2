#include "core/npy.h"

#include "core/error.h"
#include "core/files.h"
#include "core/pickled_array.h"
#include "core/text.h"

#include <zip.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <list>

namespace stagescope {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr std::string_view kExtension = ".npy";
constexpr std::size_t kHeaderAlignment = 64;

constexpr std::pair<std::string_view, Precision> kTypes[] = {
    {"f8", Precision::FP64}, {"f4", Precision::FP32}, {"f2", Precision::FP16}, {"i1", Precision::I8},
    {"i2", Precision::I16},  {"i4", Precision::I32},  {"i8", Precision::I64},  {"u1", Precision::U8},
    {"u2", Precision::U16},  {"u4", Precision::U32},  {"u8", Precision::U64},  {"b1", Precision::Bool},
};

std::string_view textOf(const Tensor& bytes) {
    return {reinterpret_cast<const char*>(bytes.bytes()), bytes.byteSize()};
}

/// The header is a Python dictionary. Gives what follows the key, up to the next of `ends`.
std::string_view field(std::string_view header, std::string_view key, std::string_view ends) {
    const std::size_t colon = header.find(':', header.find(key));
    const std::string_view rest = colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
    const std::size_t end = rest.find_first_of(ends, 1);
    require<InputError>(end != std::string_view::npos, "its header has no {0}", key);
    return rest.substr(0, end);
}

Shape shapeIn(std::string_view header) {
    Shape shape;
    for (std::string size : splitList(field(header, "shape", ")").substr(1))) {
        // Python 2 marks long integers.
        if (size.ends_with('L'))
            size.pop_back();
        if (size.empty())
            continue;
        const std::optional<std::int64_t> number = parseInteger(size);
        require<InputError>(number.has_value(), "\"{0}\" is not the size of an axis", size);
        shape.push_back(*number);
    }
    return shape;
}

Tensor fromColumnMajor(const Tensor& stored) {
    Tensor result = Tensor::uninitialized(stored.precision(), stored.shape());
    const std::size_t size = sizeOf(stored.precision());
    for (std::size_t from = 0; from < stored.size(); ++from) {
        std::size_t to = 0;
        std::size_t rest = from;
        for (const std::size_t length : stored.shape()) {
            to = to * length + rest % length;
            rest /= length;
        }
        std::memcpy(result.bytes() + to * size, stored.bytes() + from * size, size);
    }
    return result;
}

StoredArray parse(std::string_view file) {
    require<InputError>(file.starts_with(kMagic) && file.size() >= 12, "it is not a NumPy array");
    const std::size_t lengthSize = file[6] == 1 ? 2 : 4;
    std::uint32_t headerSize = 0;
    std::memcpy(&headerSize, &file[8], lengthSize);
    file.remove_prefix(8 + lengthSize);
    require<InputError>(headerSize <= file.size(), "its header is cut short");
    const std::string_view header = file.substr(0, headerSize);
    const std::string_view values = file.substr(headerSize);

    const std::string_view type = field(header, "descr", "'\"").substr(1);
    if (type == "|O")
        return findPickledBlob(values);
    const Shape shape = shapeIn(header);
    return {type, type.starts_with('>'), trimmed(field(header, "fortran_order", ",}")) == "True", shape, values};
}

Tensor decode(std::string_view file) {
    const StoredArray array = parse(file);
    const auto known = std::ranges::find_if(
        kTypes, [&](const auto& entry) { return array.type.size() <= 3 && array.type.ends_with(entry.first); });
    require<InputError>(known != std::end(kTypes), "its values have the type \"{0}\", which is not a plain number",
                        array.type);
    const std::size_t size = sizeOf(known->second);
    require<InputError>(elementCount(array.shape) * size <= array.values.size(),
                        "it is too short for an array of shape {0}", toString(array.shape));
    Tensor tensor = Tensor::uninitialized(known->second, array.shape);
    std::memcpy(tensor.bytes(), array.values.data(), tensor.byteSize());
    for (std::size_t offset = 0; array.bigEndian && offset < tensor.byteSize(); offset += size)
        std::reverse(tensor.bytes() + offset, tensor.bytes() + offset + size);
    return array.columnMajor ? fromColumnMajor(tensor) : tensor;
}

std::string encode(const Tensor& tensor) {
    const auto known = std::ranges::find(kTypes, tensor.precision(), &std::pair<std::string_view, Precision>::second);
    if (known == std::end(kTypes))
        return encode(tensor.converted(Precision::FP32));
    std::string header = "{'descr': '<" + std::string(known->first) + "', 'fortran_order': False, 'shape': (";
    for (const std::int64_t size : tensor.shape())
        header += std::to_string(size) + ", ";
    header += "), }";
    std::string file = std::string(kMagic) + '\1' + '\0';
    header.append(kHeaderAlignment - 1 - (file.size() + 2 + header.size()) % kHeaderAlignment, ' ').push_back('\n');
    file += {static_cast<char>(header.size() % 256), static_cast<char>(header.size() / 256)};
    return file.append(header).append(textOf(tensor));
}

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

Tensor readMember(zip_t* archive, const zip_stat_t& member) {
    require<InputError>(member.size <= kMaxTensorBytes, "it is past the limit of 2 GiB");
    Tensor bytes = Tensor::uninitialized(Precision::U8, {static_cast<std::int64_t>(member.size)});
    const std::unique_ptr<zip_file_t, Releaser<zip_fclose>> file(zip_fopen_index(archive, member.index, 0));
    // The checksum is tested only by a read past the end.
    char past = 0;
    require<InputError>(file != nullptr && zip_fread(file.get(), bytes.bytes(), member.size) == std::ssize(bytes) &&
                            zip_fread(file.get(), &past, 1) == 0,
                        "it is damaged");
    return decode(textOf(bytes));
}

} // namespace

Tensor readNpy(const std::filesystem::path& path) {
    const Tensor file = readFile(path);
    try {
        return decode(textOf(file));
    } catch (const Error& error) {
        throw InputError(msg("cannot read {0}: {1}", path.string(), error.message()));
    }
}

void writeNpy(const std::filesystem::path& path, const Tensor& tensor) {
    writeFile(path, encode(tensor));
}

NamedTensors readNpz(const std::filesystem::path& path) {
    const Tensor file = readFile(path);
    const Source source(zip_source_buffer_create(file.bytes(), file.size(), 0, nullptr));
    const Archive archive = file.size() > 0 ? openArchive(source, ZIP_RDONLY) : nullptr;
    require<InputError>(archive != nullptr, "{0} is not an .npz archive, or is cut short", path.string());
    NamedTensors tensors;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t member{};
        zip_stat_index(archive.get(), index, 0, &member);
        const std::string name = member.name != nullptr ? member.name : "";
        try {
            if (name.ends_with(kExtension) && !name.starts_with("__MACOSX/"))
                tensors[name.substr(0, name.size() - kExtension.size())] = readMember(archive.get(), member);
        } catch (const Error& error) {
            throw InputError(msg("cannot read {0} in {1}: {2}", name, path.string(), error.message()));
        }
    }
    return tensors;
}

void writeNpz(const std::filesystem::path& path, const NamedTensors& tensors) {
    // libzip would write nothing, where NumPy wants the record that ends an archive.
    if (tensors.empty())
        return writeFile(path, std::string("PK\5\6").append(18, '\0'));
    const Source target(zip_source_buffer_create(nullptr, 0, 0, nullptr));
    std::list<std::string> members;
    Archive archive = openArchive(target, ZIP_TRUNCATE);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw InputError(msg("cannot write {0}: {1}", path.string(), zip_strerror(archive.get())));
    };
    for (const auto& [name, tensor] : tensors) {
        const std::string& bytes = members.emplace_back(encode(tensor));
        zip_source_t* member = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), (name + ".npy").c_str(), member, ZIP_FL_ENC_GUESS);
        check(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    check(zip_close(archive.get()) == 0);
    std::ignore = archive.release();
    members.clear();

    zip_stat_t written{};
    zip_source_stat(target.get(), &written);
    std::string file(written.size, '\0');
    require<InputError>(zip_source_open(target.get()) == 0 &&
                            zip_source_read(target.get(), file.data(), file.size()) == std::ssize(file),
                        "cannot write {0}: {1}", path.string(), zip_error_strerror(zip_source_error(target.get())));
    writeFile(path, file);
}

} // namespace stagescope
