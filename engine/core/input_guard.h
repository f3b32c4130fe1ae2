#pragma once

#include <filesystem>

namespace stagescope {

/// While one lives, no file is both read and replaced: whichever comes second throws InputError. It watches its own
/// thread, and those that have no guard, so that commands on several threads leave each other alone.
/// A file is known by its inode, so links and other spellings of its path make no difference.
/// A front keeps one for the length of a command.
class InputGuard {
public:
    InputGuard();
    InputGuard(const InputGuard&) = delete;
    InputGuard& operator=(const InputGuard&) = delete;
    ~InputGuard();
};

/// readFile() and expectDownloaded() call it. So must code that reads a user's file in another way.
void noteInput(const std::filesystem::path& path);
/// OutputFiles calls it. Calling it before the work starts makes a command fail early.
void noteOutput(const std::filesystem::path& path);

} // namespace stagescope
