#pragma once

#include "driver/job.h"

namespace stagescope {

/// For a bug report on a wrong blob: writes as few layers around `layer` as show the fault, and the command that does,
/// into a new folder inside `parent`, and gives that folder. Throws InputError if it cannot be written.
std::filesystem::path saveSmallCase(const Job& job, const std::string& layer, const std::filesystem::path& parent,
                                    const Progress& progress = {});

} // namespace stagescope
