// How the time and the memory of compiling grow with each shape of network, and what every command takes.
//
//     bench_scaling [NAME...]        the families of those names, or "commands"; by default all
//     bench_scaling --write FOLDER   only writes the networks, for a profiler
#include "networks.h"

#include "common/allocator.h"
#include "driver/compiling.h"
#include "support/figures.h"
#include "support/paths.h"
#include "support/process.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

constexpr double kMiB = 1024 * 1024;
constexpr int kGrowth = 10;
constexpr double kMostRatio = 15;

/// From the file to the blob, with every snapshot kept and without the check, in a process of its own.
void compileOnce(const fs::path& model, std::optional<int> share) {
    const double before = memoryMiB("VmRSS");
    const std::clock_t start = std::clock();
    const CompiledBlob blob = compileJob(openJob({{.file = model, .compile = {.shaves = share}}}), {.verifies = false});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (blob.bytes.empty())
        throw CompileError(blob.findings.at(0).message);
    std::printf("{\"seconds\": %f, \"peak\": %f, \"before\": %f, \"stages\": %d}\n", seconds, memoryMiB("VmHWM"),
                before, blob.job.snapshots.back()->graph.stageCount());
}

struct Cost {
    double seconds = HUGE_VAL;
    double peak = 0;
    /// The part of the peak that the process did not have at its start.
    double added = 0;
    double allowed = 0;
    int stages = 0;
};

/// The best of three.
Cost costOf(const fs::path& model, std::optional<int> share) {
    QStringList arguments{"--compile", model.c_str()};
    if (share)
        arguments << QString::number(*share);
    Cost cost{.allowed = 150 + 3 * static_cast<double>(file_size(fs::path(model).replace_extension("bin"))) / kMiB};
    for (int round = 0; round < 3; ++round) {
        const QJsonObject figures = figuresOf(QCoreApplication::applicationFilePath(), arguments);
        cost.seconds = std::min(cost.seconds, figures["seconds"].toDouble());
        cost.peak = figures["peak"].toDouble();
        cost.added = cost.peak - figures["before"].toDouble();
        cost.stages = figures["stages"].toInt();
    }
    return cost;
}

fs::path written(const fs::path& folder, const std::function<void(IrBuilder&)>& build) {
    IrBuilder net;
    build(net);
    return net.write(folder);
}

fs::path written(const fs::path& parent, const Family& family, int size) {
    return written(parent / (family.name + ("-" + std::to_string(size))),
                   [&](IrBuilder& net) { family.build(net, size); });
}

bool benchGrowth(const std::vector<Family>& chosen, const fs::path& scratch) {
    std::printf("%-38s %13s %13s %6s %11s %6s %8s\n", "from, to ten times as many", "stages", "CPU seconds", "ratio",
                "peak, MiB", "ratio", "allowed");
    double time = 0, memory = 0, share = 0;
    for (const Family& family : chosen) {
        const Cost small = costOf(written(scratch, family, family.size), family.share);
        const Cost large = costOf(written(scratch, family, kGrowth * family.size), family.share);
        std::printf("%4d %-33s %6d %6d %6.3f %6.3f %6.1f %5.0f %5.0f %6.1f %8.0f\n", family.size, family.unit,
                    small.stages, large.stages, small.seconds, large.seconds, large.seconds / small.seconds, small.peak,
                    large.peak, large.added / small.added, large.allowed);
        std::fflush(stdout);
        time = std::max(time, large.seconds / small.seconds);
        memory = std::max(memory, large.added / small.added);
        share = std::max({share, small.peak / small.allowed, large.peak / large.allowed});
    }
    std::puts("");
    const bool isQuick = report("The highest ratio of times", time, kMostRatio);
    const bool isLean = report("The highest ratio of the memory that compiling adds", memory, kMostRatio);
    return report("The highest peak as a share of what is allowed", share, 1) && isQuick && isLean;
}

std::vector<fs::path> commandNetworks(const fs::path& parent) {
    const Family& wide = *std::ranges::find(families(), std::string_view("joined-branches"), &Family::name);
    return {written(parent / "classifier", buildClassifier),
            written(parent / "transformer", [](IrBuilder& net) { buildTransformer(net, 197, 384, 12); }),
            written(parent / "upscaler-4k", buildUpscaler),
            written(parent / "branches", [&](IrBuilder& net) { wide.build(net, 1000); })};
}

void benchCommands(const fs::path& scratch) {
    const std::vector<fs::path> models = commandNetworks(scratch);
    std::printf("%-58s", "seconds from start to exit");
    for (const fs::path& model : models)
        std::printf(" %12s", model.parent_path().filename().c_str());
    for (const char* command :
         {"compile model.xml --no-verify -o model.blob", "compile model.xml -o model.blob",
          "compile model.xml --optimize --no-verify -o optimized.blob", "passes model.xml",
          "dump model.xml --format json", "dump model.xml --format svg", "check model.xml", "profile model.xml",
          "sweep model.xml", "run model.xml --on reference -o out.npz", "run model.xml --on simulator -o out.npz",
          "compare model.xml", "diff model.xml --other=--shaves=4", "compile model.xml -o model.tar.xz",
          "capture model.xml -o captured", "check model.blob"}) {
        std::printf("\n%-58s", command);
        for (const fs::path& model : models) {
            QElapsedTimer timer;
            timer.start();
            const QStringList words =
                QStringList{(binaryDir() / "bin/stagescope-cli").c_str()} + QString(command).split(' ');
            const Outcome outcome = runProgram(words, model.parent_path().c_str());
            // Status 1 is an answer, such as that two graphs differ.
            require(outcome.status == 0 || (outcome.status == 1 && words[1] != "compile"), "{0} failed: {1}", command,
                    outcome.err.toStdString());
            std::printf(" %12.2f", static_cast<double>(timer.nsecsElapsed()) / 1e9);
            std::fflush(stdout);
        }
    }
    std::puts("");
}

} // namespace

int main(int argc, char** argv) try {
    keepFreedBlocks(); // as the programs do
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    if (words.size() >= 2 && words[0] == "--compile") {
        compileOnce(argv[2], words.size() > 2 ? std::optional(words[2].toInt()) : std::nullopt);
        return 0;
    }
    if (words.size() == 2 && words[0] == "--write") {
        for (const Family& family : families())
            for (const int size : {family.size, kGrowth * family.size})
                written(argv[2], family, size);
        commandNetworks(argv[2]);
        return 0;
    }
    std::vector<Family> chosen = families();
    std::erase_if(chosen, [&](const Family& family) { return !words.empty() && !words.contains(family.name); });
    require<InputError>(std::ssize(chosen) + words.count("commands") >= words.size(),
                        "one of {0} is no part of this benchmark", words.join(' ').toStdString());
    const QTemporaryDir folder;
    const bool isMet = chosen.empty() || benchGrowth(chosen, folder.path().toStdString());
    if (words.empty() || words.contains("commands"))
        benchCommands(folder.path().toStdString());
    return isMet ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
