#include "core/input_guard.h"

#include "core/error.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <sys/stat.h>
#include <thread>

namespace stagescope {
namespace {

struct Uses {
    /// As the user spelt them; empty if the file was not used so.
    std::filesystem::path input, output;
};

struct Account {
    std::thread::id owner = std::this_thread::get_id();
    std::map<std::pair<dev_t, ino_t>, Uses> files;
};

struct Ledger {
    std::mutex mutex;
    std::map<const InputGuard*, Account> byGuard;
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
    const auto isOwn = [](const auto& entry) { return entry.second.owner == std::this_thread::get_id(); };
    const bool isWorker = std::ranges::none_of(ledger().byGuard, isOwn);
    for (auto& entry : ledger().byGuard) {
        if (!isWorker && !isOwn(entry))
            continue;
        Uses& uses = entry.second.files[{file.st_dev, file.st_ino}];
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
