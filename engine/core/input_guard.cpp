#include "core/input_guard.h"

#include "core/error.h"

#include <map>
#include <mutex>
#include <sys/stat.h>

namespace stagescope {
namespace {

struct Uses {
    /// As the user spelt them; empty if the file was not used so.
    std::filesystem::path input, output;
};

struct Ledger {
    std::mutex mutex;
    std::map<const InputGuard*, std::map<std::pair<dev_t, ino_t>, Uses>> byGuard;
};

Ledger& ledger() {
    static Ledger shared;
    return shared;
}

void note(const std::filesystem::path& path, std::filesystem::path Uses::*use) {
    const std::scoped_lock lock(ledger().mutex);
    struct stat file {};
    if (ledger().byGuard.empty() || stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode))
        return;
    for (auto& [guard, files] : ledger().byGuard) {
        Uses& uses = files[{file.st_dev, file.st_ino}];
        uses.*use = path;
        require<InputError>(uses.input.empty() || uses.output.empty(),
                            "{0} would replace {1}, which this command reads; give the output another name",
                            uses.output.string(), uses.input.string());
    }
}

} // namespace

InputGuard::InputGuard() {
    const std::scoped_lock lock(ledger().mutex);
    ledger().byGuard.try_emplace(this);
}

InputGuard::~InputGuard() {
    const std::scoped_lock lock(ledger().mutex);
    ledger().byGuard.erase(this);
}

void noteInput(const std::filesystem::path& path) {
    note(path, &Uses::input);
}

void noteOutput(const std::filesystem::path& path) {
    note(path, &Uses::output);
}

} // namespace stagescope
