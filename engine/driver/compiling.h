#pragma once

#include "driver/job.h"

namespace stagescope {

struct CompileChoices {
    /// Stamps the blob with the release, as Luxonis does for DepthAI.
    bool depthAi = false;
    /// Whether the blob is read back, and held against the network in FP32.
    bool verifies = true;
    /// Where a new folder goes with a small case of a blob that is wrong. Without it none is saved.
    std::optional<std::filesystem::path> caseParent;
};

struct CompiledBlob {
    /// With all its passes.
    Job job;
    /// Empty if there is no blob; an error among the findings then says why.
    std::vector<std::byte> bytes;
    /// What the user must hear of: errors first, then warnings, then where we departed from Intel's bytes.
    std::vector<Finding> findings;
    /// The folder of the small case, if one was saved.
    std::filesystem::path smallCase;
    /// These are set by compileToFile(), whose `bytes` are those of the file. The job is then the base blob's.
    bool isSuperblob = false;
    std::filesystem::path v2Config;
};

/// Rescales the network if the job's inputs call for it. Under --as-intel, what would be wrong is only a warning.
CompiledBlob compileJob(Job job, const CompileChoices& choices = {}, const Progress& progress = {});

/// What the finished graph shows without being run.
std::vector<Finding> findingsOnProgram(const Snapshots& snapshots);

/// One sentence on a blob that was written to `output`.
Message describeBlob(const CompiledBlob& blob, const std::string& output);

} // namespace stagescope
