// The time of a superblob beside that of one blob, each from the model's file to the written, checked result.
#include "common/allocator.h"
#include "driver/writing.h"
#include "support/figures.h"
#include "support/paths.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

/// The best of three.
double secondsFor(const fs::path& model, const fs::path& output) {
    double best = HUGE_VAL;
    for (int round = 0; round < 3; ++round) {
        QElapsedTimer timer;
        timer.start();
        const Job job = openJob({{.file = model, .compile = {.device = DeviceKind::Oak}}});
        require(!compileToFile(job, output).bytes.empty(), "{0} does not compile", model.string());
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

} // namespace

int main() {
    keepFreedBlocks(); // as the programs do
    const fs::path models = test::sharedDir() / "corpus/models";
    if (!fs::exists(models)) {
        std::puts("Skipped: ../shared is not beside this checkout.");
        return 0;
    }
    const QTemporaryDir temporary;
    const fs::path blob = temporary.filePath("one.blob").toStdString();
    const fs::path superblob = temporary.filePath("all.superblob").toStdString();
    std::printf("%-36s %8s %13s %6s %11s\n", "model", "blob, s", "superblob, s", "ratio", "size ratio");
    double worst = 0;
    for (const char* name : {"squeezenet1.1", "face-detection-retail-0004", "person-detection-retail-0013",
                             "mediapipe-hand-landmark", "deeplabv3-mobilenet-v2"}) {
        const double one = secondsFor(models / name / "model.xml", blob);
        const double all = secondsFor(models / name / "model.xml", superblob);
        std::printf("%-36s %8.3f %13.3f %6.2f %11.2f\n", name, one, all, all / one,
                    static_cast<double>(file_size(superblob)) / static_cast<double>(file_size(blob)));
        worst = std::max(worst, all / one);
    }
    return test::report("A superblob's time in those of one blob, at worst", worst, 6) ? 0 : 1;
}
