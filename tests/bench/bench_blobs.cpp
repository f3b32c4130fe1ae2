// How long the blobs that people ship take to open, and which of them run.
#include "analysis/findings.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "core/files.h"
#include "exec/simulator.h"
#include "support/figures.h"
#include "support/paths.h"

#include <QElapsedTimer>

#include <cstdio>
#include <set>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

/// "runs", or why not.
std::string outcomeOfRun(const Graph& graph) {
    try {
        simulatePacket(graph, std::vector<std::byte>(graph.info().memory.value_or(MemoryUse()).input));
        return "runs";
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace

int main() try {
    const fs::path folder = test::sharedDir() / "corpus/blobs";
    if (!exists(folder)) {
        std::puts("The blobs were skipped: ../shared is not beside this checkout.");
        return 0;
    }
    std::printf("%-50s %6s %9s\n", "blob", "stages", "open, ms");
    double slowest = 0;
    int knownButStuck = 0;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        QElapsedTimer timer;
        timer.start();
        const auto snapshot = std::make_shared<const Snapshot>(Snapshot{"blob", readBlob(readFile(file), file)});
        const std::vector<Finding> findings = findingsOf({snapshot});
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        const std::string outcome = outcomeOfRun(snapshot->graph);
        std::printf("%-50s %6zu %9.1f  %s\n", file.filename().c_str(), stagesInBlob(snapshot->graph).size(),
                    seconds * 1000, outcome.c_str());
        slowest = std::max(slowest, seconds);
        knownButStuck += outcome != "runs" && std::ranges::count(findings, "opaque-stage", &Finding::kind) == 0 ? 1 : 0;
    }
    const bool fast = test::report("The slowest to open, in seconds", slowest, 1);
    return test::report("Blobs of known stages that do not run", knownButStuck, 0) && fast ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
