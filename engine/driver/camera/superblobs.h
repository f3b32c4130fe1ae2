#pragma once

#include "driver/compiling.h"

namespace stagescope {

/// As compileJob(), but `bytes` are a superblob, and the job is that of its base, for 8 SHAVEs.
CompiledBlob compileSuperblob(const Job& job, const CompileChoices& choices, const Progress& progress);

} // namespace stagescope
