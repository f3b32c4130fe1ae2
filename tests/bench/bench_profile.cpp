// How much longer `profile` takes than `passes`, as users start them.
#include "support/figures.h"
#include "support/paths.h"
#include "support/process.h"

#include <QElapsedTimer>

#include <cstdio>
#include <set>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

constexpr int kRounds = 3;

double secondsOf(const char* command, const fs::path& model) {
    QElapsedTimer timer;
    timer.start();
    test::runProgram({(test::binaryDir() / "bin/stagescope-cli").c_str(), command, model.c_str(), "--json"}, ".");
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

int main() try {
    const fs::path folder = test::sharedDir() / "corpus/topologies";
    if (!exists(folder)) {
        std::puts("The profiles were skipped: ../shared is not beside this checkout.");
        return 0;
    }
    std::printf("%-50s %10s %11s\n", "network", "passes, ms", "profile, ms");
    double allPasses = 0, allProfiles = 0;
    for (const fs::path& model : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        double passes = HUGE_VAL, profile = HUGE_VAL;
        for (int round = 0; round < kRounds; ++round) {
            passes = std::min(passes, secondsOf("passes", model));
            profile = std::min(profile, secondsOf("profile", model));
        }
        std::printf("%-50s %10.1f %11.1f\n", model.stem().c_str(), passes * 1000, profile * 1000);
        allPasses += passes;
        allProfiles += profile;
    }
    return test::report("The time of profile over that of passes", allProfiles / allPasses, 1.2) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
