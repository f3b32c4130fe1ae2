// The compiler's time beside Intel's, its peak memory, and how its time grows with the network.
#include "blob/writer.h"
#include "common/allocator.h"
#include "compiler/compilation.h"
#include "network/ir_reader.h"
#include "stages/hardware.h"
#include "support/figures.h"
#include "support/ir_builder.h"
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

/// Reads, runs all passes with every snapshot kept, and makes the blob. Prints the figures as `intel compile` does.
void compileOnce(const fs::path& model) {
    QElapsedTimer timer;
    timer.start();
    Compilation compilation(std::make_shared<Network>(readIr(model)), {});
    const auto last = compilation.runAll();
    if (last->failure)
        throw CompileError(*last->failure);
    const std::size_t bytes = writeBlob(last->graph).size();
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    std::printf("{\"seconds\": %f, \"peak\": %f, \"bytes\": %zu, \"hardware\": %zu}\n", seconds,
                test::memoryMiB("VmHWM"), bytes, last->graph.stagesOf(stages::MyriadXHwOp).size());
}

/// In a process of its own, so that the peak is this model's.
QJsonObject ourFigures(const fs::path& model) {
    return figuresOf(QCoreApplication::applicationFilePath(), {model.c_str()});
}

bool benchCorpus(const fs::path& scratch) {
    if (!fs::exists(test::sharedDir() / "corpus")) {
        std::puts("The comparison with Intel was skipped: ../shared is not beside this checkout.\n");
        return true;
    }
    std::printf("%-46s %8s %8s %6s %9s %9s\n", "model", "ours, s", "Intel, s", "ratio", "peak, MiB", "allowed");
    double oursInAll = 0;
    double intelInAll = 0;
    double worstMemory = 0;
    for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(test::sharedDir() / "corpus/models"), {})) {
        const fs::path model = folder / "model.xml";
        if (readIr(model).irVersion != 10)
            continue;
        const QJsonObject ours = ourFigures(model);
        const double seconds = ours["seconds"].toDouble();
        const double intel = figuresOf((test::sharedDir() / "tools/intel").c_str(),
                                       {"compile", model.c_str(), "-o", (scratch / "intel.blob").c_str()})["seconds"]
                                 .toDouble();
        const double allowed = 150 + 4 * static_cast<double>(fs::file_size(folder / "model.bin")) / kMiB;
        std::printf("%-46s %8.3f %8.3f %6.2f %9.0f %9.0f\n", folder.filename().c_str(), seconds, intel, seconds / intel,
                    ours["peak"].toDouble(), allowed);
        oursInAll += seconds;
        intelInAll += intel;
        worstMemory = std::max(worstMemory, ours["peak"].toDouble() / allowed);
    }
    std::printf("%-46s %8.3f %8.3f\n\n", "all", oursInAll, intelInAll);
    const bool fast = report("Time as a share of Intel's", oursInAll / intelInAll, 0.5);
    return report("Highest peak as a share of what is allowed", worstMemory, 1) && fast;
}

double chainSeconds(int length, const fs::path& scratch) {
    test::IrBuilder net;
    auto value = net.input("data", {1, 8, 16, 16});
    for (int index = 0; index < length; ++index)
        value = value.convolution("conv" + std::to_string(index), 8, 3);
    value.output();
    const fs::path model = net.write(scratch);
    std::array<double, 3> times{};
    for (double& seconds : times) {
        const QJsonObject figures = ourFigures(model);
        require(figures["hardware"].toInt() == length, "the chain is not one of {0} hardware stages", length);
        seconds = figures["seconds"].toDouble();
    }
    std::printf("A chain of %d hardware convolutions: %.3f s (best of %zu)\n", length, std::ranges::min(times),
                times.size());
    return std::ranges::min(times);
}

} // namespace

int main(int argc, char** argv) try {
    keepFreedBlocks(); // as the programs do
    const QCoreApplication application(argc, argv);
    if (argc == 2) {
        compileOnce(argv[1]);
        return 0;
    }
    const QTemporaryDir folder;
    const fs::path scratch = folder.path().toStdString();
    const bool corpusMet = benchCorpus(scratch);
    const double shortChain = chainSeconds(1000, scratch);
    const bool chainMet = report("The long chain against the short", chainSeconds(10000, scratch) / shortChain, 15);
    return corpusMet && chainMet ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
