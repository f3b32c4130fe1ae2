#include "onnx/external_data.h"

#include "core/error.h"
#include "core/input_guard.h"

#include <algorithm>
#include <fstream>

namespace stagescope::onnx {

std::filesystem::path ExternalData::resolved(const std::string& location) const {
    const auto expectInside = [&](bool inside) {
        require<InputError>(inside, "its values are in {0}, but external data is read only from beside the model",
                            location);
    };
    const std::filesystem::path relative = std::filesystem::path(location).lexically_normal();
    expectInside(!folder_.empty() && !relative.empty() && relative.is_relative() && *relative.begin() != ".." &&
                 location.find('\0') == std::string::npos);
    std::error_code error;
    const std::filesystem::path folder = canonical(folder_, error);
    std::filesystem::path file = canonical(folder / relative, error);
    require<InputError>(!error, "its values are in {0}, which cannot be read: {1}", location, error.message());
    // A link may lead elsewhere.
    expectInside(std::ranges::mismatch(folder, file).in1 == folder.end());
    return file;
}

Tensor ExternalData::read(const Attributes& place, Precision precision, const Shape& shape) {
    const std::string location = place.text("location");
    const std::filesystem::path path = resolved(location);
    std::error_code error;
    const auto available = static_cast<std::int64_t>(file_size(path, error));
    require<InputError>(!error, "its values are in {0}, which cannot be read: {1}", location, error.message());

    const std::int64_t size = elementCount(shape) * static_cast<std::int64_t>(sizeOf(precision));
    const std::int64_t offset = place.integer("offset", 0), length = place.integer("length", size);
    require<InputError>(length == size, "it has {0} bytes, but its shape needs {1}", length, size);
    require<InputError>(offset >= 0 && offset <= available - size,
                        "it needs {0} bytes from offset {1}, but {2} has only {3}", size, offset, location, available);
    bytesRead_ += size;
    require<InputError>(bytesRead_ <= kMaxTensorBytes, "the external data is past the limit of 2 GiB");

    Tensor values = Tensor::uninitialized(precision, shape);
    noteInput(path);
    std::ifstream file(path, std::ios::binary);
    require<InputError>(file.seekg(offset).read(reinterpret_cast<char*>(values.bytes()), size).good(),
                        "its values are in {0}, which cannot be read: {1}", location,
                        std::generic_category().message(errno));
    return values;
}

} // namespace stagescope::onnx
