#pragma once

#include "common/options.h"

namespace stagescope::cli {

/// Throws InputError if writing to `output` would replace a file of the model.
void expectApartFromModel(const std::filesystem::path& output, const ModelOptions& model);

} // namespace stagescope::cli
