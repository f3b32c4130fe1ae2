// How quickly the window answers: on the corpus models named as arguments, or on all of them and a generated chain.
#include "driver.h"

#include "support/ir_builder.h"
#include "support/paths.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <set>
#include <sys/resource.h>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

namespace {

constexpr int kChainLength = 10'000;

double percentile95(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.empty() ? 0 : values[values.size() * 95 / 100];
}

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// From the start of `action` until `done` holds and the graph is painted.
double timeUntil(Driver& user, const std::function<void()>& action, const std::function<bool()>& done) {
    QElapsedTimer timer;
    timer.start();
    action();
    while (!done() && user.window.problem().isEmpty())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    user.view.repaint();
    return millisecondsOf(timer);
}

std::vector<double> frameTimes(Driver& user) {
    std::vector<double> frames;
    const auto& nodes = user.view.diagram()->nodes;
    for (const double zoom : {1.0, 0.5, 0.2, 0.02})
        for (std::size_t place = 0; place < 15; ++place) {
            const auto move = [&] {
                user.view.zoomBy(zoom / user.view.zoom());
                user.view.pin(nodes[place * nodes.size() / 15].box.center(), user.view.rect().center());
            };
            frames.push_back(timeUntil(user, move, [] { return true; }));
        }
    user.view.showStart();
    return frames;
}

void measure(const std::string& name, const std::filesystem::path& file) {
    Driver user(false);
    double stall = 0;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.callOnTimeout([&] { stall = std::max<double>(stall, static_cast<double>(sinceTick.restart())); });
    ticks.start(5);
    sinceTick.start();

    const auto isIdle = [&] { return !user.window.workspace().activity.busy(); };
    const double first = timeUntil(
        user, [&] { user.window.launch({{file}}); }, [&] { return user.view.diagram() != nullptr; });
    const double last = first + timeUntil(
                                    user, [] {}, isIdle);
    if (!user.view.diagram()) {
        std::printf("%-46s %s\n", name.c_str(), qPrintable(user.window.problem()));
        return;
    }
    const int stages = user.session.graph().stageCount();
    std::vector<double> steps;
    for (int pass = 0; pass < std::ssize(user.session.snapshots()); ++pass) {
        steps.push_back(timeUntil(
            user, [&] { user.session.goTo(pass); }, isIdle));
        user.settle();
    }
    const auto& nodes = user.view.diagram()->nodes;
    const Node largest = *std::max_element(
        nodes.begin(), nodes.end(), [](const Node& a, const Node& b) { return a.stages.size() < b.stages.size(); });
    const double opening = timeUntil(
        user, [&] { emit user.view.toggleRequested(largest); }, isIdle);
    ticks.stop();
    std::printf("%-46s %6d %7.0f %7.0f %7.1f %7.1f %7.0f %7.0f\n", name.c_str(), stages, first, last,
                percentile95(steps), percentile95(frameTimes(user)), opening, stall);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    const auto isWanted = [&](const std::string& name) { return wanted.isEmpty() || wanted.contains(qs(name)); };
    std::printf(
        "Milliseconds: to the first picture and to the last pass's; a step and a frame at the 95th percentile;\n"
        "opening the largest layer; the longest stall of the UI thread.\n"
        "%-46s %6s %7s %7s %7s %7s %7s %7s\n",
        "model", "stages", "first", "last", "step", "frame", "open", "stall");
    std::error_code absent;
    const std::filesystem::directory_iterator models(test::sharedDir() / "corpus/models", absent);
    for (const std::filesystem::path& folder : std::set<std::filesystem::path>(begin(models), end(models)))
        if (isWanted(folder.filename()))
            measure(folder.filename(), folder / "model.xml");
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("Peak memory so far: %ld MiB\n", usage.ru_maxrss / 1024);

    if (isWanted("chain")) {
        const QTemporaryDir folder;
        test::IrBuilder net;
        auto value = net.input("data", {1, 8, 8, 8});
        for (int index = 0; index < kChainLength; ++index)
            value = value.convolution("conv" + std::to_string(index), 8, 1);
        value.output();
        measure("chain", net.write(folder.path().toStdString()));
    }
}
