// The time of an inference on the reference and on the simulator, beside that of Intel's CPU plugin.
#include "common/allocator.h"
#include "core/npy.h"
#include "exec/target.h"
#include "network/ir_reader.h"
#include "support/branching_network.h"
#include "support/figures.h"
#include "support/paths.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdio>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

constexpr int kRepeats = 7;

double medianSeconds(Target& target, const Program& program, const NamedTensors& inputs) {
    std::vector<double> seconds = target.run(program, {inputs, kRepeats}, {}).seconds;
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

} // namespace

int main(int argc, char** argv) try {
    keepFreedBlocks(); // as the programs do
    const QCoreApplication application(argc, argv);
    if (!fs::exists(test::sharedDir() / "corpus")) {
        std::puts("The comparison with Intel was skipped: ../shared is not beside this checkout.\n");
        return 0;
    }
    const QTemporaryDir scratch;
    std::printf("%-46s %10s %14s %14s\n", "model", "Intel, ms", "reference, ms", "simulator, ms");
    double referenceProduct = 1;
    double simulatorProduct = 1;
    double models = 0;
    for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(test::sharedDir() / "corpus/models"), {})) {
        const auto network = std::make_shared<Network>(readIr(folder / "model.xml"));
        if (network->irVersion < 10)
            continue;
        const fs::path inputFile = scratch.path().toStdString() / folder.filename() += ".npz";
        const double intel = intelSeconds(folder / "model.xml", inputFile);
        const Program program{network, test::finishedGraph(*network)};
        const NamedTensors inputs = readNpz(inputFile);
        const double reference = medianSeconds(*makeReference(), program, inputs);
        const double simulator = medianSeconds(*makeSimulator(), program, inputs);
        std::printf("%-46s %10.2f %14.2f %14.2f\n", folder.filename().c_str(), intel * 1e3, reference * 1e3,
                    simulator * 1e3);
        referenceProduct *= reference / intel;
        simulatorProduct *= simulator / intel;
        ++models;
    }
    const bool met =
        test::report("\nThe reference against Intel, geometric mean", std::pow(referenceProduct, 1 / models), 4);
    return test::report("The simulator against Intel, geometric mean", std::pow(simulatorProduct, 1 / models), 8) && met
               ? 0
               : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
