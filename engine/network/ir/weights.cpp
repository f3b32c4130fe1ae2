#include "network/ir/weights.h"

#include "core/error.h"
#include "core/files.h"

namespace stagescope::ir {

Tensor Weights::tensor(Precision precision, const Shape& shape, std::int64_t offset, std::int64_t size) {
    const auto elementSize = static_cast<std::int64_t>(sizeOf(precision));
    require<InputError>(elementSize > 0, "nothing gives the type of its values");
    if (elementCount(shape) * elementSize > size)
        throw InputError(
            msg("{0} bytes are too few for {1} values of shape {2}", size, toString(precision), toString(shape)));
    if (file_ == nullptr)
        file_ = std::make_shared<Tensor>(readFile(path_));
    const auto length = static_cast<std::int64_t>(file_->size());
    require<InputError>(offset >= 0 && offset <= length && size <= length - offset,
                        "it needs {0} bytes at offset {1}, but {2} has only {3}: the file is truncated, or belongs to "
                        "another network",
                        size, offset, path_.string(), length);
    const Tensor shared(precision, shape, {file_, file_->bytes() + offset});
    return offset % elementSize == 0 ? shared : shared.clone();
}

} // namespace stagescope::ir
