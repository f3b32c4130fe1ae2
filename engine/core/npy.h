#pragma once

#include "core/tensor.h"

#include <filesystem>

// NumPy's files. Failures throw InputError, naming the file and the cause.
namespace stagescope {

Tensor readNpy(const std::filesystem::path& path);
void writeNpy(const std::filesystem::path& path, const Tensor& tensor);
NamedTensors readNpz(const std::filesystem::path& path);
void writeNpz(const std::filesystem::path& path, const NamedTensors& tensors);

} // namespace stagescope
