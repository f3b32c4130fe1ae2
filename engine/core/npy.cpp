#include "core/npy.h"

#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"
#include "core/npy_format.h"
#include "core/pickled_array.h"
#include "core/text.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace stagescope {
namespace npy {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr std::string_view kPickled = "|O";
constexpr std::size_t kHeaderAlignment = 64;
constexpr std::size_t kMaxAxes = 32;

constexpr std::pair<std::string_view, Precision> kTypes[] = {
    {"f8", Precision::FP64}, {"f4", Precision::FP32}, {"f2", Precision::FP16}, {"i1", Precision::I8},
    {"i2", Precision::I16},  {"i4", Precision::I32},  {"i8", Precision::I64},  {"u1", Precision::U8},
    {"u2", Precision::U16},  {"u4", Precision::U32},  {"u8", Precision::U64},  {"b1", Precision::Bool},
};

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
    require<InputError>(shape.size() <= kMaxAxes, "a tensor has more axes than the limit of {0}", kMaxAxes);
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

/// The header, and what follows it.
std::pair<std::string_view, std::string_view> partsOf(std::string_view file) {
    require<InputError>(file.starts_with(kMagic) && file.size() >= kPreambleBytes, "it is not a NumPy array");
    const std::size_t lengthSize = file[6] == 1 ? 2 : 4;
    std::uint32_t headerSize = 0;
    std::memcpy(&headerSize, &file[8], lengthSize);
    file.remove_prefix(8 + lengthSize);
    require<InputError>(headerSize <= kMaxHeaderBytes, "its header is past the limit of 64 KiB");
    require<InputError>(headerSize <= file.size(), "its header is cut short");
    return {file.substr(0, headerSize), file.substr(headerSize)};
}

std::string_view typeIn(std::string_view header) {
    return field(header, "descr", "'\"").substr(1);
}

StoredArray parse(std::string_view file) {
    const auto [header, values] = partsOf(file);
    const std::string_view type = typeIn(header);
    if (type == kPickled)
        return findPickledBlob(values);
    const Shape shape = shapeIn(header);
    return {type, type.starts_with('>'), trimmed(field(header, "fortran_order", ",}")) == "True", shape, values};
}

Precision precisionOf(const StoredArray& array) {
    const auto known = std::ranges::find_if(
        kTypes, [&](const auto& entry) { return array.type.size() <= 3 && array.type.ends_with(entry.first); });
    require<InputError>(known != std::end(kTypes), "its values have the type \"{0}\", which is not a plain number",
                        array.type);
    return known->second;
}

} // namespace

std::optional<Tensor> announced(std::string_view start, std::size_t size) {
    if (typeIn(partsOf(start).first) == kPickled)
        return std::nullopt;
    const StoredArray array = parse(start);
    const std::size_t headerBytes = start.size() - array.values.size();
    require<InputError>(headerBytes + elementCount(array.shape) * sizeOf(precisionOf(array)) == size,
                        "its {0} bytes are not those of an array of shape {1}", size, toString(array.shape));
    return Tensor(precisionOf(array), array.shape, nullptr);
}

Tensor decode(std::string_view file) {
    const StoredArray array = parse(file);
    const Precision precision = precisionOf(array);
    const std::size_t size = sizeOf(precision);
    require<InputError>(elementCount(array.shape) * size <= array.values.size(),
                        "it is too short for an array of shape {0}", toString(array.shape));
    Tensor tensor = Tensor::uninitialized(precision, array.shape);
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

} // namespace npy

Tensor readNpy(const std::filesystem::path& path) {
    expectDownloaded(path);
    const Tensor file = readFile(path);
    try {
        return npy::decode(npy::textOf(file));
    } catch (const Error& error) {
        throw InputError(msg("cannot read {0}: {1}", path.string(), error.message()));
    }
}

void writeNpy(const std::filesystem::path& path, const Tensor& tensor) {
    writeFile(path, npy::encode(tensor));
}

} // namespace stagescope
