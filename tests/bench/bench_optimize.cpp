// What --optimize gains on the networks that others have timed, and how long it takes. `bench_optimize MODEL...` times
// compiling other models than the corpus's.
#include "core/text.h"
#include "driver/arguments.h"
#include "driver/gains.h"
#include "driver/text_file.h"
#include "support/figures.h"
#include "support/paths.h"
#include "support/process.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

Profile profileOf(const fs::path& model, const std::string& flags) {
    Job job = openJob(overridden({{model}}, parseArguments(splitList(flags, ' '))), Weights::Optional);
    runPasses(job);
    return profileJob(job);
}

bool reportGains(const fs::path& folder) {
    constexpr double kLeastFps = 5, kMostFps = 200;
    std::printf("%-44s %14s %10s %12s\n", "network", "predicted FPS", "optimised", "bytes moved");
    double logTimes = 0, logBytes = 0, worst = 0;
    int count = 0;
    for (const std::string& line : splitList(readText(folder / "throughput.tsv"), '\n')) {
        const std::vector<std::string> fields = splitList(line, '\t');
        if (const double fps = fields.size() > 4 ? parseReal(fields[2]).value_or(0) : 0;
            fps < kLeastFps || fps > kMostFps)
            continue;
        const fs::path model = folder / "xml" / (fields[0] + ".xml");
        const Profile intels = profileOf(model, fields[4] + " --as-intel"),
                      ours = profileOf(model, fields[4] + " --optimize");
        const double time = intels.prediction.fps / ours.prediction.fps;
        // A network that moves nothing any more would make the mean zero.
        const double bytes =
            std::max(static_cast<double>(ours.movedBytes) / static_cast<double>(intels.movedBytes), 0.1);
        std::printf("%-44s %14.1f %10.1f %12.2f\n", fields[0].c_str(), intels.prediction.fps, ours.prediction.fps,
                    bytes);
        logTimes += std::log(time);
        logBytes += std::log(bytes);
        worst = std::max(worst, time);
        ++count;
    }
    bool met =
        test::report("The predicted time over Intel's, in the geometric mean", std::exp(logTimes / count), 1 / 1.3);
    met &= test::report("The same for the network that gains least", worst, 1);
    return test::report("The bytes moved over Intel's, none counted below 0.1", std::exp(logBytes / count), 0.5) && met;
}

double secondsToCompile(const fs::path& model, const QStringList& flags) {
    const QTemporaryDir folder;
    double best = HUGE_VAL;
    for (int round = 0; round < 2; ++round) {
        QElapsedTimer timer;
        timer.start();
        const QStringList command{(test::binaryDir() / "bin/stagescope-cli").c_str(), "compile",
                                  absolute(model).c_str()};
        if (const test::Outcome outcome = test::runProgram(command + flags, folder.path()); outcome.status != 0)
            throw std::runtime_error(outcome.err.toStdString());
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

bool reportTimes(const std::set<fs::path>& models) {
    std::printf("%-44s %14s %14s\n", "model", "compile, s", "--optimize, s");
    double worst = 0;
    for (const fs::path& model : models) {
        const double plain = secondsToCompile(model, {}), optimized = secondsToCompile(model, {"--optimize"});
        const fs::path name = model.stem() == "model" ? model.parent_path().filename() : model.stem();
        std::printf("%-44s %14.2f %14.2f\n", name.c_str(), plain, optimized);
        worst = std::max(worst, optimized / plain);
    }
    return test::report("The time of optimising over that of compiling, at worst", worst, 5);
}

} // namespace

int main(int count, char** words) try {
    if (count > 1)
        return reportTimes({words + 1, words + count}) ? 0 : 1;
    if (!exists(test::sharedDir() / "silicon")) {
        std::puts("Optimising was skipped: ../shared is not beside this checkout.");
        return 0;
    }
    std::set<fs::path> models;
    for (const auto& entry : fs::directory_iterator(test::sharedDir() / "corpus/models"))
        models.insert(entry.path() / "model.xml");
    const bool gains = reportGains(test::sharedDir() / "silicon");
    return reportTimes(models) && gains ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
