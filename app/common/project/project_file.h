#pragma once

#include "common/project/project.h"

// The .stagescope format, which docs/reference/projects.md describes.
namespace stagescope {

constexpr int kProjectVersion = 2;
inline const QString kProjectSuffix = QStringLiteral("stagescope");

/// Goes by the suffix.
bool isProject(const std::filesystem::path& file);

/// Paths count from `folder`; no file is touched. Throws InputError, naming the line or the field.
Project parseProject(const QByteArray& bytes, const std::filesystem::path& folder);
QByteArray serializeProject(Project project, const std::filesystem::path& folder);

/// Throws InputError, naming the file and the cause.
Project readProject(const std::filesystem::path& file);
/// Replaces the file whole or not at all. Throws InputError.
void writeProject(const Project& project, const std::filesystem::path& file);

} // namespace stagescope
