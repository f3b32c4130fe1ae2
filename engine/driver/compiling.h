#pragma once

#include "driver/job.h"

namespace stagescope {

struct CompileChoices {
    /// Stamps the blob with the release, as Luxonis does for DepthAI.
    bool depthAi = false;
};

struct CompiledBlob {
    /// With all its passes.
    Job job;
    /// Empty if there is no blob; an error among the findings then says why.
    std::vector<std::byte> bytes;
    /// What the user must hear of: errors first, then warnings.
    std::vector<Finding> findings;
};

CompiledBlob compileJob(Job job, const CompileChoices& choices = {}, const Progress& progress = {});

/// One sentence on a blob that was written to `output`.
Message describeBlob(const CompiledBlob& blob, const std::string& output);

} // namespace stagescope
