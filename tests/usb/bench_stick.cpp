// What reading every stage costs, whether sessions leak, and whether the transport has races; all on the virtual stick.
#include "blob/reader.h"
#include "blob/writer.h"
#include "core/files.h"
#include "network/ir_reader.h"
#include "protocol/firmware.h"
#include "protocol/link.h"
#include "support/branching_network.h"
#include "support/tensors.h"
#include "usb/under_stick.h"
#include "usb_target.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <malloc.h>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::usb;
namespace fs = std::filesystem;

namespace {

constexpr int kCycles = 50, kWarmUpCycles = 5;
/// A leak of even the smallest allocation in each cycle would be twice this.
constexpr std::int64_t kHeapNoiseBytes = kCycles * 16;

bool report(const std::string& what, bool met) {
    std::printf("%s: %s\n", what.c_str(), met ? "met" : "MISSED");
    return met;
}

struct Footprint {
    std::int64_t heap = static_cast<std::int64_t>(mallinfo2().uordblks + mallinfo2().hblkhd);
    std::int64_t threads = std::distance(fs::directory_iterator("/proc/self/task"), {});
    std::int64_t handles = std::distance(fs::directory_iterator("/proc/self/fd"), {});
};

bool cycle(const fs::path& firmware) {
    const BranchingNetwork sample;
    const auto run = [&](int cycles) {
        for (int turn = 0; turn < cycles; ++turn)
            makeUsbTarget({.firmware = firmware})->run({nullptr, sample.graph}, {.inputs = sample.inputs}, {});
        return Footprint();
    };
    const auto before = run(kWarmUpCycles);
    const auto start = Clock::now();
    const auto after = run(kCycles);
    return report(msg("{0} open, run, close cycles in {1} s left {2} bytes of heap, {3} threads and {4} handles",
                      kCycles, secondsSince(start), after.heap - before.heap, after.threads - before.threads,
                      after.handles - before.handles)
                      .text(),
                  after.heap - before.heap < kHeapNoiseBytes && after.threads == before.threads &&
                      after.handles == before.handles);
}

bool readAllStages(const fs::path& firmware, const fs::path& record) {
    const Graph graph = finishedGraph(readIr(sharedDir() / "corpus/models/squeezenet1.1/model.xml"));
    const DataRef input = graph.dataOf(DataUsage::Input).at(0);
    std::set<StageId> seen;
    const auto start = Clock::now();
    makeUsbTarget({.firmware = firmware})
        ->run({nullptr, graph},
              {.inputs = {{input->name, randomTensor(input->desc.shape(), 1, 0, 255)}},
               .onStageOutput = [&](StageId stage, DataId, const Tensor&) { seen.insert(stage); }},
              {});
    const Tensor file = readFile(record);
    const QByteArray commands(reinterpret_cast<const char*>(file.bytes()), std::ssize(file));
    const auto boots = commands.count("firmware:"), loads = commands.count(": ALLOCATE ");
    return report(
        msg("squeezenet1.1: {0} of {1} stages read in {2} s, with {3} boot (at most 1) and {4} blob loads (at most 3)",
            seen.size(), graph.stageCount(), secondsSince(start), boots, loads)
            .text(),
        std::ssize(seen) == graph.stageCount() && boots == 1 && loads <= 3);
}

bool openBlobs() {
    double slowest = 0;
    for (const fs::path& path : fs::directory_iterator(sharedDir() / "corpus/blobs")) {
        const auto start = Clock::now();
        readBlob(readFile(path), path);
        slowest = std::max(slowest, secondsSince(start));
    }
    return report(msg("The slowest blob of the corpus opens in {0} s (at most 1)", slowest).text(), slowest <= 1);
}

bool passes(const Finished& finished) {
    std::printf("%s%s", finished.output.constData(), qPrintable(finished.errors));
    return finished.status == 0;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    // The parts that need a stick are this program again, under the virtual one.
    if (argc > 1)
        return (argc == 2 ? cycle(argv[1]) : readAllStages(argv[1], argv[2])) ? 0 : 1;

    const QTemporaryDir folder;
    const QString self = QCoreApplication::applicationFilePath(), firmware = folder.filePath("made-up.mvcmd"),
                  record = folder.filePath("record"), blob = folder.filePath("sample.blob");
    writeFile(firmware.toStdString(), madeUpFirmware(Dialect::Release2021_4_2));
    writeFile(blob.toStdString(), writeBlob(BranchingNetwork().graph));
    bool met = true;
    if (fs::exists(sharedDir() / "corpus")) {
        met &= openBlobs();
        met &= passes(underStick({"--record", record}, {self, firmware, record}));
    } else {
        std::puts("The corpus was skipped: ../shared is not beside this checkout.");
    }
    // What the allocator keeps in its caches would count as in use.
    met &= passes(
        underStick({}, {"env", "GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1", self, firmware}));
    const QString races = (binaryDir() / "tests/transport_races").c_str();
    met &=
        report("The transport is clean under ThreadSanitizer",
               passes(underStick({"--fault=unplug", "--fault=hang"}, {races, blob, firmware, folder.filePath("log")})));
    return met ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
