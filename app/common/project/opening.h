#pragma once

#include "common/project/project_file.h"

namespace stagescope {

/// A project, checked against what is on disk now. Its options' remarks say what has changed.
struct OpenedProject {
    std::filesystem::path file;
    Project project;
    /// False if the model is neither where the project says nor near the project.
    bool modelFound = true;
    /// Whether the model has moved or changed, so that the file should be saved again.
    bool outdated = false;
};

using Overrides = std::function<Options(const Options& saved)>;

/// Reads a project, follows a model that has moved, and drops ranges that were measured on another network.
/// Throws InputError.
OpenedProject openProject(const std::filesystem::path& file, const Overrides& overrides = {},
                          const Progress& progress = {});

/// Has the ranges for rescaling measured again, if the options rescale.
void forgetRanges(ModelOptions& options);

/// Throws InputError, saying how to find it again, unless the model was found.
void expectModelFound(const OpenedProject& opened);

} // namespace stagescope
