#include "core/output_files.h"

#include "core/error.h"
#include "core/input_guard.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace stagescope {
namespace fs = std::filesystem;
namespace {

constexpr mode_t kNewFileMode = 0666;
constexpr const char* kOpenFiles = "/proc/self/fd/";

/// Holds signals back while it lives.
class Uninterrupted {
public:
    Uninterrupted() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

fs::path unusedNameBeside(const fs::path& target) {
    static std::atomic<unsigned> count;
    return target.parent_path() / (".stagescope-" + std::to_string(getpid()) + "-" + std::to_string(++count));
}

} // namespace

/// Where the file system allows, a draft has no name, so that it vanishes even if the program is killed.
class OutputFiles::Draft {
public:
    explicit Draft(fs::path path) : path_(std::move(path)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (descriptor_ >= 0)
            close(descriptor_);
        if (!name_.empty())
            unlink(name_.c_str());
    }

    void write(std::span<const std::byte> bytes) {
        create();
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            check(written >= 0 || errno == EINTR);
            bytes = bytes.subspan(std::max<ssize_t>(written, 0));
        }
        // Some file systems report only now that they are full.
        check(isDevice() || fsync(descriptor_) == 0 || errno == EINVAL);
    }

    /// The last step that needs room on the disk.
    void giveName() {
        if (isDevice() || !name_.empty())
            return;
        const fs::path name = unusedNameBeside(target_);
        const std::string self = kOpenFiles + std::to_string(descriptor_);
        check(linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0);
        name_ = name;
    }

    void replaceTarget() {
        check(isDevice() || std::rename(name_.c_str(), target_.c_str()) == 0);
        name_.clear();
    }

private:
    bool isDevice() const { return target_.empty(); }

    void create() {
        require<InputError>(!path_.empty(), "the name of the file to write is empty");
        if (path_ == "-") {
            descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
            return check(descriptor_ >= 0);
        }
        struct stat earlier {};
        const bool exists = stat(path_.c_str(), &earlier) == 0;
        if (exists && !S_ISREG(earlier.st_mode)) {
            descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
            return check(descriptor_ >= 0);
        }
        std::error_code error;
        target_ = fs::weakly_canonical(fs::absolute(path_, error), error);
        require<InputError>(!error, "cannot write {0}: {1}", path_.string(), error.message());
        if (access(kOpenFiles, X_OK) == 0)
            descriptor_ = open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
        if (descriptor_ < 0) {
            const fs::path name = unusedNameBeside(target_);
            descriptor_ = open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode);
            check(descriptor_ >= 0);
            name_ = name;
        }
        if (exists)
            fchmod(descriptor_, earlier.st_mode & ACCESSPERMS);
    }

    void check(bool succeeded) const {
        if (const int cause = errno; !succeeded)
            throw InputError(msg("cannot write {0}: {1}", path_.string(), std::generic_category().message(cause)));
    }

    fs::path path_;
    /// The path with its links followed; empty for a device.
    fs::path target_;
    fs::path name_;
    int descriptor_ = -1;
};

OutputFiles::OutputFiles() = default;
OutputFiles::~OutputFiles() = default;

void OutputFiles::add(const fs::path& path, std::span<const std::byte> bytes) {
    noteOutput(path);
    auto draft = std::make_unique<Draft>(path);
    draft->write(bytes);
    drafts_.push_back(std::move(draft));
}

void OutputFiles::add(const fs::path& path, std::string_view text) {
    add(path, std::as_bytes(std::span(text)));
}

void OutputFiles::commit() {
    const Uninterrupted guard;
    const auto drafts = std::move(drafts_);
    for (const auto& draft : drafts)
        draft->giveName();
    for (const auto& draft : drafts)
        draft->replaceTarget();
}

} // namespace stagescope
