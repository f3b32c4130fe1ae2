#pragma once

#include "core/attributes.h"
#include "core/tensor.h"

#include <filesystem>

namespace stagescope::onnx {

/// Reads the values that a model keeps in other files, which must be in its folder or below.
class ExternalData {
public:
    explicit ExternalData(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// `place` has the location, and may have an offset and a length. Throws InputError.
    Tensor read(const Attributes& place, Precision precision, const Shape& shape);

private:
    std::filesystem::path resolved(const std::string& location) const;

    std::filesystem::path folder_;
    std::int64_t bytesRead_ = 0;
};

} // namespace stagescope::onnx
