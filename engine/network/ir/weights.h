#pragma once

#include "core/tensor.h"

#include <filesystem>

namespace stagescope::ir {

/// The .bin of an IR. It is read when first needed, because a network without constants may have none.
class Weights {
public:
    explicit Weights(std::filesystem::path path) : path_(std::move(path)) {}

    /// The values at `offset`, for which the XML reserves `size` bytes. They share the file's buffer if aligned.
    Tensor tensor(Precision precision, const Shape& shape, std::int64_t offset, std::int64_t size);

private:
    std::filesystem::path path_;
    std::shared_ptr<Tensor> file_;
};

} // namespace stagescope::ir
