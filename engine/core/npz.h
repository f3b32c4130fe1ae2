#pragma once

#include "core/output_files.h"
#include "core/progress.h"
#include "core/tensor.h"

#include <functional>

// More ways to read and write the archives of core/npy.h.
namespace stagescope {

/// A large array whose shape is not `wanted` is not unpacked: it comes with its shape, but without values.
NamedTensors readNpz(const std::filesystem::path& path, const std::function<bool(const Shape&)>& wanted);

/// If it is cancelled, an earlier file stays as it was.
void writeNpz(const std::filesystem::path& path, const NamedTensors& tensors, const Progress& progress);

/// As writeNpz(), for an archive that belongs with other files.
void addNpz(OutputFiles& files, const std::filesystem::path& path, const NamedTensors& tensors,
            const Progress& progress = {});

} // namespace stagescope
