// The time of an inference on the reference and on the simulator, beside that of Intel's CPU plugin.
#include "common/allocator.h"
#include "common/plugins.h"
#include "core/npy.h"
#include "driver/running.h"
#include "exec/target.h"
#include "network/ir_reader.h"
#include "support/branching_network.h"
#include "support/figures.h"
#include "support/paths.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <array>
#include <chrono>
#include <cstdio>
#include <ctime>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

constexpr int kRepeats = 15;

struct Row {
    const char* name;
    std::unique_ptr<Target> (*make)();
    Arithmetic arithmetic;
    double mostRatio;
    /// To Intel's time, by model.
    std::map<std::string, double> ratios;
};

double medianSeconds(const Row& row, const Program& program, const NamedTensors& inputs) {
    std::vector<double> seconds =
        row.make()->run(program, {.inputs = inputs, .repeat = kRepeats, .arithmetic = row.arithmetic}, {}).seconds;
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

/// Intel's tool makes up the inputs, and leaves them in that file.
double intelSeconds(const fs::path& model, const fs::path& inputs) {
    return test::figuresOf((test::sharedDir() / "tools/intel").c_str(),
                           {"cpu", model.c_str(), "--input", inputs.c_str(), "-o",
                            (inputs.parent_path() / "outputs.npz").c_str(), "--repeat",
                            QString::number(kRepeats)})["seconds"]
        .toDouble();
}

bool meetsTargets(const Row& row) {
    double logarithms = 0;
    for (const auto& [model, ratio] : row.ratios)
        logarithms += std::log(ratio);
    const double mean = std::exp(logarithms / static_cast<double>(row.ratios.size()));
    const auto& [worst, ratio] =
        *std::ranges::max_element(row.ratios, {}, [](const auto& entry) { return entry.second; });
    const std::string name = row.name;
    const bool met = test::report((name + " against Intel, geometric mean").c_str(), mean, row.mostRatio);
    return test::report((name + ", " + worst + " against that mean").c_str(), ratio / mean, 3) && met;
}

/// Runs a model whose layers are too small to be shared out, so that only whole pictures can keep the cores busy.
bool folderUsesBothCores(const fs::path& folder) {
    constexpr int kCopies = 25;
    fs::create_directory(folder);
    for (const fs::path& picture : std::set<fs::path>(fs::directory_iterator(test::sharedDir() / "corpus/images"), {}))
        for (int copy = 0; copy < kCopies; ++copy)
            fs::copy_file(picture, folder / (std::to_string(copy) + picture.filename().string()));
    extendDriver();
    Options options{{test::sharedDir() / "corpus/models/landmarks-regression-retail-0009/model.xml"}};
    options.inputs.sources = {folder};
    Job job = openJob(options);
    runPasses(job);
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t busyBefore = std::clock();
    runJob(job);
    const double busy = static_cast<double>(std::clock() - busyBefore) / CLOCKS_PER_SEC;
    const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start;
    return test::report("A folder of pictures, its time as a share of its processor time", passed.count() / busy, 0.65);
}

} // namespace

int main(int argc, char** argv) try {
    keepFreedBlocks(); // as the programs do
    const QCoreApplication application(argc, argv);
    if (!fs::exists(test::sharedDir() / "corpus")) {
        std::puts("The comparison with Intel was skipped: ../shared is not beside this checkout.\n");
        return 0;
    }
    const QTemporaryDir scratch;
    std::array rows{Row{"The reference", makeReference, Arithmetic::Nearest, 1.5},
                    Row{"The simulator, rounding to nearest", makeSimulator, Arithmetic::Nearest, 2.5},
                    Row{"The simulator, in the chip's arithmetic", makeSimulator, Arithmetic::Chip, 5}};
    std::printf("%-46s %10s %10s %10s %10s\n", "model, in ms", "Intel", "reference", "nearest", "chip");
    for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(test::sharedDir() / "corpus/models"), {})) {
        const auto network = std::make_shared<Network>(readIr(folder / "model.xml"));
        if (network->irVersion < 10)
            continue;
        const fs::path inputFile = scratch.path().toStdString() / folder.filename() += ".npz";
        const double intel = intelSeconds(folder / "model.xml", inputFile);
        const Program program{network, test::finishedGraph(*network)};
        const NamedTensors inputs = readNpz(inputFile);
        std::printf("%-46s %10.2f", folder.filename().c_str(), intel * 1e3);
        for (Row& row : rows) {
            const double seconds = medianSeconds(row, program, inputs);
            row.ratios[folder.filename()] = seconds / intel;
            std::printf(" %10.2f", seconds * 1e3);
        }
        std::puts("");
    }
    std::puts("");
    const bool met = std::ranges::count_if(rows, meetsTargets) == std::ssize(rows);
    return folderUsesBothCores(fs::path(scratch.path().toStdString()) / "pictures") && met ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
