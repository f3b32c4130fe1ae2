// The compiler's time beside Intel's, without and with the check of the blob, and its peak memory.
#include "blob/writer.h"
#include "common/allocator.h"
#include "compiler/compilation.h"
#include "driver/writing.h"
#include "network/ir_reader.h"
#include "scaling/networks.h"
#include "support/figures.h"
#include "support/paths.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

using namespace stagescope;
using test::figuresOf;
using test::report;
namespace fs = std::filesystem;

namespace {

constexpr double kMiB = 1024 * 1024;

/// As `intel compile` does.
void printFigures(const QElapsedTimer& timer) {
    std::printf("{\"seconds\": %f, \"peak\": %f}\n", static_cast<double>(timer.nsecsElapsed()) / 1e9,
                test::memoryMiB("VmHWM"));
}

/// Reads, runs all passes with every snapshot kept, and makes the blob.
void runAllPasses(const fs::path& model) {
    QElapsedTimer timer;
    timer.start();
    Compilation compilation(std::make_shared<Network>(readIr(model)), {});
    const auto last = compilation.runAll();
    if (last->failure)
        throw CompileError(*last->failure);
    writeBlob(last->graph);
    printFigures(timer);
}

/// What `compile` does: the same, and it holds the blob against the network and writes it.
void compileWithCheck(const fs::path& model, const fs::path& output) {
    QElapsedTimer timer;
    timer.start();
    const CompiledBlob blob = compileToFile(openJob({{.file = model}}), output);
    require(!blob.bytes.empty(), "{0} does not compile", model.string());
    printFigures(timer);
}

/// The quickest of three, each in a process of its own, so that nothing is warm and the peak is this model's.
QJsonObject ourFigures(const QStringList& arguments) {
    std::array<QJsonObject, 3> runs;
    for (QJsonObject& run : runs)
        run = figuresOf(QCoreApplication::applicationFilePath(), arguments);
    return std::ranges::min(runs, {}, [](const QJsonObject& run) { return run["seconds"].toDouble(); });
}

double allowedMiB(fs::path model) {
    return 150 + 3 * static_cast<double>(fs::file_size(model.replace_extension("bin"))) / kMiB;
}

bool benchLargePicture(const fs::path& folder) {
    test::IrBuilder net;
    test::buildUpscaler(net);
    const fs::path model = net.write(folder);
    const double peak = ourFigures({model.c_str(), (folder / "model.blob").c_str()})["peak"].toDouble();
    return report("The peak with the check for a 4K picture, in MiB", peak, allowedMiB(model));
}

bool benchCorpus(const fs::path& blob) {
    std::printf("%-46s %9s %10s %8s %9s %10s %8s\n", "model", "passes, s", "checked, s", "Intel, s", "peak, MiB",
                "with check", "allowed");
    double passes = 0, checked = 0, intel = 0, memory = 0, checkedMemory = 0;
    for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(test::sharedDir() / "corpus/models"), {})) {
        const fs::path model = folder / "model.xml";
        if (readIr(model).irVersion != 10)
            continue;
        const QJsonObject plain = ourFigures({model.c_str()});
        const QJsonObject whole = ourFigures({model.c_str(), blob.c_str()});
        const QJsonObject theirs =
            figuresOf((test::sharedDir() / "tools/intel").c_str(), {"compile", model.c_str(), "-o", blob.c_str()});
        const double allowed = allowedMiB(model);
        std::printf("%-46s %9.3f %10.3f %8.3f %9.0f %10.0f %8.0f\n", folder.filename().c_str(),
                    plain["seconds"].toDouble(), whole["seconds"].toDouble(), theirs["seconds"].toDouble(),
                    plain["peak"].toDouble(), whole["peak"].toDouble(), allowed);
        passes += plain["seconds"].toDouble();
        checked += whole["seconds"].toDouble();
        intel += theirs["seconds"].toDouble();
        memory = std::max(memory, plain["peak"].toDouble() / allowed);
        checkedMemory = std::max(checkedMemory, whole["peak"].toDouble() / allowed);
    }
    std::printf("%-46s %9.3f %10.3f %8.3f\n\n", "all", passes, checked, intel);
    const std::array met{report("Reading, the passes and the blob, as a share of Intel's time", passes / intel, 0.1),
                         report("The same with the check", checked / intel, 0.5),
                         report("The highest peak as a share of what is allowed", memory, 1),
                         report("The same with the check", checkedMemory, 1)};
    return std::ranges::all_of(met, std::identity());
}

} // namespace

int main(int argc, char** argv) try {
    keepFreedBlocks(); // as the programs do
    const QCoreApplication application(argc, argv);
    if (argc == 2) {
        runAllPasses(argv[1]);
    } else if (argc == 3) {
        compileWithCheck(argv[1], argv[2]);
    } else {
        const QTemporaryDir scratch;
        const fs::path folder = scratch.path().toStdString();
        const bool isLean = benchLargePicture(folder), hasCorpus = fs::exists(test::sharedDir() / "corpus");
        if (!hasCorpus)
            std::puts("Skipped the corpus: ../shared is not beside this checkout.");
        return (!hasCorpus || benchCorpus(folder / "model.blob")) && isLean ? 0 : 1;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
