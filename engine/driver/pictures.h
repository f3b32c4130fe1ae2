#pragma once

#include "driver/options.h"

namespace stagescope {

/// A picture file, resized to an image input of this shape and prepared as the options say. Every item of a batch
/// gets it. Throws InputError, naming the file and the cause.
Tensor readPicture(const std::filesystem::path& file, const Shape& shape, const InputOptions& options);

} // namespace stagescope
