#pragma once

#include "common/project/project_file.h"
#include "driver/arguments.h"

namespace stagescope {

/// A project, checked against what is on disk now.
struct OpenedProject {
    std::filesystem::path file;
    Project project;
    /// False if the model is neither where the project says nor near the project.
    bool modelFound = true;
    /// Whether the model has moved or changed, so that the file should be saved again.
    bool outdated = false;
    /// What the user should know, such as that the model has changed.
    std::vector<Message> remarks;
};

/// What a command line says on top of a project.
using Overrides = GivenOptions;

/// Reads a project, follows a model that has moved, and drops ranges that were measured on another network.
/// Throws InputError.
OpenedProject openProject(const std::filesystem::path& file, const Overrides& overrides = {},
                          const Progress& progress = {});

/// Throws InputError, saying how to find it again, unless the model was found.
void expectModelFound(const OpenedProject& opened);

} // namespace stagescope
