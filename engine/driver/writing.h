#pragma once

#include "driver/compiling.h"

namespace stagescope {

/// Compiles the job and writes `output`, whose suffix chooses a superblob (.superblob), an NN Archive (.tar.xz, .tar.gz
/// or .tar), or else a blob. A detector's blob for an OAK gets DepthAI v2's JSON beside it. Nothing is written if the
/// result has no bytes. Throws InputError.
CompiledBlob compileToFile(const Job& job, const std::filesystem::path& output, const CompileChoices& choices = {},
                           const Progress& progress = {});

} // namespace stagescope
